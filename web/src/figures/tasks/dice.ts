// The random choices of a task. Sheets that were handed out depend on every detail of this file.
import { fixedWeight, words, type Random } from '../../shared/algebra/sampling.ts';

export interface Dice {
  /** `count` whole numbers from `least` to `most`. */
  between(least: number, most: number, count: number): number[];
  /** n coefficients. The number of them that are ±1 is one of `weights`, and the rest are 0. */
  ternary(n: number, weights: number[]): number[];
}

export function diceOf(random: Random): Dice {
  return {
    between: (least, most, count) =>
      words(random, count).map((word) => least + (word % (most - least + 1))),
    ternary: (n, weights) =>
      fixedWeight(random, n, weights[words(random, 1)[0]! % weights.length]!),
  };
}

export const weightOf = (a: number[]): number => a.filter(Boolean).length;
