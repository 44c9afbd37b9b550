import { checkAnswers, type Mark } from '../../figures/tasks/check.ts';
import { drawTask, poseTask, solveTask } from '../../figures/tasks/solve.ts';
import type { DrawnKind, Posed, Solved, Task } from '../../figures/tasks/task.ts';
import { reportProgress, serve } from '../../shared/worker/serve.ts';
import { getTeaching } from '../../shared/worker/teaching.ts';
import { stretch, tasksFor } from './class/derivation.ts';

export interface Handout {
  tasks: Task[];
  solved: Solved[];
}

const api = {
  async practise(kind: DrawnKind, seed: string): Promise<{ task: Task; solved: Solved }> {
    const teaching = await getTeaching();
    const task = drawTask(teaching, kind, `practice ${seed}`);
    return { task, solved: solveTask(teaching, task) };
  },

  /** A student's link is posed and never solved, so its answers do not reach the page. */
  pose: async (tasks: Task[]): Promise<Posed[]> => tasks.map(poseTask),

  check: async (task: Task, texts: string[]): Promise<Mark[]> =>
    checkAnswers(await getTeaching(), task, texts),

  async handOut(phrase: string, identities: string[], kinds: DrawnKind[]): Promise<Handout[]> {
    const teaching = await getTeaching();
    reportProgress({ label: 'Stretching the phrase' });
    const secret = stretch(phrase);
    return identities.map((identity, i) => {
      reportProgress({ fraction: i / identities.length, label: `Sheet ${i + 1}` });
      const tasks = tasksFor(teaching, secret, identity, kinds);
      return { tasks, solved: tasks.map((task) => solveTask(teaching, task)) };
    });
  },
};

export type Api = typeof api;
serve(api);
