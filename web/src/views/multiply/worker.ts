import {
  loadTeaching,
  type MultiplyAlgorithm,
  type MultiplyOptions,
  type Product,
  type TimeProductOptions,
  type ProductTiming,
  type Ring,
  type SchemeEntry,
  type Teaching,
} from 'ntru-playground/teach';
import { originOf, ringOfEntry, type Origin } from '../../shared/algebra/origin.ts';
import { randomPolynomial, sparsePolynomial } from '../../shared/algebra/random-polynomial.ts';
import type { EntryReference } from '../../shared/scheme/entry-reference.ts';
import { resolveEntry } from '../../shared/scheme/resolve-entry.ts';
import { reportProgress, serve } from '../../shared/worker/serve.ts';

/** Whatever is not given comes from the seed. */
export interface TypedOperands extends Ring {
  seed: string;
  a?: number[];
  b?: number[];
  factors: (number[] | undefined)[];
}
export type Operands = TypedOperands | EntryReference;

export interface LostBits {
  bits: number;
  position: number;
  /** 16-bit words. */
  divisions: Record<'limb' | 'divisor' | 'numerator' | 'quotient' | 'exactQuotient', number>[];
  exact: number[];
  lossy: number[];
}

export interface Lane {
  algorithm: TimeProductOptions['algorithm'];
  runs: (ProductTiming & { n: number })[];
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

const loading = loadTeaching();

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
    const teaching = await loading;
    const { entry, ...options } = optionsFor(teaching, operands, algorithm);
    const product = teaching.multiply({ ...options, path });
    return {
      product,
      origin: entry && originOf(operands as EntryReference, entry, product.product),
    };
  },

  /** Toom-4 modulo 2^bits, exactly and in 16-bit words, at the position where most limbs differ. */
  async lostBits(operands: Operands, bits: number): Promise<LostBits> {
    const teaching = await loading;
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
    return {
      bits,
      position,
      divisions: divisionsAt(position),
      exact: exact.product,
      lossy: lossy.product,
    };
  },

  /** The methods take turns at each size, so that a busy moment slows them alike. */
  async race(): Promise<Lane[]> {
    const teaching = await loading;
    const lanes: Lane[] = RACERS.map((algorithm) => ({ algorithm, runs: [] }));
    for (const algorithm of RACERS) teaching.timeProduct({ algorithm, n: 256 });
    for (const [i, n] of RACE_SIZES.entries()) {
      reportProgress({ fraction: i / RACE_SIZES.length, label: `Racing at n = ${n}…` });
      for (const { algorithm, runs } of lanes)
        runs.push({ n, ...teaching.timeProduct({ algorithm, n }) });
    }
    return lanes;
  },
};

export type Api = typeof api;
serve(api);
