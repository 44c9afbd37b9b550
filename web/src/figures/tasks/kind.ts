// What a kind of task must say: how to draw its numbers, and how each line follows from earlier ones.
import type { Teaching } from 'ntru-playground/teach';
import type { Arithmetic, Ring } from './arithmetic.ts';
import type { Dice } from './dice.ts';
import type { Slip } from './slips.ts';
import type { Numbers, Posed, Question, Value } from './task.ts';

/**
 * `value` gives a given or an earlier line by its name. The earlier line may be a student's wrong
 * one, from which the work may be impossible: then the result is null.
 */
export type Work = (ring: Arithmetic, value: (name: string) => number[]) => number[] | null;

export interface Line extends Question {
  ring: Ring;
  work: Work;
  /** Only centred coefficients are right. Otherwise any remainder smaller than the modulus is. */
  centred?: boolean;
  /** The answer key centres it, although a student need not. */
  shownCentred?: boolean;
  /** The moduli that a student may reduce by in error. */
  otherModuli?: number[];
  /** The work as it is done with each slip that is particular to this line. */
  slips?: [Slip, Work][];
}

export interface Problem extends Omit<Posed, 'questions' | 'hasRemainders'> {
  lines: Line[];
}

export interface Kind {
  /** Throws if the numbers, which may come from a link, are not those of such a task. */
  problem(numbers: Numbers): Problem;
}

export interface DrawableKind extends Kind {
  /** Null if this throw of the dice is too hard, or too easy, to set. */
  draw(dice: Dice, teaching: Teaching): Numbers | null;
}

export function requireNumbers(condition: boolean): void {
  if (!condition) throw new RangeError('These numbers do not make a task. Ask for the link again.');
}

export function requireRows(numbers: Numbers, lengths: number[], largest: number): void {
  requireNumbers(
    numbers.map((row) => row.length).join() === lengths.join() &&
      numbers.flat().every((value) => Math.abs(value) <= largest),
  );
}

/** The polynomials a and b of a product, each with `length` coefficients. */
export function readOperands(numbers: Numbers, length: number): Value[] {
  requireRows(numbers, [length, length], 100);
  return ['a', 'b'].map((name, i) => ({
    name,
    symbol: name,
    shape: 'polynomial',
    value: numbers[i]!,
  }));
}
