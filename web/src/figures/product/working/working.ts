import type { Product, ProductNode, Ring } from 'ntru-playground/teach';
import { factorTex, modulusTex, powerTex } from '../../../shared/algebra/notation.ts';
import { shownResidue } from '../../../shared/algebra/row.ts';
import { movesUpTo } from '../../../shared/working/moves.ts';
import {
  given,
  polynomial,
  type Derived,
  type Given,
  type Working,
} from '../../../shared/working/working.ts';
import type { NodeOf } from '../node.tsx';
import type { RecursiveTrace } from '../ring-steps.tsx';
import { karatsubaMoves, toomMoves, wholeProduct } from './splits.ts';
import { nttMoves, toeplitzMoves } from './transforms.ts';

const tex = String.raw;

type SparseTrace = Exclude<Product['trace'], RecursiveTrace>;
type Calculation = { givens: Given[]; moves: Derived[][] };

/** A schoolbook product of longer operands shows only its present column. */
const MOST_COLUMNS_SHOWN = 16;
const RULES = { cyclic: '[1]', phi: '[1]', negacyclic: '[-1]', prime: '[1, 1]' };

export function foldCode(code: string, { ring, n }: Ring): string {
  const folded = `fold(${code}, ${n}, ${RULES[ring]})`;
  return ring === 'phi' ? `less_top(${folded})` : folded;
}

export const operandsOf = ({ a, b }: Record<'a' | 'b', ArrayLike<number>>): Given[] => [
  given('a', polynomial(a), 'The first operand.'),
  given('b', polynomial(b), 'The second operand.'),
];

function schoolbookMoves(node: NodeOf<'schoolbook'>, position: number): Derived[][] {
  const { a, b, result } = node;
  const moves = Array.from(result, (value, k): Derived[] => {
    if (a.length > MOST_COLUMNS_SHOWN && k !== position) return [];
    const places = Array.from(b.keys()).filter((j) => j <= k && k - j < a.length);
    const terms = places.map((j) => tex`${factorTex(a[k - j]!)} \cdot ${factorTex(b[j]!)}`);
    return [
      {
        name: `c_${k}`,
        symbol: `c_{${k}}`,
        remark: `Coefficient ${k} collects every $a_i b_j$ with $i + j = ${k}$.`,
        formula:
          terms.length > MOST_COLUMNS_SHOWN ? tex`\sum_j a_{${k} - j} b_j` : terms.join(' + '),
        code: `sum(column_terms(a, b, ${k}))`,
        value,
      },
    ];
  });
  const count = Math.min(position + 1, result.length);
  const whole = wholeProduct(
    result.subarray(0, count),
    count < result.length ? 'The product, as far as it is known.' : 'The whole product.',
    tex`\sum_{k < ${count}} c_k x^k`,
    `[sum(column_terms(a, b, k)) for k in range(${count})]`,
  );
  moves[count - 1]!.push(count < result.length ? { ...whole, symbol: 'c' } : whole);
  return moves;
}

function toeplitzOf(trace: RecursiveTrace, node: NodeOf<'toeplitz'>): Calculation {
  const remark = 'The diagonals of the matrix, from the top right to the bottom left.';
  if (trace.path.length > 0) {
    const n = node.b.length;
    const firstRow = {
      name: 'first_row',
      remark: 'Each further row is this one, moved a place to the right.',
      code: `diagonals[${n - 1}::-1]`,
      value: node.a.slice(0, n).reverse(),
    };
    const givens = [given('diagonals', node.a, remark), given('b', node.b, 'The vector.', 'v')];
    return { givens, moves: toeplitzMoves(node, [firstRow]) };
  }
  const wrapped = trace.ring === 'negacyclic' ? '[-c for c in a[1:]] + a' : 'a[1:] + a';
  const diagonals = {
    name: 'diagonals',
    remark: `Column $j$ of the matrix is $x^j a$, folded into the ring. ${remark}`,
    code: trace.ring === 'prime' ? `shifted_sum([${wrapped}, a], 0)` : wrapped,
    value: node.a,
  };
  return { givens: operandsOf(trace), moves: toeplitzMoves(node, [diagonals]) };
}

function nodeCalculation(trace: RecursiveTrace, node: ProductNode, position: number): Calculation {
  const givens = operandsOf(node);
  switch (node.kind) {
    case 'schoolbook':
      return { givens, moves: schoolbookMoves(node, position) };
    case 'toom':
      return { givens, moves: toomMoves(node) };
    case 'toeplitz':
      return toeplitzOf(trace, node);
    case 'ntt':
      givens.push(
        given('P', node.prime, 'A prime so large that no coefficient of the product wraps.'),
        given('omega', node.roots[1]!, `A number of order ${node.roots.length} modulo $P$.`),
      );
      return { givens, moves: nttMoves(node) };
    default:
      return { givens, moves: karatsubaMoves(node) };
  }
}

function foldMove(trace: RecursiveTrace): Derived {
  const step = {
    name: 'folded',
    remark: 'Fold the product into the ring.',
    formula: tex`ab \bmod (${modulusTex(trace)})`.replace(/\(\\Phi = .*/, tex`\Phi`),
    code: foldCode('ab', trace),
    value: polynomial(trace.folded),
  };
  if (trace.algorithm !== 'toeplitz') return step;
  if (trace.ring !== 'prime') {
    const code = trace.ring === 'phi' ? 'less_top(ab)' : 'ab';
    return { ...step, remark: 'The result, as a polynomial of the ring.', code };
  }
  return {
    ...step,
    remark: 'The first row of the true matrix breaks the pattern, so mend coefficient 0.',
    formula: tex`\mathit{result} - \sum_j a_{${trace.n - 1} - j} b_j`,
    code: `[ab[0] - sum(column_terms(a, b, ${trace.n - 1}))] + ab[1:]`,
  };
}

const centring = (name: string, values: ArrayLike<number>, q: number) => ({
  code: `[${q > 2 ? `centre(c, ${q})` : 'c % 2'} for c in ${name}]`,
  value: polynomial(Array.from(values, (value) => (q > 2 ? shownResidue(value, q) : value & 1))),
});

function resultMove({ product, trace: { q } }: Product, name: string): Derived[] {
  return [
    {
      name: 'product',
      remark: `Reduce each coefficient modulo ${q}.`,
      code: `[c % ${q} for c in ${name}]`,
      value: polynomial(product),
    },
    { name: 'centred_product', remark: 'The same, centred.', ...centring('product', product, q) },
  ];
}

function productFormOf(product: Product, trace: SparseTrace): Calculation {
  const { a, b, n, q, factors, terms } = trace;
  const dense = {
    name: 'b',
    remark: 'The dense operand that the factors stand for. The product never uses it.',
    formula: tex`b_1 b_2 + b_3 \bmod ${q}`,
    code: `modulo(${foldCode('shifted_sum([schoolbook(b_1, b_2), b_3], 0)', trace)}, ${q})`,
    value: polynomial(b),
  };
  const zero = `[0] * ${n}`;
  const built = terms.filter(({ factor }) => factor === 0).length;
  const additions = terms.map(({ factor, exponent, coefficient, shifted, sum }, i): Derived[] => {
    const [k, source] = [i + 1, factor === 1 ? `s_${built}` : 'a'];
    const starts = i === 0 || i === built;
    const sourceCode = source === 's_0' ? zero : source;
    const rotated = foldCode(`[0] * ${exponent} + ${sourceCode}`, trace);
    const added = `weighted_sum([1, b_${factor + 1}[${exponent}]], [${starts ? zero : `s_${i}`}, r_${k}])`;
    const size = Math.abs(coefficient) === 1 ? '' : Math.abs(coefficient);
    return [
      {
        name: `r_${k}`,
        symbol: `r_{${k}}`,
        remark: `Rotate ${factor === 1 ? '$a b_1$' : '$a$'} for the term of degree ${exponent} in $b_${factor + 1}$.`,
        formula: `${exponent ? powerTex(exponent) : ''} ${factor === 1 ? `s_{${built}}` : 'a'}`,
        ...centring(rotated, shifted, q),
      },
      {
        name: `s_${k}`,
        symbol: `s_{${k}}`,
        remark: k === built ? 'This completes $a b_1$.' : `The sum so far, modulo ${q}.`,
        formula: `${starts ? '0' : `s_{${i}}`} ${coefficient < 0 ? '-' : '+'} ${size} r_{${k}}`,
        ...centring(added, sum, q),
      },
    ];
  });
  return {
    givens: [
      given('a', polynomial(a), 'The dense operand.'),
      ...factors.map((factor, i) => given(`b_${i + 1}`, polynomial(factor), 'A sparse factor.')),
    ],
    moves: [
      [dense],
      ...additions,
      resultMove(product, terms.length > built ? `s_${terms.length}` : `[0] * len(a)`),
    ],
  };
}

/** The product that the figure has open, up to the step at `position`. */
export function productWorking(product: Product, title: string, position: number): Working {
  const { trace } = product;
  const about = 'The product is worked as far as the figure has gone.';
  if (trace.algorithm === 'product-form') {
    const { givens, moves } = productFormOf(product, trace);
    return { title, about, givens, steps: movesUpTo(moves, position, trace.n) };
  }
  const node = trace.nodes.at(-1)!;
  const { givens, moves } = nodeCalculation(trace, node, position);
  if (trace.path.length === 0) moves.push([foldMove(trace)], resultMove(product, 'folded'));
  const small = ' The small products are done directly here. Each has a working of its own.';
  return {
    title,
    about: node.children.length > 0 ? about + small : about,
    givens,
    steps: movesUpTo(moves, position, node.b.length),
  };
}
