// Marks a student's lines. A slip is recognised by doing the work again with that slip.
import type { Teaching } from 'ntru-playground/teach';
import type { Line, Work } from './kind.ts';
import { readAnswer } from './read-answer.ts';
import type { Diagnosis } from './slips.ts';
import { problemOf, rightValues, workLine } from './solve.ts';
import type { Task } from './task.ts';

export interface Mistake {
  status: 'wrong';
  diagnosis?: Diagnosis;
  /** The indices of the numbers that are wrong. */
  places: number[];
  /** Set if `places` compares with what follows from this earlier wrong line. */
  from?: number;
}

/** It never holds a right answer. `from` is the index of the line where an error began. */
export type Mark =
  | { status: 'blank' | 'right' }
  | { status: 'unreadable'; reason: string }
  | { status: 'carried'; from: number }
  | Mistake;

type Values = Parameters<Work>[1];

function differences(a: number[], b: number[], modulus = Infinity): number[] {
  const places = [...Array(Math.max(a.length, b.length)).keys()];
  return places.filter((i) => ((a[i] ?? 0) - (b[i] ?? 0)) % modulus !== 0);
}

const agree = (a: number[], b: number[] | null, modulus?: number): boolean =>
  b !== null && differences(a, b, modulus).length === 0;

const isBelow = (a: number[], bound: number): boolean => a.every((c) => Math.abs(c) < bound);
const negated = (a: number[]): number[] => a.map((c) => -c);

/** Where `typed` is not an acceptable way to write `expected`. */
function wrongPlaces(line: Line, typed: number[], expected: number[]): number[] {
  if (line.eitherSign && agree(negated(typed), expected)) return [];
  const { modulus } = line.ring;
  if (!modulus || line.centred) return differences(typed, expected);
  const unlike = differences(typed, expected, modulus);
  return differences(typed, expected).filter(
    (i) => unlike.includes(i) || Math.abs(typed[i] ?? 0) >= modulus,
  );
}

function diagnose(
  teaching: Teaching,
  line: Line,
  typed: number[],
  value: Values,
): Diagnosis | undefined {
  const { n, modulus } = line.ring;
  const redone = (work = line.work, change = {}): number[] | null =>
    workLine(teaching, line, value, work, { ...line.ring, ...change });
  const expected = redone()?.slice(0, line.length);
  if (!expected) return undefined;
  const isTyped = (result: number[] | null): boolean => agree(typed, result, modulus);

  if (n && typed.length > n) return { slip: 'unfolded', n };
  if (modulus && isTyped(expected)) {
    return { slip: isBelow(typed, modulus) ? 'uncentred' : 'unreduced', modulus };
  }
  const particular = line.slips?.find(([, work]) => isTyped(redone(work)));
  if (particular) return { slip: particular[0] };
  if (n && isTyped(redone(line.work, { wrapsTo: 0 }))) return { slip: 'dropped', n };
  if (n && isTyped(redone(line.work, { wrapsTo: -1 }))) return { slip: 'foldedNegated', n };

  // A list that starts at the leading term leaves out the zeros above it.
  const trimmed = expected.slice(0, expected.findLastIndex(Boolean) + 1);
  if ([expected, trimmed].some((a) => isTyped(a.toReversed()))) {
    return { slip: line.shape === 'polynomial' ? 'reversed' : 'reversedList' };
  }
  if (isTyped(negated(expected))) return { slip: 'negated' };
  const rotated = (by: number): number[] => [...expected.slice(by), ...expected.slice(0, by)];
  if (n && [1, n - 1].some((by) => isTyped(rotated(by)))) return { slip: 'rotated', n };

  for (const used of line.otherModuli ?? []) {
    if (!isBelow(typed, used)) continue;
    // N may be no prime power, and then no inverse can be taken modulo N.
    const results = [expected, used === n ? null : redone(line.work, { modulus: used })];
    if (results.some((result) => agree(typed, result, used))) {
      return { slip: 'wrongModulus', used, modulus };
    }
  }
  return undefined;
}

export function checkAnswers(teaching: Teaching, task: Task, texts: string[]): Mark[] {
  const problem = problemOf(task);
  const right = rightValues(teaching, problem);
  /** The student's own values. A line that is blank takes what follows from the earlier ones. */
  const own = new Map(right);
  /** For each wrong value, the line at which its error began. */
  const origins = new Map<string, number>();

  return problem.lines.map((line, index): Mark => {
    const inherited: number[] = [];
    const follows = workLine(teaching, line, (name) => {
      if (origins.has(name)) inherited.push(origins.get(name)!);
      return own.get(name)!;
    });
    const from = inherited.length > 0 ? Math.min(...inherited) : undefined;
    const { value: typed, error } = readAnswer(texts[index] ?? '', line);
    const answer = right.get(line.name)!;
    if (typed && wrongPlaces(line, typed, answer).length === 0) return { status: 'right' };

    const diagnosisBy = (values: Map<string, number[]>): Diagnosis | undefined =>
      diagnose(teaching, line, typed!, (name) => values.get(name)!);
    const carried = from !== undefined && follows !== null;
    if (!typed) {
      if (carried) {
        own.set(line.name, line.shape === 'list' ? follows.slice(0, line.length) : follows);
        origins.set(line.name, from);
      }
      return error ? { status: 'unreadable', reason: error } : { status: 'blank' };
    }
    own.set(line.name, typed);
    if (carried && wrongPlaces(line, typed, follows).length === 0) {
      origins.set(line.name, from);
      return { status: 'carried', from };
    }

    origins.set(line.name, index);
    // A student who has an earlier line wrong may have gone on from it, or may not have.
    const [byOwn, byRight] = [carried ? diagnosisBy(own) : undefined, diagnosisBy(right)];
    const places = wrongPlaces(line, typed, answer);
    const ownPlaces = carried ? wrongPlaces(line, typed, follows) : places;
    const wentOn = byOwn ? !byRight : !byRight && ownPlaces.length < places.length;
    return wentOn
      ? { status: 'wrong', diagnosis: byOwn, places: ownPlaces, from }
      : { status: 'wrong', diagnosis: byRight, places };
  });
}
