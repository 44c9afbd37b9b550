// Three division steps modulo 5, as the inversion view states them.
import { arithmetic } from '../arithmetic.ts';
import { weightOf } from '../dice.ts';
import { requireNumbers, requireRows, type DrawableKind, type Line, type Work } from '../kind.ts';
import { kindLabels, type Quantity } from '../task.ts';

const tex = String.raw;

const [MODULUS, LENGTH, STEPS] = [5, 5, 3];

const intro = (modulus: number): string =>
  tex`Take ${STEPS} division steps, with coefficients modulo $${modulus}$. Each step has two parts. First, if $\delta > 0$ and $g(0) \ne 0$, swap $f$ with $g$ and negate $\delta$. Second, whether or not you swapped, replace $g$ by $(f(0)\,g - g(0)\,f)/x$ and add 1 to $\delta$. Write $\delta_i$, $f_i$ and $g_i$ for the values after step $i$. Start from:`;

const quantities = (step: number): [Quantity, Quantity, Quantity] => [
  { name: `delta_${step}`, symbol: tex`\delta_${step}`, shape: 'number' },
  { name: `f_${step}`, symbol: `f_${step}`, shape: 'polynomial' },
  { name: `g_${step}`, symbol: `g_${step}`, shape: 'polynomial' },
];

function linesOf(step: number, modulus: number): Line[] {
  const [delta, f, g] = quantities(step - 1).map(({ name }) => name) as [string, string, string];
  type Values = Parameters<Work>[1];
  const swaps = (value: Values): boolean => value(delta)[0]! > 0 && value(g)[0]! % modulus !== 0;
  const pair = (value: Values, wrongly: boolean): [number[], number[]] =>
    swaps(value) === wrongly ? [value(f), value(g)] : [value(g), value(f)];

  const nextDelta =
    (wrongly: boolean, increase = 1): Work =>
    (_, value) => [increase + (swaps(value) === wrongly ? 1 : -1) * value(delta)[0]!];
  const nextG =
    ({ wrongly = false, scaled = true, shift = 1, sign = -1 }): Work =>
    (ring, value) => {
      const [kept, other] = pair(value, wrongly);
      return ring.sum([scaled ? kept[0]! : 1, other], [sign * other[0]!, kept]).slice(shift);
    };

  const [newDelta, newF, newG] = quantities(step);
  const polynomial = { prompt: '', length: LENGTH, ring: { modulus } };
  return [
    {
      ...{ ...newDelta, prompt: '', length: 1, ring: {} },
      work: nextDelta(false),
      slips: [
        ['deltaSign', nextDelta(true)],
        ['deltaNotIncreased', nextDelta(false, 0)],
      ],
    },
    {
      ...{ ...newF, ...polynomial },
      work: (ring, value) => ring.sum([1, pair(value, false)[0]]),
      slips: [['swapDecision', (ring, value) => ring.sum([1, pair(value, true)[0]])]],
    },
    {
      ...{ ...newG, ...polynomial },
      work: nextG({}),
      slips: [
        ['swapOrder', nextG({ wrongly: true })],
        ['notDividedByX', nextG({ shift: 0 })],
        ['notScaled', nextG({ scaled: false })],
        ['added', nextG({ sign: 1 })],
      ],
    },
  ];
}

const allLines = (modulus: number): Line[] =>
  Array.from({ length: STEPS }, (_, i) => linesOf(i + 1, modulus)).flat();

/** The rows are the modulus, δ, f and g. */
export const divstep: DrawableKind = {
  problem(numbers) {
    requireRows(numbers, [1, 1, LENGTH, LENGTH], 100);
    const modulus = numbers[0]![0]!;
    requireNumbers(modulus >= 2);
    return {
      ...{ title: kindLabels.divstep, intro: intro(modulus), order: 'ascending', columns: 3 },
      given: quantities(0).map((quantity, i) => ({ ...quantity, value: numbers[i + 1]! })),
      lines: allLines(modulus),
    };
  },
  draw(dice, teaching) {
    const polynomial = (): number[] => dice.between(0, MODULUS - 1, LENGTH);
    const start = [dice.between(0, 1, 1), polynomial(), polynomial()];
    if (start[1]![0] === 0) return null;
    const values = new Map(quantities(0).map(({ name }, i) => [name, start[i]!]));
    for (const { name, ring, work } of allLines(MODULUS)) {
      const result = work(arithmetic(teaching, ring), (name) => values.get(name)!);
      values.set(name, result!);
    }
    const history = (name: string): number[][] =>
      Array.from({ length: STEPS + 1 }, (_, step) => values.get(`${name}_${step}`)!);
    const deltas = history('delta').flat();
    const swaps = deltas.filter((delta, step) => deltas[step + 1]! < delta).length;
    const idleSteps = history('g').filter((g, step) => step < STEPS && g[0] === 0).length;
    const isFull = [...history('f'), ...history('g')].every((a) => weightOf(a) >= 2);
    return swaps > 0 && idleSteps <= 1 && isFull ? [[MODULUS], ...start] : null;
  },
};
