import { checkInteger } from '../arguments.ts';
import { checkRing, rust } from './bindings.ts';
import { labLimits } from './limits.ts';

export interface FailureOptions {
  /** 'cyclic' lifts 3·r·g + f·m, as textbook NTRU does, and 'prime' lifts 3·f·m + g·r. */
  ring: 'cyclic' | 'prime';
  n: number;
  q: number;
  /** The number of nonzero coefficients in f and in r. m is uniformly ternary. */
  weight: number;
  /** The same for g in the cyclic ring, by default `weight`. In the prime ring g is uniform. */
  gWeight?: number;
}

export interface FailureRate {
  /** No coefficient is larger in size, so nothing can fail once q > 2·bound. */
  bound: number;
  /** The chance of each value from -bound to bound. Chances below 1e-150 count as 0. */
  distribution: number[];
  /** The chance that a coefficient falls outside (-q/2, q/2]. */
  perCoefficient: number;
  /** The union bound on the chance that any of the n does. */
  perMessage: number;
}

export function failureRate(options: FailureOptions): FailureRate {
  const { ring, n, q, weight, gWeight = weight } = options;
  checkRing(ring);
  checkInteger('n', n, 2, labLimits.n);
  checkInteger('q', q, 2, labLimits.q);
  checkInteger('weight', weight, 1, n);
  checkInteger('gWeight', gWeight, 1, n);

  const distribution = Array.from(
    ring === 'cyclic'
      ? rust.cyclicCoefficient(n, weight, gWeight, weight)
      : rust.primeCoefficient(n, weight, weight),
  );
  const bound = (distribution.length - 1) / 2;
  const perCoefficient = distribution
    .filter((_, i) => i - bound > q / 2 || i - bound <= -q / 2)
    .reduce((sum, chance) => sum + chance, 0);
  return { bound, distribution, perCoefficient, perMessage: Math.min(1, n * perCoefficient) };
}
