// ntru-playground/lab: attacks on toy keys, and estimates for real ones.
import {
  recoverKey,
  searchKey,
  type Key,
  type KeySearch,
  type RecoverKeyOptions,
  type SearchKeyOptions,
} from './attacks.ts';
import { loadBindings } from './bindings.ts';
import { estimateSecurity, type SecurityEstimate, type SecurityOptions } from './estimates.ts';
import { failureRate, type FailureOptions, type FailureRate } from './failures.ts';
import {
  factorDegrees,
  searchParameters,
  type FactorOptions,
  type FoundParameters,
  type SearchParametersOptions,
} from './parameters.ts';

export { labLimits } from './limits.ts';
export type {
  Key,
  KeySearch,
  PublicValues,
  RecoverKeyOptions,
  ReductionProgress,
  SearchKeyOptions,
} from './attacks.ts';
export type { SecurityEstimate, SecurityOptions } from './estimates.ts';
export type { FailureOptions, FailureRate } from './failures.ts';
export type {
  FactorOptions,
  FoundParameters,
  SearchParametersOptions,
  SearchProgress,
} from './parameters.ts';

/** Every method blocks until it is done, so a page should call them in a worker. */
export interface Lab {
  /** A short, invertible f and a short g with f·h = scale·g, by LLL and then BKZ, or null. */
  recoverKey(options: RecoverKeyOptions): Key | null;
  /** Looks for a ternary key by guessing, and counts the work. */
  searchKey(options: SearchKeyOptions): KeySearch;
  /** The distribution of a coefficient in decryption, and the chance that it wraps. */
  failureRate(options: FailureOptions): FailureRate;
  /** The cost of three attacks on the key. */
  estimateSecurity(options: SecurityOptions): SecurityEstimate;
  /** The Streamlined NTRU Prime parameter sets in a range of p and q. */
  searchParameters(options: SearchParametersOptions): FoundParameters[];
  /** The degrees of the irreducible factors of a ring's modulus, smallest first. */
  factorDegrees(options: FactorOptions): number[];
}

export async function loadLab(): Promise<Lab> {
  await loadBindings();
  return { recoverKey, searchKey, failureRate, estimateSecurity, searchParameters, factorDegrees };
}
