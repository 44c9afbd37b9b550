// The workings of the view's costs and layouts, and the check with which each kernel ends.
import type { KernelRun } from '../../figures/lanes/kernel-runs.ts';
import { wordSizeNames, wordSizes } from '../../figures/lanes/word-sizes.ts';
import { given, type Derived, type Given, type Working } from '../../shared/working/working.ts';
import { costOf, describeCost, findCost, operationsOf, type Cost } from './costs.ts';
import {
  AVX2_LANES,
  depthOf,
  lanesOf,
  productsOf,
  transposedBy,
  type Layout,
} from './layouts/layouts.ts';
import { multipliers } from './layouts/text.ts';

const tex = String.raw;

/** Compares the step called `name` with the given `shipped`. */
export const agreement = (name: string, traced: number[], shipped: number[]): Derived => ({
  name: 'differing',
  remark: 'The coefficients that differ from those of the shipped module.',
  code: `len([1 for s, t in zip(${name}, shipped) if s != t])`,
  value: shipped.filter((value, i) => value !== traced[i]).length,
});

const costGiven = (name: string, cost: Cost, remark: string): Given =>
  given(
    name,
    [describeCost(cost), cost.row.kind, cost.provenance.processor ?? 'processor not stated'],
    remark,
  );

export function costWorking(run: KernelRun): Working {
  const { kernel, widths, set } = run;
  const counts = ([128, 256] as const).flatMap((bits) => {
    const { shuffle, ...others } = widths[bits].trace.counts;
    const kinds = Object.keys(others).join(', ');
    return [
      given(`counts_${bits}`, Object.values(others), `Traced at ${bits} bits: ${kinds}.`),
      given(`shuffles_${bits}`, shuffle, 'The shuffles at that width.'),
    ];
  });
  const costs = wordSizeNames.flatMap((word) => {
    const cost = costOf(run, word);
    return cost
      ? costGiven(`cost_${word}`, cost, `What the shipped ${wordSizes[word].label} kernel costs.`)
      : [];
  });
  const steps = wordSizeNames.map((word): Derived => {
    const { label, traced, tracedBits: bits, holds } = wordSizes[word];
    const [wide, narrow] = [wordSizes.simd.holds[kernel], holds[kernel]];
    const total = tex`\sum \mathit{counts\ ${bits}}`;
    return {
      name: `operations_${word}`,
      remark: traced
        ? `${label}: every traced operation.`
        : `${label} treats ${narrow} at a time in place of ${wide}, and is charged for no shuffle.`,
      formula: traced ? tex`${total} + \mathit{shuffles\ ${bits}}` : tex`${wide / narrow} ${total}`,
      code: `sum(counts_${bits}) ${traced ? `+ shuffles_${bits}` : `* ${wide} // ${narrow}`}`,
      value: operationsOf(run, word),
    };
  });
  return {
    title: `The operations of one kernel of ${set}`,
    about:
      'The counts were traced. Each cost is a recorded figure, given with its kind and processor.',
    givens: [...counts, ...costs],
    steps,
  };
}

const keyOf = ({ name }: Layout): string => name.toLowerCase();

export const layoutsWorking = (layouts: Layout[]): Working => ({
  title: 'What each layout transposes',
  about:
    'Danba’s figures are from *Optimizing NTRU using AVX2* (2019), section 4.2.1. Ours are traced.',
  givens: layouts.flatMap((layout) => [
    given(`products_${keyOf(layout)}`, productsOf(layout), `${layout.name}: the small products.`),
    given(
      `lengths_${keyOf(layout)}`,
      layout.blocks.map(({ length }) => length),
      'The lengths of what each takes in and gives out.',
    ),
  ]),
  steps: layouts.flatMap((layout) => {
    const key = keyOf(layout);
    return [
      {
        name: `lanes_${key}`,
        remark: `${layout.name}: whole batches of ${AVX2_LANES} lanes.`,
        formula: tex`${AVX2_LANES} \lceil ${productsOf(layout)} / ${AVX2_LANES} \rceil`,
        code: `${AVX2_LANES} * math.ceil(products_${key} / ${AVX2_LANES})`,
        value: lanesOf(layout),
      },
      {
        name: `moved_${key}`,
        remark: 'The numbers that are transposed.',
        formula: tex`${lanesOf(layout)} \cdot ${depthOf(layout)}`,
        code: `lanes_${key} * sum(lengths_${key})`,
        value: transposedBy(layout),
      },
    ];
  }),
});

export const bitsWorking = (layouts: Layout[], qBits: number): Working => ({
  title: `Whether a 16-bit lane keeps enough bits for $q = 2^{${qBits}}$`,
  about: 'A lane divides by 2 with a shift, which leaves its top bit unknown.',
  givens: [
    given('k', qBits, 'The bits that $q$ needs.'),
    ...layouts.map((layout) =>
      given(`lost_${keyOf(layout)}`, layout.lostBits, `${layout.name}: the divisions by 2.`),
    ),
  ],
  steps: layouts.flatMap((layout): Derived[] => {
    const [key, left] = [keyOf(layout), 16 - layout.lostBits];
    return [
      {
        name: `left_${key}`,
        remark: `${layout.name}: the bits left.`,
        formula: `16 - ${layout.lostBits}`,
        code: `16 - lost_${key}`,
        value: left,
      },
      {
        name: `enough_${key}`,
        remark: 'Are they enough?',
        formula: tex`[k \le ${left}]`,
        code: `k <= left_${key}`,
        value: qBits <= left,
      },
    ];
  }),
});

/** The table derives nothing, so this has only givens. */
export const timesWorking = (sets: string[]): Working => ({
  title: 'The time of one product with AVX2',
  about: 'Each cost is a recorded figure, given with its kind and processor.',
  givens: sets.flatMap((set) =>
    Object.entries(multipliers).flatMap(([implementation, label]) => {
      const cost = findCost('avx2', implementation, set, 'mul_cyclic');
      return cost
        ? costGiven(`${set}_${implementation.replace('-', '_')}`, cost, `${label}, for ${set}.`)
        : [];
    }),
  ),
  steps: [],
});
