import { parsePolynomial, teachingLimits } from 'ntru-playground/teach';
import { parseIntegers } from '../../shared/parsing/parse-integers.ts';
import type { Question } from './task.ts';

/** Both are undefined if nothing was typed. */
export interface Reading {
  /** As many numbers as the answer has. A polynomial may have more, and then the last is not 0. */
  value?: number[];
  error?: string;
}

const LONGEST_LINE = 100_000;
/** A congruence may carry its modulus as a subscript. */
const EQUALS = /=|(?:≡|\\equiv)(?:[₀-₉ₐ-ₜ]+|_\{[^{}]*\}|_\w(?!\w))?/;
const BRACKETED = /[([][^()[\]]*[)\]]/g;
const TRANSPOSED = /\^\{?(T|\\top)\}?|ᵀ/i;

/** It leaves room for the powers that a slip leaves too high. */
function readPolynomial(text: string, length: number): Reading {
  try {
    const all = parsePolynomial(text, Math.max(3 * length, 16));
    return { value: all.slice(0, Math.max(length, all.findLastIndex(Boolean) + 1)) };
  } catch (error) {
    return { error: (error as Error).message };
  }
}

function readNumbers(text: string, { length, eitherSign }: Question): Reading {
  const plain = text.replace(TRANSPOSED, '');
  const { numbers } = parseIntegers(eitherSign ? plain.replace(/^\s*(±|\+\/?-|\\pm)/, '') : plain);
  if (numbers?.length === length) return { value: numbers };
  if (length === 1) return { error: 'Give one whole number.' };
  const count = numbers ? ` This line has ${numbers.length}.` : '';
  return { error: `Give ${length} whole numbers, with commas between them.${count}` };
}

/** A student may write the formula or some working first, as in "s = c1 + c3 = 54/2 = 27". */
function lastSide(text: string): string {
  const sides = text.split(EQUALS);
  // "a(0) = 4, a(1) = -3" is several equations, and the last of them is not the answer.
  const areSeveral = sides.slice(1, -1).some((side) => /[,;↵]/.test(side.replace(BRACKETED, '')));
  return areSeveral ? text : sides.at(-1)!;
}

export function readAnswer(text: string, question: Question): Reading {
  if (text.trim() === '') return {};
  if (text.length > LONGEST_LINE) return { error: 'This line is far longer than any answer.' };
  const result = lastSide(text);
  if (result.trim() === '') return { error: 'The result is missing after the last =.' };
  const reading =
    question.shape === 'polynomial'
      ? readPolynomial(result, question.length)
      : readNumbers(result, question);
  return reading.value?.some((entry) => Math.abs(entry) > teachingLimits.q)
    ? { error: 'No number in this task is nearly that large.' }
    : reading;
}
