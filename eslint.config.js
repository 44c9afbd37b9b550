import js from '@eslint/js';
import reactHooks from 'eslint-plugin-react-hooks';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import typescript from 'typescript-eslint';

const forbidImports = (files, regex, message) => ({
  files,
  ignores: ['**/*.test.*'],
  rules: { 'no-restricted-imports': ['error', { patterns: [{ regex, message }] }] },
});

export default defineConfig(
  globalIgnores(['build', 'dist', '**/target', 'wasm/prebuilt']),
  js.configs.recommended,
  typescript.configs.recommended,
  { languageOptions: { globals: { ...globals.browser, ...globals.node } } },
  { files: ['web/**'], extends: [reactHooks.configs.flat.recommended] },
  forbidImports(
    ['web/**'],
    '(^|/)(wasm/(src|core|lab)|csrc)/',
    'The app uses the library through its entry points: ntru-playground/...',
  ),
  forbidImports(
    ['wasm/src/**'],
    '(^|/)(web|benches|scripts|e2e)/|^react',
    'The library depends on nothing above it.',
  ),
);
