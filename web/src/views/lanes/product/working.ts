// One working for each stage of the vector product, on the registers that the figure has open.
import type { LaneProduct } from 'ntru-playground/teach';
import { sumTex } from '../../../shared/algebra/notation.ts';
import { given, type Derived, type Working } from '../../../shared/working/working.ts';
import { agreement } from '../working.ts';
import { isDividedBy3, joinWires, splitWires, type Wire } from './recipes.ts';

const tex = String.raw;

type Trace = LaneProduct['trace'];

/** Register number `register` of a piece, where a register has `lanes` lanes. */
export interface Opened {
  register: number;
  lanes: number;
}

const TRACED = 'The given registers were traced in the kernel, and a lane wraps round at $2^{16}$.';

const open = (values: ArrayLike<number>, { register, lanes }: Opened, from = 0): number[] =>
  Array.from({ length: lanes }, (_, lane) => values[from + register * lanes + lane]!);

function mixture(wires: Wire[], letter: string, count: number): { formula: string; code: string } {
  const weights = Array.from(
    { length: count },
    (_, k) => wires.find(({ source }) => source === k)?.weight ?? 0,
  );
  const [used, rows] = [
    wires.map(({ weight }) => weight),
    wires.map(({ source }) => `${letter}[${source}]`),
  ];
  return {
    formula: sumTex(weights, (k) => `${letter}_{${k}}`),
    code: `weighted_sum([${used.join(', ')}], [${rows.join(', ')}])`,
  };
}

export function splitWorking(
  { v, size, products }: Trace,
  opened: Opened,
  current: number,
): Working {
  const pieces = joinWires.map((_, k) => open(v, opened, k * size));
  return {
    title: 'Splitting an operand into sums of its pieces',
    about: `Each small product takes one sum. ${TRACED}`,
    givens: [given('v', pieces, `Row $k$ is $v_k$, register ${opened.register} of piece $k$.`)],
    steps: splitWires.slice(0, current + 1).map((wires, k) => {
      const { formula, code } = mixture(wires, 'v', pieces.length);
      const third = isDividedBy3(k);
      return {
        name: `s_${k}`,
        symbol: `s_{${k}}`,
        remark: `For product ${k}.${third ? ' In a lane, dividing by 3 is multiplying by $-21845$.' : ''}`,
        formula: third ? `(${formula}) / 3` : formula,
        code: `wrapped(${third ? `[-21845 * z for z in ${code}]` : code})`,
        value: open(products[k]!.v, opened),
      };
    }),
  };
}

const ROUNDS = [
  ['shuffle_ones', 'Interleave neighbouring registers, one lane at a time.'],
  ['shuffle_pairs', 'Mix registers that lie 2 apart, two lanes at a time.'],
  ['shuffle_fours', 'Interleave registers that lie 4 apart, four lanes at a time.'],
] as const;

/** `states` are the eight registers at the start and after each round. */
export function transpositionWorking(states: Int16Array[], lanes: number, round: number): Working {
  const registersOf = (state: Int16Array): number[][] =>
    Array.from({ length: 8 }, (_, register) => open(state, { register, lanes }));
  const rounds = ROUNDS.slice(0, round).map(([routine, remark], k) => ({
    name: `X_${k + 1}`,
    remark,
    code: `${routine}(X_${k})`,
    value: registersOf(states[k + 1]!),
  }));
  const aim = {
    name: 'aim',
    remark: 'The three rounds will bring column 0 into the first 8 lanes of register 0.',
    code: '[row[0] for row in X_0]',
    value: states.at(-1)!.slice(0, 8),
  };
  return {
    title: 'Transposing eight registers',
    about: 'Three rounds of shuffles turn the rows of each 8 by 8 square into its columns.',
    givens: [
      given('X_0', registersOf(states[0]!), 'Each row is a register, traced in the kernel.'),
    ],
    steps: [aim, ...rounds],
  };
}

export function leafWorking({ leaf }: Trace, term: number): Working {
  const { multiply, accumulate } = leaf.terms[term]!;
  const sign = accumulate.kind === 'add' ? '+' : '-';
  return {
    title: `Term ${term + 1} of a base case, in every lane`,
    about: `Each lane works on a small product of its own. ${TRACED}`,
    givens: [
      given('h', multiply.a, 'An entry of each lane’s matrix.'),
      given('v', multiply.b, 'An entry of each lane’s vector.'),
      given('s', accumulate.a, 'The sum so far.'),
    ],
    steps: [
      {
        name: 't',
        remark: 'One instruction multiplies, lane by lane.',
        formula: tex`h \circ v`,
        code: 'wrapped([a * b for a, b in zip(h, v)])',
        value: multiply.result,
      },
      {
        name: 's_new',
        remark: 'Another takes the term into the sum.',
        formula: `s ${sign} t`,
        code: `wrapped([a ${sign} b for a, b in zip(s, t)])`,
        value: accumulate.result,
      },
    ],
  };
}

export function joinWorking(
  { joined, size, products }: Trace,
  opened: Opened,
  current: number,
): Working {
  const results = products.map(({ result }) => open(result, opened));
  return {
    title: 'Joining the small results into the pieces of the answer',
    about: TRACED,
    givens: [given('r', results, `Row $k$ is $r_k$, register ${opened.register} of result $k$.`)],
    steps: joinWires.slice(0, current + 1).map((wires, k): Derived => {
      const { formula, code } = mixture(wires, 'r', results.length);
      const value = open(joined, opened, k * size);
      return { name: `c_${k}`, remark: `Piece ${k}.`, formula, code: `wrapped(${code})`, value };
    }),
  };
}

export function finishWorking(
  { product, trace }: LaneProduct,
  { q, shipped }: { q: number; shipped: number[] },
  opened: Opened,
): Working {
  const [traced, key] = [open(product, opened), open(shipped, opened)];
  return {
    title: `Finishing the product modulo ${q}`,
    about: `The two three-way splits left the pieces 4 times too large. ${TRACED}`,
    givens: [
      given('c', open(trace.joined, opened), `Register ${opened.register} of piece 0.`),
      given('shipped', key, 'The same places of the public key that the shipped module made.'),
    ],
    steps: [
      {
        name: 'h',
        remark: 'Shift by two bits, and mask.',
        formula: tex`c / 4 \bmod ${q}`,
        code: `[(z >> 2) & ${q - 1} for z in c]`,
        value: traced,
      },
      agreement('h', traced, key),
    ],
  };
}
