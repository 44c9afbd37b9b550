// The task that a seed gives. Links that were handed out depend on it.
import type { Teaching } from 'ntru-playground/teach';
import { settingsRow } from '../../figures/tasks/kinds/ntru-lines.ts';
import { solveTask } from '../../figures/tasks/solve.ts';
import type { Solved, Task } from '../../figures/tasks/task.ts';
import type { Settings } from '../../figures/textbook/presets.ts';
import type { Solution } from '../../figures/textbook/worker.ts';
import type { State } from './address.ts';

export interface SeededExercise {
  task: Task;
  solved: Solved;
  /** With the key and the message, which the task may not give. */
  solution: Solution;
}

export function seededExercise(
  teaching: Teaching,
  settings: Settings,
  asked: State['task'],
  seed: string,
): SeededExercise {
  const { n, p, q, foldP, halfQ, residues } = settings;
  const inputs = teaching.sampleTextbook({
    n,
    p,
    q,
    random: teaching.seededRandom(seed, 'keygen'),
  });
  const scheme = { n, p, q, foldP, halfQ };
  const solution = { scheme, inputs, ...teaching.textbook({ ...scheme, ...inputs }) };

  const { f, g, m, r } = inputs;
  const shown = (a: number[] | null): number[] =>
    residues === 'centred' ? teaching.centre({ q, a: a!, halfQ }) : a!;
  const first = settingsRow(settings);
  const tasks: Record<State['task'], Task> = {
    all: { kind: 'exchange', numbers: [first, f, g, m, r] },
    encrypt: { kind: 'ciphertext', numbers: [first, shown(solution.h), m, r] },
    decrypt: { kind: 'decrypt', numbers: [first, f, solution.fp!, shown(solution.e)] },
  };
  return { task: tasks[asked], solved: solveTask(teaching, tasks[asked]), solution };
}
