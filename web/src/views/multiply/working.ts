// The workings of the view's smaller figures.
import type { HybridProduct } from 'ntru-playground/teach';
import { algorithmNames } from '../../figures/product/names.ts';
import { foldCode, operandsOf } from '../../figures/product/working/working.ts';
import { given, polynomial, type Derived, type Working } from '../../shared/working/working.ts';
import { firstAhead, measures, type Measure } from './measures.ts';
import type { Api, Lane, LostBits } from './worker.ts';

const tex = String.raw;

type From<Method extends keyof Api> = Awaited<ReturnType<Api[Method]>>;

export function lostBitsWorking(data: LostBits): Working {
  const { ring, a, b, points, bits, position, divisions, exact, lossy } = data;
  const size = Math.ceil(ring.n / 4);
  const reduced = (limbs: string): string =>
    `[c % ${2 ** bits} for c in ${foldCode(`shifted_sum(${limbs}, ${size})[:${2 * ring.n - 1}]`, ring)}]`;
  const step = (name: string, remark: string, code: string, formula?: string): Derived => ({
    ...{ name, remark, code, formula },
  });
  const evaluated = (name: string): Derived =>
    step(
      name.toUpperCase(),
      `Cut $${name}$ into 4 limbs, and evaluate them at each point $t$.`,
      `[weighted_sum(powers_at(t, 4), limbs_of(${name}, 4)) for t in points]`,
      tex`\left(\sum_k ${name}_{[k]} t^k\right)_t`,
    );
  const words = divisions.flatMap(({ limb, divisor, numerator, quotient, exactQuotient }) => [
    {
      name: `s_${limb}`,
      remark: `Coefficient ${position} of the sum for limb ${limb}, in a 16-bit word.`,
      code: `S[${limb}][${position}] % 2**16`,
      value: numerator,
    },
    {
      name: `word_${limb}`,
      symbol: `w_${limb}`,
      remark: `That word divided by ${divisor}, by a shift and a multiplication.`,
      code: `divide_word(s_${limb}, ${divisor})`,
      value: quotient,
    },
    {
      name: `right_${limb}`,
      symbol: `e_${limb}`,
      remark: 'The low 16 bits of the exact quotient.',
      code: `C[${limb}][${position}] % 2**16`,
      value: exactQuotient,
    },
  ]);
  return {
    title: `Toom-4 in 16-bit words, modulo $2^{${bits}}$`,
    about: 'The product is interpolated twice: exactly, and with only 16 bits of each sum.',
    givens: [...operandsOf({ a, b }), given('points', points, 'The points.')],
    steps: [
      evaluated('a'),
      evaluated('b'),
      step('V', 'Multiply the values.', '[schoolbook(s, t) for s, t in zip(A, B)]', '(A_t B_t)_t'),
      step(
        'W',
        'The inverse Vandermonde matrix. Row $k$ ends with a divisor $d_k$.',
        'interpolation(points)',
      ),
      step(
        'S',
        'The sums of the interpolation.',
        '[weighted_sum(row[:-1], V) for row in W]',
        'W V',
      ),
      step(
        'C',
        'The exact limbs.',
        '[[c // row[-1] for c in s] for s, row in zip(S, W)]',
        '(S_k / d_k)_k',
      ),
      step(
        'words',
        'The limbs from 16-bit words.',
        '[[divide_word(c % 2**16, row[-1]) for c in s] for s, row in zip(S, W)]',
        tex`((S_k \bmod 2^{16}) / d_k)_k`,
      ),
      ...words,
      { ...step('exact', 'The exact limbs, added up and reduced.', reduced('C')), value: exact },
      { ...step('lossy', 'The same from the 16-bit limbs.', reduced('words')), value: lossy },
    ],
  };
}

export function packingWorking(
  [a, b, bits]: Parameters<Api['packed']>,
  { product, exact, trace }: From<'packed'>,
): Working {
  const word = (name: string, value: bigint): Derived => ({
    name: name.toUpperCase(),
    remark: `Pack $${name}$ into one integer.`,
    formula: `${name}(2^{${bits}})`,
    code: `from_digits(${name}, 2**bits)`,
    value,
  });
  return {
    title: 'A product of polynomials from one product of integers',
    about: 'The result is right if every coefficient of the product fits its room.',
    givens: [...operandsOf({ a, b }), given('bits', bits, 'The room for each coefficient.')],
    steps: [
      word('a', trace.left),
      word('b', trace.right),
      {
        name: 'C',
        remark: 'One multiplication.',
        formula: 'A B',
        code: 'A * B',
        value: trace.whole,
      },
      {
        name: 'read',
        remark: `Read its digits in base $2^{${bits}}$ as coefficients.`,
        code: `to_digits(C, 2**bits, ${product.length})`,
        value: polynomial(product),
      },
      {
        name: 'exact',
        remark: 'The true product, to compare.',
        formula: 'a b',
        code: 'schoolbook(a, b)',
        value: polynomial(exact),
      },
    ],
  };
}

interface Loads {
  n: number;
  d: number;
  sides: number[];
  /** The blocks for each of `sides`. */
  traces: HybridProduct['trace'][];
  position: number;
}

export function loadsWorking({ n, d, sides, traces, position }: Loads): Working {
  const done = traces[sides.indexOf(d)]!.slice(0, position + 1);
  return {
    title: `Hybrid multiplication in blocks of ${d} by ${d}`,
    about: 'A block loads $d$ coefficients of each operand, and multiplies each pair.',
    givens: [
      given('n', n, 'The coefficients in each operand.'),
      given('d', d, 'The side of a block.'),
      given('k', done.length, 'The blocks done so far.'),
    ],
    steps: [
      {
        name: 'blocks',
        remark:
          'Each row says where a block starts in $a$ and in $b$. They go diagonal by diagonal.',
        code: 'hybrid_blocks(n, d)[:k]',
        value: done.map(({ i, j }) => [i, j]),
      },
      {
        name: 'multiplications',
        remark: 'The multiplications so far.',
        formula: 'k d^2',
        code: 'len(blocks) * d**2',
        value: done.length * d * d,
      },
      {
        name: 'loads',
        remark: 'The loads so far.',
        formula: '2 k d',
        code: '2 * len(blocks) * d',
        value: done.at(-1)!.loads,
      },
      {
        name: 'all_loads',
        remark: `The loads of the whole product, for the sides $s = ${sides.join(', ')}$.`,
        formula: '2 s (n / s)^2',
        code: `[2 * s * len(hybrid_blocks(n, s)) for s in [${sides.join(', ')}]]`,
        value: traces.map((blocks) => blocks.at(-1)!.loads),
      },
    ],
  };
}

/** Positions 0 to 16 clear that many bits, and the next one shifts. */
export function montgomeryWorking(
  [x, q]: Parameters<Api['montgomery']>,
  { result, residues, trace }: From<'montgomery'>,
  position: number,
): Working {
  const cleared = Math.min(position, 16);
  const { m, multiple, sum } = trace.steps[cleared]!;
  const step = (name: string, remark: string, formula: string, code: string, value: number) => ({
    ...{ name, remark, formula, code, value },
  });
  const ending = [
    step('r', 'Drop the 16 zeros.', 's / 2^{16}', 's >> 16', result),
    step('residue', 'To check, reduce $z$.', tex`z \bmod q`, 'z % q', residues[0]!),
    step(
      'back',
      'The result times $2^{16}$ agrees.',
      tex`2^{16} r \bmod q`,
      '2**16 * r % q',
      residues[1]!,
    ),
  ];
  return {
    title: `Montgomery reduction modulo ${q}`,
    about:
      'Adding a multiple of $q$ clears the low bits of a product, and a shift then shortens it.',
    givens: [given('z', x, 'The product to reduce.'), given('q', q, 'The modulus, which is odd.')],
    steps: [
      step(
        'c',
        'A constant, worked out once.',
        tex`-1/q \bmod 2^{16}`,
        'reciprocal(-q, 2**16)',
        trace.factor,
      ),
      step(
        'm',
        `The multiplier that clears ${cleared} of the low bits.`,
        tex`c z \bmod 2^{${cleared}}`,
        `c * z % 2**${cleared}`,
        m,
      ),
      step('multiple', 'This changes nothing modulo $q$.', 'm q', 'm * q', multiple),
      step('s', 'In the sum, those bits are zeros.', 'z + m q', 'z + multiple', sum),
      ...(position > cleared ? ending : []),
    ],
  };
}

/** Schoolbook is the first of `lanes`. */
export function raceWorking(lanes: Lane[], measure: Measure, relative: boolean): Working {
  const { of, label } = measures[measure];
  const schoolbook = lanes[0]!;
  const nameOf = ({ algorithm }: Lane): string => `${algorithm.replace('-', '_')}_cost`;
  const wordsFor = ({ algorithm }: Lane): string => algorithmNames[algorithm];
  const overtaking = (lane: Lane, rival: Lane): Derived => ({
    name: `${lane.algorithm}_beats_${rival.algorithm}`.replaceAll('-', '_'),
    symbol: 'n',
    remark: `The size from which ${wordsFor(lane)} stays ahead of ${wordsFor(rival)}, or 0 if there is none.`,
    code: `first_ahead(sizes, ${nameOf(lane)}, ${nameOf(rival)})`,
    value: firstAhead(lane, rival, measure)?.n ?? 0,
  });
  const ratio = (lane: Lane): Derived => ({
    name: nameOf(lane).replace('cost', 'ratio'),
    remark: `The cost of ${wordsFor(lane)}, divided by that of Schoolbook.`,
    code: `[c / s for c, s in zip(${nameOf(lane)}, schoolbook_cost)]`,
    value: lane.runs.map((run, i) => of(run) / of(schoolbook.runs[i]!)),
  });
  const counted = measure === 'operations' ? 'multiplications and additions' : label.toLowerCase();
  return {
    title: 'Where each method of multiplying overtakes',
    about:
      measure === 'time'
        ? 'The costs are microseconds that were measured in this browser, so they are givens.'
        : `The costs are the ${counted} that each method counted as it ran, so they are givens.`,
    givens: [
      given(
        'sizes',
        schoolbook.runs.map(({ n }) => n),
        'The numbers of coefficients.',
      ),
      ...lanes.map((lane) =>
        given(nameOf(lane), lane.runs.map(of), `${wordsFor(lane)}, at each size.`),
      ),
    ],
    steps: lanes
      .slice(1)
      .flatMap((lane, above) => [
        ...(relative ? [ratio(lane)] : []),
        overtaking(lane, schoolbook),
        ...(above > 0 ? [overtaking(lane, lanes[above]!)] : []),
      ]),
  };
}
