import type {
  HybridProduct,
  MontgomeryReduction,
  PackedProduct,
  MultiplyAlgorithm,
  MultiplyOptions,
  Product,
  Ring,
  SchemeEntry,
  Teaching,
} from 'ntru-playground/teach';
import { originOf, ringOfEntry, type Origin } from '../../shared/algebra/origin.ts';
import { randomPolynomial, sparsePolynomial } from '../../shared/algebra/random-polynomial.ts';
import type { EntryReference } from '../../shared/scheme/entry-reference.ts';
import { resolveEntry } from '../../shared/scheme/resolve-entry.ts';
import { reportProgress, serve } from '../../shared/worker/serve.ts';
import { getTeaching } from '../../shared/worker/teaching.ts';

/** Whatever is not given comes from the seed. */
export interface TypedOperands extends Ring {
  seed: string;
  a?: number[];
  b?: number[];
  factors: (number[] | undefined)[];
}
export type Operands = TypedOperands | EntryReference;

export interface LostBits extends Record<'a' | 'b', ArrayLike<number>> {
  ring: Ring;
  points: number[];
  bits: number;
  position: number;
  /** 16-bit words. */
  divisions: Record<'limb' | 'divisor' | 'numerator' | 'quotient' | 'exactQuotient', number>[];
  exact: number[];
  lossy: number[];
}

export interface Run {
  n: number;
  multiplications: number;
  additions: number;
  microseconds?: number;
}

export interface Lane {
  algorithm: MultiplyAlgorithm;
  runs: Run[];
}

/** The products that are left after some levels of a recursion. */
export interface Level {
  count: number;
  length: number;
}

const RACE_SIZES = [4, 8, 16, 24, 32, 48, 64, 96, 128, 192, 256, 384, 512, 761, 1024, 1500];
const RACERS = [
  'schoolbook',
  'karatsuba',
  'refined-karatsuba',
  'toeplitz',
  'toom3',
  'toom4',
  'ntt',
] as const;

function optionsFor(
  teaching: Teaching,
  operands: Operands,
  algorithm: MultiplyAlgorithm,
): MultiplyOptions & { entry?: SchemeEntry } {
  if ('set' in operands) {
    const entry = resolveEntry(teaching, operands, 'product');
    const [a, b] = entry.operands.map(({ value }) => value);
    return { ...ringOfEntry(entry), a: a!, b, algorithm, entry };
  }
  const { ring, n, q, seed, a = randomPolynomial(seed, 'a', n, q), b } = operands;
  const common = { ring, n, q, a, algorithm };
  if (algorithm !== 'product-form') return { ...common, b: b ?? randomPolynomial(seed, 'b', n, 3) };
  // About the weight at which b1·b2 + b3 fills a fifth of the places.
  const weight = Math.max(2, Math.round(Math.sqrt(n / 5)));
  const factors = operands.factors.map(
    (factor, i) => factor ?? sparsePolynomial(seed, `b${i + 1}`, n, weight),
  );
  return { ...common, factors };
}

/** Counts a product whose b1·b2 has about as many terms as a random ternary polynomial. */
function countProductForm(teaching: Teaching, n: number): Run {
  const weight = Math.round(Math.sqrt((2 * n) / 3));
  const factors = ['b1', 'b2', 'b3'].map((name) => sparsePolynomial('race', name, n, weight));
  const a = randomPolynomial('race', 'a', n, 3);
  const options = { ring: 'cyclic', n, q: 2048, a, factors, algorithm: 'product-form' } as const;
  const { multiplications, additions } = teaching.multiply(options).trace.cost;
  return { n, multiplications, additions };
}

/** Opens as much of `path` as this product has. A link may ask for more. */
function deepest(teaching: Teaching, options: MultiplyOptions, path: number[]): Product {
  try {
    return teaching.multiply({ ...options, path });
  } catch (error) {
    if (path.length === 0 || !(error instanceof RangeError)) throw error;
    return deepest(teaching, options, path.slice(0, -1));
  }
}

function toomOf({ trace }: Product) {
  const node = trace.algorithm === 'product-form' ? undefined : trace.nodes[0];
  if (node?.kind !== 'toom') throw new Error('The trace is not that of Toom-Cook.');
  return node;
}

const api = {
  async multiply(
    operands: Operands,
    algorithm: MultiplyAlgorithm,
    path: number[],
  ): Promise<{ product: Product; origin?: Origin }> {
    const teaching = await getTeaching();
    const { entry, ...options } = optionsFor(teaching, operands, algorithm);
    const product = deepest(teaching, options, path);
    return {
      product,
      origin: entry && originOf(operands as EntryReference, entry, product.product),
    };
  },

  /** Toom-4 modulo 2^bits, exactly and in 16-bit words, at the position where most limbs differ. */
  async lostBits(operands: Operands, bits: number): Promise<LostBits> {
    const teaching = await getTeaching();
    const options = { ...optionsFor(teaching, operands, 'toom4'), q: 2 ** bits };
    const exact = teaching.multiply(options);
    const lossy = teaching.multiply({ ...options, algorithm: 'toom4-16bit' });
    const [right, words] = [toomOf(exact), toomOf(lossy)];
    const divisionsAt = (position: number): LostBits['divisions'] =>
      words.divisors
        .map((divisor, limb) => ({
          limb,
          divisor,
          numerator: words.numerators[limb]![position]!,
          quotient: words.limbs[limb]![position]!,
          exactQuotient: right.limbs[limb]![position]! & 0xffff,
        }))
        .filter(({ divisor }) => divisor > 1);
    const damage = Array.from(
      words.limbs[0]!,
      (_, i) => divisionsAt(i).filter((word) => word.quotient !== word.exactQuotient).length,
    );
    const position = damage.indexOf(Math.max(...damage));
    const { ring, n, q } = options;
    return {
      ...{ ring: { ring, n, q }, a: words.a, b: words.b, points: words.points },
      bits,
      position,
      divisions: divisionsAt(position),
      exact: exact.product,
      lossy: lossy.product,
    };
  },

  /** The whole product first. */
  async levels(algorithm: MultiplyAlgorithm, n: number): Promise<Level[]> {
    const teaching = await getTeaching();
    const options = { ring: 'cyclic', n, q: 2, a: [1], b: [1], algorithm } as const;
    const { trace } = deepest(teaching, options, Array<number>(Math.ceil(Math.log2(n))).fill(0));
    if (trace.algorithm === 'product-form') throw new Error('Product form has no recursion.');
    return trace.nodes.map(({ b }, depth) => ({
      count: trace.nodes.slice(0, depth).reduce((count, node) => count * node.children.length, 1),
      length: b.length,
    }));
  },

  async packed(
    a: number[],
    b: number[],
    bits: number,
  ): Promise<PackedProduct & { exact: number[] }> {
    const teaching = await getTeaching();
    const n = a.length;
    // Nothing wraps in so large a ring.
    const { product } = teaching.multiply({ ring: 'cyclic', n: 2 * n - 1, q: 2 ** 16, a, b });
    return { ...teaching.multiplyPacked({ n, a, b, bits }), exact: product };
  },

  /** The blocks for each side. Their order and their loads are the same for any operands. */
  async blocks(n: number, sides: number[]): Promise<HybridProduct['trace'][]> {
    const teaching = await getTeaching();
    return sides.map((d) => teaching.multiplyHybrid({ n, d, a: [], b: [] }).trace);
  },

  /** `residues` are x and the result times 2^16, each modulo q. */
  async montgomery(x: number, q: number): Promise<MontgomeryReduction & { residues: number[] }> {
    const teaching = await getTeaching();
    const reduction = teaching.reduceMontgomery({ x, q });
    const a = [x, reduction.result * 2 ** 16];
    return { ...reduction, residues: teaching.add({ ring: 'cyclic', n: 2, q, a, b: [] }) };
  },

  /** The methods take turns at each size, so that a busy moment slows them alike. */
  async race(): Promise<Lane[]> {
    const teaching = await getTeaching();
    const lanes = RACERS.map((algorithm) => ({ algorithm, runs: [] as Run[] }));
    // The engine optimises a function only once it has run for a while.
    for (const algorithm of RACERS) teaching.timeProduct({ algorithm, n: 256 });
    for (const [i, n] of RACE_SIZES.entries()) {
      reportProgress({ fraction: i / RACE_SIZES.length, label: `Racing at n = ${n}…` });
      for (const { algorithm, runs } of lanes)
        runs.push({ n, ...teaching.timeProduct({ algorithm, n }) });
    }
    const runs = RACE_SIZES.map((n) => countProductForm(teaching, n));
    return [...lanes, { algorithm: 'product-form', runs }];
  },
};

export type Api = typeof api;
serve(api);
