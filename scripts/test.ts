// npm test [STAGE...]: sets up the toolchain, then runs every check, or the stages named.
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { artifacts, committedFolder, rebuiltFolder } from './artifacts.ts';
import { cFiles } from './c-files.ts';
import { checkLab } from './lab-crate.ts';
import { main, run } from './run.ts';
import { avrCompiler, pinnedAvrCompiler } from './toolchain/avr.ts';
import { useCompilers } from './toolchain/compilers.ts';
import { requireSystemPrograms, systemPrograms } from './toolchain/system.ts';

function differingArtifacts(): string[] {
  const names = new Set([...readdirSync(committedFolder), ...readdirSync(rebuiltFolder)]);
  return [...names].filter((name) => {
    const [committed, rebuilt] = [join(committedFolder, name), join(rebuiltFolder, name)];
    if (!existsSync(committed) || !existsSync(rebuilt)) return true;
    return !readFileSync(committed).equals(readFileSync(rebuilt));
  });
}

function testRebuilt(...folders: string[]): void {
  run('vitest', ['run', ...folders], { env: { ...process.env, NTRU_PREBUILT: rebuiltFolder } });
}

const stages: Record<string, (pinned: boolean) => void | Promise<void>> = {
  async prebuilt(pinned) {
    rmSync(rebuiltFolder, { recursive: true, force: true });
    mkdirSync(rebuiltFolder, { recursive: true });
    for (const build of Object.values(artifacts)) await build();
    if (!pinned) {
      console.log('Skipped the byte comparison: these are not the pinned compilers.');
      console.log('Testing the rebuilt modules now, and the committed ones later.');
      testRebuilt('wasm', 'benches/avr');
      return;
    }
    let stale = differingArtifacts();
    if (avrCompiler() !== pinnedAvrCompiler) {
      console.log(
        `Skipped the byte comparison of the AVR images: this is not ${pinnedAvrCompiler}.`,
      );
      testRebuilt('benches/avr');
      stale = stale.filter((name) => !name.startsWith('avr-'));
    }
    if (stale.length > 0) {
      throw new Error(
        `Not built from this source: ${stale.join(', ')}. Run npm run build:prebuilt.`,
      );
    }
  },
  lint() {
    run('prettier', ['--check', '.']);
    run('eslint', ['--max-warnings=0', '.']);
    run('clang-format', ['--dry-run', '--Werror', ...cFiles()]);
  },
  types() {
    run('tsc', []);
  },
  rust: checkLab,
  unit() {
    run('vitest', ['run']);
  },
  browser() {
    run('playwright', ['test']);
  },
};

await main(async () => {
  const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(stages);
  requireSystemPrograms(systemPrograms);
  const pinned = useCompilers();
  for (const name of names) {
    const stage = stages[name];
    if (!stage) throw new Error(`No such stage: ${name}. Try ${Object.keys(stages).join(', ')}.`);
    console.log(`\n== ${name}`);
    const start = performance.now();
    await stage(pinned);
    console.log(`== ${name} passed in ${Math.round((performance.now() - start) / 1000)} s`);
  }
});
