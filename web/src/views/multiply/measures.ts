import type { State } from './address.ts';
import type { Lane, Run } from './worker.ts';

export type Measure = State['measure'];

export const measures: Record<Measure, { label: string; of: (run: Run) => number }> = {
  multiplications: { label: 'Multiplications', of: (run) => run.multiplications },
  additions: { label: 'Additions', of: (run) => run.additions },
  operations: { label: 'Both', of: (run) => run.multiplications + run.additions },
  time: { label: 'Measured time', of: (run) => run.microseconds ?? 0 },
};

/** The run from which `lane` stays ahead of `rival`, if there is one. */
export function firstAhead(lane: Lane, rival: Lane, measure: Measure): Run | undefined {
  const { of } = measures[measure];
  return lane.runs[lane.runs.findLastIndex((run, i) => of(run) >= of(rival.runs[i]!)) + 1];
}
