import { join } from 'node:path';
import type { Alias } from 'vite';
import { projectRoot } from './run.ts';

/** Lets the app and the tests import the library's source by its published names. */
export const libraryAliases: Alias[] = [
  { find: /^ntru-playground$/, replacement: join(projectRoot, 'wasm/src/index.ts') },
  { find: /^ntru-playground\/(\w+)$/, replacement: join(projectRoot, 'wasm/src/$1/index.ts') },
];
