import { parsePolynomial, teachingLimits } from 'ntru-playground/teach';
import type { Question } from './task.ts';

/** All is undefined if nothing was typed. */
export interface Reading {
  /** At least as many numbers as the answer has. Any more end in one that is not 0. */
  value?: number[];
  error?: string;
}

/** Reads any notation of `parsePolynomial`, with room for the powers that a slip leaves too high. */
export function readAnswer(text: string, { shape, length }: Question): Reading {
  if (text.trim() === '') return {};
  let all: number[];
  try {
    all = parsePolynomial(text, Math.max(3 * length, 16));
  } catch (error) {
    return { error: (error as Error).message };
  }
  const value = all.slice(0, Math.max(length, all.findLastIndex(Boolean) + 1));
  if (value.some((entry) => Math.abs(entry) > teachingLimits.q)) {
    return { error: 'No number in this task is nearly that large.' };
  }
  if (shape !== 'polynomial' && value.length > length) {
    return { error: length === 1 ? 'Give one whole number.' : `Give a list of ${length} numbers.` };
  }
  return { value };
}
