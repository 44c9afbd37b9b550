import type { Mistake } from '../../figures/tasks/check.ts';
import type { DrawnKind, Question } from '../../figures/tasks/task.ts';
import { powerTex } from '../../shared/algebra/notation.ts';
import type { State } from './address.ts';

export const title = 'Homework';

export const ledes: Record<State['part'], string> = {
  practice:
    'Work a task on paper, and type each result. The page finds the first line that is wrong, and the likely slip.',
  class:
    'Paste a class list and choose a private phrase. Each student gets different numbers, and you get the answer key.',
};

export const studentLedes = {
  checked: 'Work each task on paper, type your results, and have them checked.',
  plain: 'Work each task on paper, and hand in your working with the results.',
};

export const aboutTheLink =
  'This link holds the numbers of your tasks, and not their answers. The [Classroom view](#/classroom) can work any NTRU task whose numbers are typed into it, so show your working. To warm up, [practise on other numbers](#/homework).';

export const damagedLink =
  'Copy the whole link into the address bar, or ask for it again. Meanwhile you can [practise on other numbers](#/homework).';

export const background: Record<DrawnKind, string> = {
  keygen: 'Stuck? Watch [Euclid’s algorithm](#/invert?algorithm=euclid) find an inverse.',
  encrypt: 'Stuck? See [a worked example](#/classroom).',
  decrypt: 'Stuck? See [a worked example](#/classroom).',
  failure: 'Stuck? See [another decryption that fails](#/classroom?preset=failure).',
  karatsuba: 'Stuck? Watch [Karatsuba step by step](#/multiply?algorithm=karatsuba).',
  toom: 'Stuck? See [why values pin down a product](#/multiply?part=curves).',
  divstep: 'Stuck? Watch [divsteps find an inverse](#/invert).',
  lattice: 'Stuck? Watch [a basis of the plane being reduced](#/attack?part=plane).',
};

const SPELLINGS: Partial<Record<Question['shape'], string>> = {
  list: 'Type a list of numbers as `3, -2`, with or without brackets.',
  polynomial:
    'Type a polynomial as `1 - x + 2x^3`, or as its coefficients from the constant term up: `1 -1 0 2`.',
};

export const typing = (questions: Question[]): string =>
  [...new Set(questions.flatMap(({ shape }) => SPELLINGS[shape] ?? []))].join(' ');

export const answersKept = 'What you type stays in this browser until you clear it.';
export const notStored = 'This browser refuses to store what you type, so a reload will lose it.';

export const carried = (from: number): string =>
  `This follows correctly from your line ${from + 1}, where the error began. Mend that line first.`;

/** Where a line first differs from the right one. A single number has no places to tell apart. */
export function whereWrong({ places, from, diagnosis }: Mistake, question: Question): string {
  const basis =
    from === undefined
      ? ''
      : `Your line ${from + 1} is wrong, and this line adds an error of its own. `;
  const [first = 0, ...others] = places;
  if (question.shape === 'number') return basis || (diagnosis ? '' : 'Work this one again.');
  const term = first === 0 ? 'the constant term' : `the coefficient of $${powerTex(first)}$`;
  const place = question.shape === 'list' ? `entry ${first + 1}` : term;
  if (others.length === 0) return `${basis}Only ${place} is wrong.`;
  return `${basis}It first goes wrong at ${place}, and ${others.length} more ${others.length === 1 ? 'is' : 'are'} wrong too.`;
}
