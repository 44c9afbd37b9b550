import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { projectRoot } from './run.ts';

/**
 * A path in the optional folder of other people's vectors, examples and tables, which is not part
 * of the project. Undefined if it is absent, and whatever needs it is then skipped.
 */
export function referencePath(name: string): string | undefined {
  const path = resolve(projectRoot, process.env.NTRU_REFERENCE ?? '../shared', name);
  return existsSync(path) ? path : undefined;
}
