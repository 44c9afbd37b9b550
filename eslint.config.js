import js from '@eslint/js';
import reactHooks from 'eslint-plugin-react-hooks';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import { readdirSync } from 'node:fs';
import typescript from 'typescript-eslint';

/** What a part may not import. A later entry replaces an earlier one for the files that it names. */
const forbid = (files, ...patterns) => ({
  files,
  ignores: ['**/*.test.*'],
  rules: { 'no-restricted-imports': ['error', { patterns }] },
});
const internals = {
  regex: '(^|/)(wasm/(src|core|lab)|csrc|scripts)/',
  message: 'The app uses the library through its entry points: ntru-playground/...',
};
const above = (...folders) => ({
  regex: `(^|/)(${folders.join('|')})/`,
  message: 'Imports go one way: see docs/architecture.md.',
});
const views = readdirSync(new URL('web/src/views', import.meta.url));
const otherViews = (view) => ({
  regex: `[.][.]/(${views.filter((name) => name !== view).join('|')})/`,
  message: 'Only the lesson shows parts of other views. Move what both need to web/src/shared.',
});
const react = { regex: '^react', message: 'The package must not depend on React.' };

export default defineConfig(
  globalIgnores(['build', 'dist', '**/target', 'wasm/prebuilt']),
  js.configs.recommended,
  typescript.configs.recommended,
  { languageOptions: { globals: { ...globals.browser, ...globals.node } } },
  { files: ['web/**'], extends: [reactHooks.configs.flat.recommended] },
  forbid(['web/**'], internals),
  ...views
    .filter((view) => view !== 'lesson')
    .map((view) => forbid([`web/src/views/${view}/**`], internals, above('app'), otherViews(view))),
  forbid(['web/src/shared/**'], internals, above('app', 'views')),
  forbid(['web/element/**'], internals, above('src', 'benches'), react),
  forbid(['benches/**'], above('web', 'e2e')),
  forbid(['wasm/src/**'], above('web', 'benches', 'scripts', 'e2e'), react),
);
