// Copies the C parameter table into TypeScript, so that listing the sets compiles nothing.
import { execFileSync } from 'node:child_process';
import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { make } from './make.ts';
import { projectRoot } from './run.ts';

/** What each set's self-check must give. The scalar module has no SIMD, and so is the reference. */
async function checksums(folder: string, sets: number): Promise<string> {
  const scalar = await WebAssembly.compile(
    await readFile(join(projectRoot, folder, 'scalar.wasm')),
  );
  const rows = Array.from({ length: sets }, (_, index) => {
    const { exports } = new WebAssembly.Instance(scalar, { env: { random: () => 1 } });
    const core = exports as Record<'seed' | 'self_check', (argument: number) => number>;
    core.seed(0);
    return `  ${core.self_check(index)},\n`;
  });
  const comment =
    '// What self_check of wasm/core/kem.c returns for each row of setTable, from an empty seed\n';
  return `${comment}export const checksums = [\n${rows.join('')}];\n`;
}

export async function writeSetTable(folder: string): Promise<void> {
  make('csrc', 'list-sets');
  const table = execFileSync(join(projectRoot, 'build/native/portable/list-sets')).toString();
  const sets = table.match(/\['(?!toy)/g)!.length;
  const header = '// Generated from csrc/sets/sets.def by `npm run build:prebuilt`.\n';
  await writeFile(
    join(projectRoot, folder, 'sets.ts'),
    header + table + (await checksums(folder, sets)),
  );
}
