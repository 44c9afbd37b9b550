// Toom-3 on three coefficients by three, over the integers.
import type { Arithmetic } from '../arithmetic.ts';
import { weightOf } from '../dice.ts';
import { readOperands, type DrawableKind, type Line, type Work } from '../kind.ts';
import { kindLabels } from '../task.ts';

const tex = String.raw;

const LARGEST = 6;

const intro = tex`Find $c = a\,b = c_0 + c_1 x + \dots + c_4 x^4$ over the integers, from its values at the five points $0, 1, -1, 2, \infty$. List values in that order. The value at $\infty$ is the leading coefficient, so $c_0 = c(0)$ and $c_4 = c(\infty)$. You are given:`;

/** Row i holds what coefficient i is multiplied by, at each of the five points. */
const POWERS = [
  [1, 1, 1, 1, 0],
  [0, 1, -1, 2, 0],
  [0, 1, 1, 4, 1],
];

function valuesOf(name: string, of: string): Line {
  const by =
    (powers: number[][]): Work =>
    (ring, value) =>
      ring.sum(...powers.map((row, i): [number, number[]] => [value(of)[i]!, row]));
  const inOrder = (places: number[]): Work => by(POWERS.map((row) => places.map((i) => row[i]!)));
  const [constant, linear, square] = POWERS as [number[], number[], number[]];
  return {
    ...{ name, symbol: name, shape: 'list', length: 5, ring: {} },
    prompt: `List the five values of $${of}$, and call the list`,
    work: by(POWERS),
    slips: [
      ['pointOrder', inOrder([0, 2, 1, 3, 4])],
      ['pointOrder', inOrder([2, 0, 1, 3, 4])],
      ['reversedOperand', by(POWERS.toReversed())],
      ['atInfinity', by([constant, linear, square.with(4, 0)])],
      ['atInfinity', by([constant.with(4, 1), linear, square.with(4, 0)])],
      ['squareOfMinusOne', by([constant, linear, square.with(2, -1)])],
    ],
  };
}

/** Null unless the division is exact. */
function weighted(ring: Arithmetic, weights: number[], of: number[], divisor = 1): number[] | null {
  const [total = 0] = ring.sum(...weights.map((w, i): [number, number[]] => [w, [of[i] ?? 0]]));
  return total % divisor === 0 ? [total / divisor] : null;
}

/** The weights are those of c(0), c(1), c(−1), c(2), c(∞) and, if there is a sixth, c₂. */
const fromValues =
  (weights: number[], divisor: number): Work =>
  (ring, value) => {
    const square = weights.length > 5 ? value('c_2') : [];
    return weighted(ring, weights, [...value('C').slice(0, 5), ...square], divisor);
  };

function interpolated(name: string, definition: string, weights: number[]): Line {
  return {
    ...{ name, symbol: name, shape: 'number', length: 1, ring: {}, prompt: '', definition },
    work: fromValues(weights, 2),
    slips: [
      ['notHalved', fromValues(weights, 1)],
      ['signOfAValue', fromValues(weights.with(2, -weights[2]!), 2)],
    ],
  };
}

const whole =
  (swapped: boolean): Work =>
  (ring, value) => {
    const [values, sums] = [value('C'), [value('s')[0]!, value('t')[0]!]];
    const odd = [weighted(ring, [4, -1], sums, 3), weighted(ring, [-1, 1], sums, 3)];
    const [c1, c3] = swapped ? odd.reverse() : odd;
    return c1 && c3 ? [values[0]!, c1[0]!, value('c_2')[0]!, c3[0]!, values[4]!] : null;
  };

const lines: Line[] = [
  valuesOf('A', 'a'),
  valuesOf('B', 'b'),
  {
    ...{ name: 'C', symbol: 'C', shape: 'list', length: 5, ring: {} },
    prompt: 'Multiply point by point, to list the five values of $c$. Call the list',
    work: (ring, value) => value('A').map((a, i) => ring.sum([a, [value('B')[i] ?? 0]])[0]!),
    slips: [['addedValues', (ring, value) => ring.sum([1, value('A')], [1, value('B')])]],
  },
  interpolated('c_2', tex`(c(1) + c(-1))/2 - c_0 - c_4`, [-2, 1, 1, 0, -2]),
  interpolated('s', tex`c_1 + c_3 = (c(1) - c(-1))/2`, [0, 1, -1, 0, 0]),
  interpolated('t', tex`c_1 + 4c_3 = (c(2) - c_0 - 4c_2 - 16c_4)/2`, [-1, 0, 0, 1, -16, -4]),
  {
    ...{ name: 'c', symbol: 'c', shape: 'polynomial', length: 5, ring: {} },
    prompt: 'Solve for $c_1$ and $c_3$, and write out',
    work: whole(false),
    slips: [['oddSwapped', whole(true)]],
  },
];

export const toom: DrawableKind = {
  problem(numbers) {
    const given = readOperands(numbers, 3);
    return { title: kindLabels.toom, intro, given, lines, order: 'ascending' };
  },
  draw(dice, teaching) {
    const [a, b] = [dice.between(-LARGEST, LARGEST, 3), dice.between(-LARGEST, LARGEST, 3)];
    const points = [0, 1, -1, 2, Infinity];
    const { product, trace } = teaching.multiplyAtPoints({ a, b, points });
    const isFull = weightOf([...a, ...b, ...product]) === 11;
    const suits = trace.values.every(({ product }) => product !== 0 && Math.abs(product) < 500);
    return isFull && suits && String(a) !== String(b) ? [a, b] : null;
  },
};
