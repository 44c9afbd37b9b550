import { checkInteger } from '../arguments.ts';
import { leastPrimeFactor } from '../teach/arguments.ts';
import { checkRing, rust } from './bindings.ts';
import { estimateSecurity } from './estimates.ts';
import { labLimits } from './limits.ts';

/** The least and the greatest value, both included. */
export type Interval = readonly [from: number, to: number];

export interface FoundParameters {
  p: number;
  q: number;
  /** Half the weight of f: as large as Theorem 2.1 allows, up to p/3. */
  t: number;
  /** The cheaper of the meet-in-the-middle and the hybrid attack. */
  securityBits: number;
  keyBits: number;
}

export interface SearchProgress {
  /** Pairs (p, q) tested so far. */
  tested: number;
  total: number;
  found: FoundParameters[];
}

export interface SearchParametersOptions {
  p: Interval;
  q: Interval;
  /** Weaker sets are left out. The default is 0. */
  minBits?: number;
  onProgress?: (progress: SearchProgress) => void;
}

export interface FactorOptions {
  /** x^n - 1, x^n - x - 1 or x^n + 1. */
  ring: 'cyclic' | 'prime' | 'negacyclic';
  n: number;
  /** A prime. */
  q: number;
}

/** Theorem 2.1 needs q >= 32 t + 1, with t >= 1. */
const leastQ = 33;

function oddPrimes(name: string, interval: Interval, largest: number): number[] {
  if (!Array.isArray(interval) || interval.length !== 2) {
    throw new TypeError(`${name} must be a range, [from, to].`);
  }
  const from = checkInteger(`The least ${name}`, interval[0], 0, largest);
  const to = checkInteger(`The greatest ${name}`, interval[1], from, largest);
  return Array.from({ length: to - from + 1 }, (_, i) => from + i).filter(
    (value) => value > 2 && leastPrimeFactor(value) === value,
  );
}

function rate(p: number, q: number): FoundParameters {
  const t = Math.min(Math.floor((q - 1) / 32), Math.floor(p / 3));
  const { meetInTheMiddle, hybrid } = estimateSecurity({ ring: 'prime', n: p, q, weight: 2 * t });
  const securityBits = Math.min(meetInTheMiddle.bits, hybrid?.bits ?? Infinity);
  return { p, q, t, securityBits, keyBits: Math.ceil(p * Math.log2(q)) };
}

/** Algorithm 1 of the NTRU Prime paper. */
export function searchParameters(options: SearchParametersOptions): FoundParameters[] {
  const { minBits = 0, onProgress } = options;
  const degrees = oddPrimes('p', options.p, labLimits.n);
  const moduli = oddPrimes('q', options.q, labLimits.q).filter((q) => q >= leastQ);
  checkInteger('minBits', minBits, 0, Number.MAX_SAFE_INTEGER);

  const candidates = degrees.map((p) => [p, moduli.filter((q) => q > p)] as const);
  const total = candidates.reduce((sum, [, above]) => sum + above.length, 0);
  const found: FoundParameters[] = [];
  let tested = 0;
  for (const [p, above] of candidates) {
    for (const q of above) {
      const set = rust.isIrreducible(p, q) && rate(p, q);
      if (set && set.securityBits >= minBits) found.push(set);
      if (++tested % 32 === 0 || tested === total)
        onProgress?.({ tested, total, found: [...found] });
    }
  }
  return found;
}

export function factorDegrees({ ring, n, q }: FactorOptions): number[] {
  const shape = checkRing(ring, ['cyclic', 'prime', 'negacyclic']);
  checkInteger('n', n, 2, labLimits.n);
  const factor = leastPrimeFactor(checkInteger('q', q, 2, labLimits.q));
  if (factor < q) throw new RangeError(`q must be a prime, but ${q} is a multiple of ${factor}.`);
  return [...rust.factorDegrees(shape, n, q)];
}
