// The moves of Karatsuba and Toom-Cook, one for each step of their figures.
import { powerTex, sumTex } from '../../../shared/algebra/notation.ts';
import { polynomial, type Derived } from '../../../shared/working/working.ts';
import type { NodeOf } from '../node.tsx';
import { limbsOf } from '../pieces.ts';
import { pointTex } from '../step-text.ts';

const tex = String.raw;

type Karatsuba = NodeOf<'karatsuba' | 'refined-karatsuba'>;

export const listCode = (items: ArrayLike<number | string>): string =>
  `[${Array.from(items).join(', ')}]`;

export const wholeProduct = (
  result: ArrayLike<number>,
  remark: string,
  formula: string,
  code: string,
): Derived => ({ name: 'ab', symbol: 'ab', remark, formula, code, value: polynomial(result) });

function split({ a, b }: Karatsuba | NodeOf<'toom'>, ways: number): Derived[] {
  const y = powerTex(Math.ceil(a.length / ways));
  return Object.entries({ A: a, B: b }).map(([name, values]) => ({
    name,
    symbol: `(${Array.from({ length: ways }, (_, k) => `${name}_${k}`).join(', ')})`,
    remark: `Cut $${name.toLowerCase()}$ into ${ways} limbs. They are the coefficients of a polynomial $${name}(y)$, where $y = ${y}$.`,
    code: `limbs_of(${name.toLowerCase()}, ${ways})`,
    value: limbsOf(values, ways).map((limb) => polynomial(limb)),
  }));
}

function karatsubaEnding(node: Karatsuba): Derived[] {
  const half = node.children[0]!.left.length;
  const sum = (rows: string): string => `shifted_sum([${rows}], ${half})`;
  const whole = (formula: string, rows: string): Derived =>
    wholeProduct(node.result, 'Shift and add.', formula, `${sum(rows)}[:${node.result.length}]`);
  if (node.kind === 'karatsuba') {
    const cross = {
      name: 'X',
      remark: 'This is $A_0 B_1 + A_1 B_0$, although neither product was computed.',
      formula: 'M - L - H',
      code: 'weighted_sum([1, -1, -1], [M, L, H])',
      value: polynomial(node.cross),
    };
    return [cross, whole('L + X y + H y^2', 'L, X, H')];
  }
  return [
    {
      name: 'D',
      remark: 'The refined form takes this difference once.',
      formula: 'L - H y',
      code: sum('L, [-c for c in H]'),
      value: polynomial(node.difference),
    },
    {
      name: 'S',
      remark: 'This puts $L$ and $H$ in both their places.',
      formula: '(1 - y) D',
      code: sum('D, [-c for c in D]'),
      value: polynomial(node.spread),
    },
    whole('S + M y', 'S, M'),
  ];
}

export function karatsubaMoves(node: Karatsuba): Derived[][] {
  const middle = node.children[1];
  const product = (name: string, remark: string, formula: string, operands: string): Derived => ({
    ...{ name, remark, formula, code: `schoolbook(${operands})` },
    value: polynomial(node.children['LMH'.indexOf(name)]!.product),
  });
  const sums = Object.entries({ A: middle!.left, B: middle!.right }).map(([name, values]) => ({
    name: `${name}_sum`,
    remark: `Add the halves of $${name.toLowerCase()}$.`,
    formula: `${name}_0 + ${name}_1`,
    code: `weighted_sum([1, 1], ${name})`,
    value: polynomial(values),
  }));
  const mixed = 'One product holds all four products of halves.';
  return [
    split(node, 2),
    [product('L', 'Multiply the low halves.', 'A_0 B_0', 'A[0], B[0]')],
    [...sums, product('M', mixed, '(A_0 + A_1)(B_0 + B_1)', 'A_sum, B_sum')],
    [product('H', 'Multiply the high halves.', 'A_1 B_1', 'A[1], B[1]')],
    ...karatsubaEnding(node).map((step) => [step]),
  ];
}

export function toomMoves(node: NodeOf<'toom'>): Derived[][] {
  const { points, powers, children, weights, divisors, inWords, result } = node;
  const at = (name: string, j: number): Pick<Derived, 'name'> & { symbol: string } => ({
    name: `${name}_at_${String(points[j]).replace('-', 'minus_').toLowerCase()}`,
    symbol: `${name}(${pointTex(points[j]!)})`,
  });
  const values = listCode(points.map((_, j) => at('C', j).name));

  const evaluations = children.map(({ left, right }, j) =>
    Object.entries({ A: left, B: right }).map(([name, value]) => ({
      ...at(name, j),
      remark:
        points[j] === Infinity
          ? `The value of $${name}$ at infinity is its top limb.`
          : `Evaluate $${name}$ at $y = ${points[j]}$.`,
      formula: sumTex(powers[j]!, (k) => `${name}_${k}`),
      code: `weighted_sum(${listCode(powers[j]!)}, ${name})`,
      value: polynomial(value),
    })),
  );
  const products = children.map(({ product }, j) => ({
    ...at('C', j),
    remark: `Small product ${j + 1} of ${points.length}.`,
    formula: tex`${at('A', j).symbol} \, ${at('B', j).symbol}`,
    code: `schoolbook(${at('A', j).name}, ${at('B', j).name})`,
    value: polynomial(product),
  }));
  const interpolations = divisors.map((divisor, k): Derived[] => {
    const formula = sumTex(weights[k]!, (j) => at('C', j).symbol);
    const exact =
      divisor === 1
        ? at('C', Array.from(weights[k]!).indexOf(1)).name
        : `weighted_sum(${listCode(weights[k]!)}, values)`;
    const sum = {
      formula: inWords ? tex`(${formula}) \bmod 2^{16}` : formula,
      code: inWords ? `[c % 2**16 for c in ${exact}]` : exact,
      value: polynomial(node.numerators[k]!),
    };
    if (divisor === 1)
      return [{ ...sum, name: `C_${k}`, remark: `Limb ${k} of the product is one of the values.` }];
    return [
      { ...sum, name: `S_${k}`, remark: `This sum of the values is ${divisor} times limb ${k}.` },
      {
        name: `C_${k}`,
        remark: inWords
          ? 'In a 16-bit word, each factor 2 of the divisor is a shift, which loses a top bit.'
          : 'The division is exact.',
        formula: `S_${k} / ${divisor}`,
        code: `[${inWords ? `divide_word(c, ${divisor})` : `c // ${divisor}`} for c in S_${k}]`,
        value: polynomial(node.limbs[k]!),
      },
    ];
  });
  interpolations[1]!.unshift({
    name: 'values',
    remark: 'The other limbs mix all the values, with weights from the inverse Vandermonde matrix.',
    formula: `(${points.map((_, j) => at('C', j).symbol).join(', ')})`,
    code: values,
  });
  const limbs = listCode(points.map((_, k) => `C_${k}`));
  const shift = children[0]!.left.length;
  const whole = wholeProduct(
    result,
    `Put $y = ${powerTex(shift)}$ back, and add where the limbs overlap.`,
    points.map((_, k) => `C_${k} ${k ? powerTex(k, 'y') : ''}`).join(' + '),
    `shifted_sum(${limbs}, ${shift})[:${result.length}]`,
  );
  return [
    split(node, powers[0]!.length),
    ...evaluations,
    ...products.map((step) => [step]),
    ...interpolations,
    [whole],
  ];
}
