import js from '@eslint/js';
import reactHooks from 'eslint-plugin-react-hooks';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import { tsImport } from 'tsx/esm/api';
import typescript from 'typescript-eslint';

const { importRule } = await tsImport('./scripts/lint/import-rule.ts', import.meta.url);

export default defineConfig(
  globalIgnores(['build', 'dist', '**/target', 'wasm/prebuilt']),
  js.configs.recommended,
  typescript.configs.recommended,
  { languageOptions: { globals: { ...globals.browser, ...globals.node } } },
  { files: ['web/**'], extends: [reactHooks.configs.flat.recommended] },
  {
    // The snippets are programs for the visitor to copy.
    ignores: ['**/*.test.*', '**/snippets/**'],
    plugins: { project: { rules: { imports: importRule } } },
    rules: { 'project/imports': 'error' },
  },
  {
    // Safari refuses frequent writes to the history, and reads a download long after the click.
    files: ['web/src/**'],
    ignores: ['web/src/shared/{address/history-writer,controls/download}.ts'],
    rules: {
      'no-restricted-properties': [
        'error',
        { property: 'pushState', message: 'Use shared/address/history.ts.' },
        { property: 'replaceState', message: 'Use shared/address/history.ts.' },
        { property: 'revokeObjectURL', message: 'Use shared/controls/download.ts.' },
      ],
    },
  },
);
