// What a check needs of the computer, besides Node.
import { compilers, installCompilers, usePinnedCompilers } from '../toolchain/compilers.ts';
import type { Compiler } from '../toolchain/compilers.ts';
import { hasRuntimes, installRuntimes } from '../toolchain/runtimes.ts';
import { aptCommand, hasProgram, installSystemPrograms } from '../toolchain/system.ts';
import type { SystemProgram } from '../toolchain/system.ts';
import { noteSkip } from './skips.ts';

export type Need = Compiler | SystemProgram | 'Linux' | 'runtimes';

const isCompiler = (need: Need): need is Compiler => (compilers as readonly Need[]).includes(need);
const isSystemProgram = (need: Need): need is SystemProgram =>
  need !== 'Linux' && need !== 'runtimes' && !isCompiler(need);

/** An installation that fails is reported, and the checks that needed it are later skipped. */
export function installWhatWeMay(needs: Need[]): void {
  const installations = [() => installSystemPrograms([...new Set(needs)].filter(isSystemProgram))];
  if (needs.some(isCompiler)) installations.push(installCompilers);
  if (needs.includes('runtimes')) installations.push(installRuntimes);
  for (const install of installations) {
    try {
      install();
    } catch (error) {
      console.error((error as Error).message);
    }
  }
  if (needs.some(isCompiler)) usePinnedCompilers();
}

function whyUnmet(need: Need): string | undefined {
  if (need === 'Linux') return process.platform === 'linux' ? undefined : 'this is not Linux';
  if (need === 'runtimes') return hasRuntimes() ? undefined : 'Deno, Bun and Jest are missing';
  if (hasProgram(need)) return undefined;
  return isCompiler(need)
    ? 'the compilers are missing (with micromamba on the PATH, npm test installs them)'
    : `${need} is missing (on Debian: ${aptCommand([need])})`;
}

/** Whether this computer can run the check called `what`. If not, the skip is noted. */
export function canCheck(what: string, needs: Need[]): boolean {
  const why = needs.map(whyUnmet).find(Boolean);
  if (why) noteSkip(what, why);
  return !why;
}
