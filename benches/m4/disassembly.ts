import { execFileSync } from 'node:child_process';
import type { Instruction } from './timing.ts';

export interface Routine {
  name: string;
  address: number;
  instructions: Instruction[];
}

const heading = /^([0-9a-f]+) <(.+)>:$/;
const listing = /^ *([0-9a-f]+): ([0-9a-f]{4}( [0-9a-f]{4})?) *\t([a-z0-9]+)\S*\t?([^@<]*)/;

/** The code of an ELF file, under the symbol that precedes it. */
export function disassemble(elf: string): Routine[] {
  const text = execFileSync('llvm-objdump', ['-d', '--mcpu=cortex-m4', elf], {
    encoding: 'utf8',
    maxBuffer: 1 << 28,
    stdio: 'pipe',
  });
  const routines: Routine[] = [];
  for (const line of text.split('\n')) {
    const [, start = '', name] = heading.exec(line) ?? [];
    if (name) routines.push({ name, address: parseInt(start, 16), instructions: [] });
    const [, address = '', , secondHalf, mnemonic, operands = ''] = listing.exec(line) ?? [];
    if (!mnemonic) continue;
    routines.at(-1)?.instructions.push({
      address: parseInt(address, 16),
      size: secondHalf ? 4 : 2,
      mnemonic,
      operands: operands.trim(),
    });
  }
  return routines;
}
