import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { make } from '../../scripts/make.ts';
import { projectRoot } from '../../scripts/run.ts';

export type Implementation = 'tuned' | 'portable';

const backends = { tuned: 'm4', portable: 'portable' };

/**
 * Builds targets of csrc/m4/Makefile, and returns a function that gives the ELF file of each. Test
 * files run at once, so each names a `variant` and gets a folder of its own.
 */
export function buildFirmware(
  implementation: Implementation,
  targets: string[],
  variant = backends[implementation],
): (target: string) => string {
  const folder = join('build/m4', variant);
  make('csrc/m4', `BACKEND=${backends[implementation]}`, `OUT=../../${folder}`, ...targets);
  return (target) => join(projectRoot, folder, `${target}.elf`);
}

/** Instructions and constants. */
export function codeBytes(elf: string): number {
  const sections = execFileSync('llvm-size', ['-A', elf], { encoding: 'utf8' });
  const sizes = [...sections.matchAll(/^\.(?:text|rodata|data) +(\d+)/gm)];
  return sizes.reduce((total, [, bytes]) => total + Number(bytes), 0);
}

export function compilerVersion(): string {
  return `clang ${execFileSync('clang', ['-dumpversion'], { encoding: 'utf8' }).trim()}`;
}
