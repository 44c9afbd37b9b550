// What the two charts of an attacker's effort draw.
import type { GuessResult } from 'ntru-playground/lab';
import { toyWeight } from '../../shared/lab/toy-scheme.ts';

/** Browsers round their clocks, and a logarithmic axis has no place for zero. */
export const LEAST_SECONDS = 0.001;

export interface Race {
  n: number;
  h: number[];
  halves: GuessResult;
  whole: GuessResult;
}

/** The number of ternary polynomials with the weight of f. */
export function candidates(n: number): number {
  let count = 1;
  for (let i = 0; i < toyWeight(n); i++) count = (count * 2 * (n - i)) / (i + 1);
  return count;
}
