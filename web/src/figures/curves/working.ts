import { given, polynomial, type Derived, type Working } from '../../shared/working/working.ts';
import { orderOf } from './geometry.ts';
import type { Curves } from './use-curves.ts';

const tex = String.raw;

const pointsOf = ({ points }: Curves) => given('points', points, 'The points.', 'X');

function inversion({ trace: { weights, divisors } }: Curves): Derived[] {
  return [
    {
      name: 'W',
      remark: 'The inverse of the Vandermonde matrix, before each row is divided.',
      code: '[row[:-1] for row in interpolation(points)]',
      value: weights,
    },
    {
      name: 'divisors',
      symbol: 'd',
      remark: 'The divisor of each row.',
      code: '[row[-1] for row in interpolation(points)]',
      value: divisors,
    },
  ];
}

/** The first `known` values of the product, and its coefficients once they are all known. */
export function curvesWorking(curves: Curves, known: number): Working {
  const { a, b, points, product, trace } = curves;
  const valuesOf = (name: string, side: 'left' | 'right'): Derived => ({
    name: `${name}_values`,
    symbol: `${name}(X)`,
    remark: `The values of $${name}$ at the points. At infinity, that is its top coefficient.`,
    code: `[inner_product(powers_at(t, ${a.length}), ${name}) for t in points]`,
    value: trace.values.map((value) => value[side]),
  });
  const products = orderOf(points)
    .slice(0, known)
    .map((point): Derived => {
      const j = points.indexOf(point);
      const { left, right, product } = trace.values[j]!;
      return {
        name: `value_${j}`,
        symbol: `C(${point === Infinity ? tex`\infty` : point})`,
        remark: 'One multiplication gives one value of the product.',
        formula: tex`(${left}) \cdot (${right})`,
        code: `A_values[${j}] * B_values[${j}]`,
        value: product,
      };
    });
  const recovery = [
    {
      name: 'C_values',
      symbol: 'C(X)',
      remark: 'These values fix the product.',
      code: `[${points.map((_, j) => `value_${j}`).join(', ')}]`,
      value: trace.values.map((value) => value.product),
    },
    ...inversion(curves),
    {
      name: 'C',
      remark: 'Each row of the inverse matrix gives one coefficient of the product.',
      formula: tex`\sum_k (W \, C(X))_k \, x^k / d_k`,
      code: '[inner_product(row, C_values) // d for row, d in zip(W, divisors)]',
      value: polynomial(product),
    },
  ];
  return {
    title: `A product from its values at ${points.length} points`,
    about: 'Toom-Cook evaluates $A$ and $B$, multiplies the values, and interpolates $C = AB$.',
    givens: [
      given('A', polynomial(a), 'The first operand.'),
      given('B', polynomial(b), 'The second operand.'),
      pointsOf(curves),
    ],
    steps: [
      valuesOf('A', 'left'),
      valuesOf('B', 'right'),
      ...products,
      ...(known === points.length ? recovery : []),
    ],
  };
}

/** What the choice of points costs. `lost` is the bits that each coefficient's division loses. */
export const pointsWorking = (curves: Curves, lost: number[]): Working => ({
  title: 'The bits that Toom-Cook’s points lose',
  about: 'Interpolation divides. In a 16-bit word, each factor 2 of a divisor loses one bit.',
  givens: [pointsOf(curves)],
  steps: [
    {
      name: 'V',
      remark: 'The Vandermonde matrix takes coefficients to values. It has a row for each point.',
      code: '[powers_at(t, len(points)) for t in points]',
      value: curves.trace.powers,
    },
    ...inversion(curves),
    {
      name: 'lost',
      remark: 'The factors 2 in each divisor.',
      code: '[twos_in(d) for d in divisors]',
      value: lost,
    },
    {
      name: 'bits_left',
      remark: 'So $q$ may be a power of two with at most this exponent.',
      formula: tex`16 - \max(\mathit{lost})`,
      code: '16 - max(lost)',
      value: 16 - Math.max(...lost),
    },
  ],
});
