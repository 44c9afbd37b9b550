import { checkKeyParameters } from './arguments.ts';
import { rust } from './bindings.ts';
import type { KeyParameters } from './sizes.ts';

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

/**
 * The cyclic ring lifts 3·r·g + f·m, as textbook NTRU does. The prime ring lifts 3·f·m + g·r, for a
 * uniform g. In both, r has the weight of f and m is uniformly ternary.
 */
export function failureRate(options: KeyParameters): FailureRate {
  const { ring, n, q, weight, gWeight } = checkKeyParameters(options);
  const distribution = Array.from(
    ring === rust.Ring.Cyclic
      ? rust.cyclicCoefficient(n, weight, gWeight, weight)
      : rust.primeCoefficient(n, weight, weight),
  );
  const bound = (distribution.length - 1) / 2;
  const perCoefficient = distribution
    .filter((_, i) => i - bound > q / 2 || i - bound <= -q / 2)
    .reduce((sum, chance) => sum + chance, 0);
  return { bound, distribution, perCoefficient, perMessage: Math.min(1, n * perCoefficient) };
}
