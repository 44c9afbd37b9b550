// One level of Karatsuba on four coefficients by four, over the integers.
import { raised } from '../arithmetic.ts';
import { weightOf } from '../dice.ts';
import { readOperands, type DrawableKind, type Line, type Work } from '../kind.ts';
import { kindLabels } from '../task.ts';

const tex = String.raw;

const LARGEST = 5;

const intro = tex`Multiply $a$ by $b$ over the integers, with three small products in place of four. Split $a = a_0 + a_1 x^2$ and $b = b_0 + b_1 x^2$, where each half has degree at most 1. You are given:`;

const half = (a: number[], which: number): number[] => a.slice(2 * which, 2 * which + 2);

const line = (name: string, definition: string, length: number) => ({
  ...{ name, symbol: name, shape: 'polynomial' as const, ring: {} },
  ...{ prompt: 'Find', definition, length },
});

function productOfHalves(name: string, which: number): Line {
  const product =
    (which: number, shift = 0): Work =>
    (ring, value) =>
      raised(ring.times(half(value('a'), which), half(value('b'), which)), shift);
  return {
    ...line(name, tex`a_${which}\,b_${which}`, 3),
    work: product(which),
    slips: [
      ['otherHalves', product(1 - which)],
      ['keptThePower', product(which, 4 * which)],
      ['noCrossTerms', (ring, value) => product(which)(ring, value)!.with(1, 0)],
    ],
  };
}

const sumOfHalves = (name: string, of: string): Line => ({
  ...line(name, `${of}_0 + ${of}_1`, 2),
  work: (ring, value) => ring.sum([1, half(value(of), 0)], [1, half(value(of), 1)]),
  slips: [['keptThePower', (_, value) => value(of)]],
});

const cross =
  (low: number, high: number): Work =>
  (ring, value) =>
    ring.sum([1, value('M')], [low, value('L')], [high, value('H')]);

const whole =
  (middle: string, shift: number): Work =>
  (ring, value) =>
    ring.sum(
      [1, value('L')],
      [1, raised(value(middle), shift)],
      [1, raised(value('H'), 2 * shift)],
    );

const lines: Line[] = [
  productOfHalves('L', 0),
  productOfHalves('H', 1),
  sumOfHalves('A', 'a'),
  sumOfHalves('B', 'b'),
  {
    ...line('M', tex`A\,B`, 3),
    work: (ring, value) => ring.times(value('A'), value('B')),
    slips: [['noCrossTerms', (ring, value) => ring.times(value('A'), value('B')).with(1, 0)]],
  },
  {
    ...line('C', 'M - L - H', 3),
    work: cross(-1, -1),
    slips: [
      ['added', cross(-1, 1)],
      ['added', cross(1, 1)],
      ['termLeftOut', cross(-1, 0)],
      ['termLeftOut', cross(0, -1)],
    ],
  },
  {
    ...line('c', tex`a\,b = L + C x^2 + H x^4`, 7),
    work: whole('C', 2),
    slips: [
      ['middleProduct', whole('M', 2)],
      ['wrongShift', whole('C', 1)],
      ['wrongShift', whole('C', 3)],
    ],
  },
];

export const karatsuba: DrawableKind = {
  problem(numbers) {
    const given = readOperands(numbers, 4);
    return { title: kindLabels.karatsuba, intro, given, lines, order: 'ascending', columns: 2 };
  },
  draw(dice) {
    const operands = [0, 1].map(() => dice.between(-LARGEST, LARGEST, 4));
    const cancels = (a: number[]): boolean => a[0] === -a[2]! || a[1] === -a[3]!;
    const isFull = operands.every((a) => weightOf(a) === 4 && !cancels(a));
    return isFull && String(operands[0]) !== String(operands[1]) ? operands : null;
  },
};
