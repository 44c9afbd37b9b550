// Gauss's reduction of a basis of the plane, in three steps.
import {
  combine,
  cross,
  dot as exactDot,
  gaussSteps,
  shortestVector,
  type PlaneBasis,
  type Vector,
} from '../../../shared/lab/plane.ts';
import { requireNumbers, requireRows, type DrawableKind, type Line, type Work } from '../kind.ts';
import { kindLabels, type Quantity } from '../task.ts';

const tex = String.raw;

const STEPS = 3;
const [LONGER_REACH, SHORTER_REACH, LARGEST_MULTIPLE] = [60, 40, 5];

const intro = tex`Reduce this basis of a lattice in the plane. Each step shortens the longer vector, by subtracting a whole multiple of the shorter one. The dot is the scalar product, and $\lfloor z \rceil$ is the whole number nearest to $z$. You are given:`;

const dot = (u: Vector, v: Vector): number => Number(exactDot(u, v));

const vector = (i: number): Quantity => ({ name: `b_${i}`, symbol: `b_${i}`, shape: 'list' });

const basisAt = (value: Parameters<Work>[1], i: number): PlaneBasis =>
  [i, i + 1].map((j): Vector => [value(`b_${j}`)[0]!, value(`b_${j}`)[1]!]) as [Vector, Vector];

function linesOf(i: number): Line[] {
  const multiple =
    (whole: (ratio: number) => number, divisor = (_: Vector, v: Vector) => dot(v, v)): Work =>
    (_, value) => {
      const [u, v] = basisAt(value, i);
      return cross(u, v) === 0 ? null : [whole(dot(u, v) / divisor(u, v))];
    };
  const shortened =
    (sign: number, swapped = false): Work =>
    (_, value) => {
      const [u, v] = basisAt(value, i);
      return [...combine(1, swapped ? v : u, sign * value(`k_${i}`)[0]!, swapped ? u : v)];
    };
  const [longer, shorter] = [`b_${i}`, `b_${i + 1}`];
  return [
    {
      ...{ name: `k_${i}`, symbol: `k_${i}`, shape: 'number', length: 1, ring: {}, prompt: '' },
      definition: tex`\lfloor (${longer} \cdot ${shorter}) / (${shorter} \cdot ${shorter}) \rceil`,
      work: multiple(Math.round),
      slips: [
        ['notNearest', multiple(Math.floor)],
        ['notNearest', multiple(Math.ceil)],
        ['wrongDivisor', multiple(Math.round, (u) => dot(u, u))],
        ['wrongDivisor', multiple(Math.round, (_, v) => Math.hypot(...v))],
      ],
    },
    {
      ...{ ...vector(i + 2), length: 2, ring: {}, prompt: '' },
      definition: tex`${longer} - k_${i}\,${shorter}`,
      work: shortened(-1),
      slips: [
        ['added', shortened(1)],
        ['vectorsSwapped', shortened(-1, true)],
      ],
    },
  ];
}

const lines: Line[] = [
  ...Array.from({ length: STEPS }, (_, i) => linesOf(i + 1)).flat(),
  {
    ...{ name: 's', symbol: 's', shape: 'list', length: 2, ring: {}, eitherSign: true },
    prompt: 'The basis is now reduced. Give a shortest nonzero vector',
    work: (_, value) => [...shortestVector(basisAt(value, STEPS + 1))],
    slips: [
      ['longerVector', (_, value) => value(`b_${STEPS + 1}`)],
      ['longerVector', (_, value) => value(`b_${STEPS + 2}`)],
    ],
  },
];

/** Whether a rounding could go either way, or the two vectors are equally long. */
function hasTie([u, v]: PlaneBasis): boolean {
  const least = Math.min(dot(u, u), dot(v, v));
  return dot(u, u) === dot(v, v) || Math.abs(2 * dot(u, v)) % (2 * least) === least;
}

/** The steps that reduce the basis, if they are those that the lines ask for. */
function multiplesOf([u, v]: PlaneBasis): number[] | null {
  if (cross(u, v) === 0 || dot(u, u) <= dot(v, v)) return null;
  const steps = gaussSteps([u, v]);
  if (steps.length !== STEPS + 1 || steps.some(({ basis }) => hasTie(basis))) return null;
  return steps.slice(1).map(({ move }) => move!.times);
}

export const lattice: DrawableKind = {
  problem(numbers) {
    requireRows(numbers, [2, 2], 1000);
    requireNumbers(multiplesOf(numbers as unknown as PlaneBasis) !== null);
    const given = numbers.map((value, i) => ({ ...vector(i + 1), value }));
    return { title: kindLabels.lattice, intro, given, lines, order: 'ascending', columns: 2 };
  },
  draw(dice) {
    const basis = [LONGER_REACH, SHORTER_REACH].map((reach) => dice.between(-reach, reach, 2));
    const multiples = multiplesOf(basis as unknown as PlaneBasis);
    return multiples?.every((times) => Math.abs(times) <= LARGEST_MULTIPLE) ? basis : null;
  },
};
