// npm run count:m4 -- FILE FUNCTION: the modelled cycles of each call, and where they go.
import { existsSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { main } from '../../scripts/run.ts';
import { useCompilers } from '../../scripts/toolchain/compilers.ts';
import { requireSystemPrograms } from '../../scripts/toolchain/system.ts';
import { countCycles } from './counter.ts';

const usage = 'Usage: npm run count:m4 -- FILE FUNCTION... [--machine NAME] [--trace]';

await main(async () => {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: { machine: { type: 'string' }, trace: { type: 'boolean' } },
  });
  const [elf, ...functions] = positionals;
  if (!elf || functions.length === 0) throw new Error(usage);
  if (!existsSync(elf)) throw new Error(`There is no file ${elf}.`);
  requireSystemPrograms(['make', 'gcc', 'qemu-system-arm']);
  useCompilers();

  const source = values.trace ? 'trace' : 'plugin';
  const { calls } = await countCycles(elf, functions, { machine: values.machine, source });
  if (calls.length === 0) throw new Error(`No call of ${functions.join(' or ')} ran and returned.`);
  const lines = calls.flatMap(({ name, cycles, instructions, flat }) => [
    `${name}: ${cycles} cycles (modelled), ${instructions} instructions`,
    ...Object.entries(flat)
      .sort(([, a], [, b]) => b - a)
      .map(([symbol, own]) => `${String(own).padStart(12)}  ${symbol}`),
  ]);
  console.log(lines.join('\n'));
});
