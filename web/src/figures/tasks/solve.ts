// Draws, poses and solves tasks. It runs in a worker.
import type { Teaching } from 'ntru-playground/teach';
import { seededStream } from '../../shared/algebra/sampling.ts';
import { arithmetic } from './arithmetic.ts';
import { diceOf } from './dice.ts';
import { requireNumbers, type Line, type Problem, type Work } from './kind.ts';
import { divstep } from './kinds/divstep.ts';
import { karatsuba } from './kinds/karatsuba.ts';
import { lattice } from './kinds/lattice.ts';
import { ciphertext, decrypt, encrypt, exchange, failure, keygen } from './kinds/ntru.ts';
import { toom } from './kinds/toom.ts';
import type { DrawnKind, Posed, Solved, Task } from './task.ts';

const kinds = {
  ...{ keygen, encrypt, decrypt, failure, exchange, ciphertext },
  ...{ karatsuba, toom, divstep, lattice },
};

/** The same seed gives the same task in every release. */
export function drawTask(teaching: Teaching, kind: DrawnKind, seed: string): Task {
  const dice = diceOf(seededStream(seed, `task 1 ${kind}`));
  for (;;) {
    const numbers = kinds[kind].draw(dice, teaching);
    if (numbers) return { kind, numbers };
  }
}

export const problemOf = ({ kind, numbers }: Task): Problem => kinds[kind].problem(numbers);

export function poseTask(task: Task): Posed {
  const { lines, ...rest } = problemOf(task);
  const questions = lines.map(({ name, symbol, shape, prompt, definition, length, eitherSign }) => {
    return { name, symbol, shape, prompt, definition, length, eitherSign };
  });
  return { ...rest, questions, hasRemainders: lines.some(({ ring }) => ring.modulus) };
}

/** A line as `work` gives it in `ring`, centred if the line's answer is. */
export function workLine(
  teaching: Teaching,
  line: Line,
  value: Parameters<Work>[1],
  work = line.work,
  ring = line.ring,
): number[] | null {
  const calculator = arithmetic(teaching, ring);
  const result = work(calculator, value);
  return result && (line.centred || line.shownCentred) ? calculator.centre(result) : result;
}

/** Every given and every right answer, by name. */
export function rightValues(teaching: Teaching, { given, lines }: Problem): Map<string, number[]> {
  const values = new Map(given.map(({ name, value }) => [name, value]));
  for (const line of lines) {
    const result = workLine(teaching, line, (name) => values.get(name)!);
    requireNumbers(result !== null);
    values.set(line.name, result!.slice(0, line.length));
  }
  return values;
}

export function solveTask(teaching: Teaching, task: Task): Solved {
  const posed = poseTask(task);
  const values = rightValues(teaching, problemOf(task));
  const answers = posed.questions.map(({ name, symbol, shape }) => {
    return { name, symbol, shape, value: values.get(name)! };
  });
  return { ...posed, answers };
}
