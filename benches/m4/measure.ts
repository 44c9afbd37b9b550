// The rows of one set: the benchmark firmware gives names and memory, and the counter the cycles.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { projectRoot } from '../../scripts/run.ts';
import {
  breakdownParts,
  partOfKernel,
  resultsFileSchema,
  type Breakdown,
  type ResultRow,
} from '../format.ts';
import { countCycles, type Call } from './counter.ts';
import { buildFirmware, codeBytes, type Implementation } from './firmware.ts';

const operations = ['ntru_keygen', 'ntru_encapsulate', 'ntru_decapsulate'];
const [PROBE, CHOSEN_SPLIT] = ['ntru_probe_run', 'ntru_mul_cyclic_by'];

/** Every kernel, and the two hashes with their padding. */
function parts(): string[] {
  const header = readFileSync(join(projectRoot, 'csrc/kernels.h'), 'utf8');
  const kernels = header.match(/(?<=^(?:void|int\w*) )ntru_\w+/gm) ?? [];
  return [...kernels, 'ntru_sha512', 'ntru_sha3_256'];
}

function breakdownOf(call: Call): Breakdown {
  const breakdown = Object.fromEntries(breakdownParts.map((part) => [part, 0])) as Breakdown;
  breakdown.rest = call.cycles;
  for (const [kernel, cycles] of Object.entries(call.parts)) {
    breakdown[partOfKernel(kernel)] += cycles;
    breakdown.rest -= cycles;
  }
  return breakdown;
}

/** The target that links just the code of a call, and the call's cycles without the probe's. */
function subjectOf(call: Call, set: string): { image: string; cycles: number } {
  if (operations.includes(call.name)) return { image: `library-${set}`, cycles: call.cycles };
  const [symbol, cycles] =
    call.name === PROBE ? Object.entries(call.parts)[0]! : [call.name, call.cycles];
  return { image: `only-${symbol}`, cycles };
}

const sizes = new Map<string, number>();

export async function measureSet(
  set: string,
  implementation: Implementation,
  variant?: string,
): Promise<ResultRow[]> {
  const target = `benchmark-${set}`;
  const elf = buildFirmware(implementation, [target], variant)(target);
  const splits = implementation === 'tuned' ? [CHOSEN_SPLIT] : [];
  const { calls, serial } = await countCycles(elf, [...operations, PROBE, ...splits], {
    parts: parts(),
  });
  const printed = resultsFileSchema.parse(JSON.parse(serial)).results;
  if (printed.length !== calls.length) {
    throw new Error(`${target} printed ${printed.length} rows for ${calls.length} calls.`);
  }

  const subjects = calls.map((call) => subjectOf(call, set));
  const unsized = [...new Set(subjects.map(({ image }) => image))].filter(
    (image) => !sizes.has(`${implementation} ${image}`),
  );
  const pathOf = buildFirmware(implementation, [target, ...unsized], variant);
  for (const image of unsized) sizes.set(`${implementation} ${image}`, codeBytes(pathOf(image)));

  return printed.map(({ operation, stackBytes }, i) => ({
    set,
    operation,
    implementation,
    kind: 'modelled',
    cycles: subjects[i]!.cycles,
    ...(operations.includes(calls[i]!.name) && { breakdown: breakdownOf(calls[i]!) }),
    stackBytes,
    codeBytes: sizes.get(`${implementation} ${subjects[i]!.image}`),
  }));
}
