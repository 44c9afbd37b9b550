import type { ReactNode } from 'react';
import type { KernelName, KernelRun } from '../../figures/lanes/kernel-runs.ts';
import { Stepper, type Step } from '../../shared/steps/stepper.tsx';
import type { Working } from '../../shared/working/working.ts';
import type { Controlled } from './address.ts';

export interface Stage {
  name: string;
  count: number;
  stepsPerSecond?: number;
  /** The step to show when the address names none. */
  opening?: number;
  working: (step: number) => Promise<Working>;
  /** `seek` moves to another step of the same stage. */
  show: (step: number, seek: (step: number) => void) => ReturnType<Step['show']>;
}

export type StagesOf<Kernel extends KernelName> = (
  run: KernelRun<Kernel>,
  controlled: Controlled,
) => Stage[];

/** A `Stepper` whose place in the address is a stage and a step within it. */
export function StagedStepper(props: Controlled & { title: string; stages: Stage[] }): ReactNode {
  const { title, stages, state, change } = props;
  const steps = stages.flatMap(({ name, count, stepsPerSecond, show, working }, stage) =>
    Array.from({ length: count }, (_, step) => ({
      stage: name,
      stepsPerSecond,
      place: { stage, step },
      working: () => working(step),
      show: () => show(step, (to) => change({ stage, step: to })),
    })),
  );
  const stage = Math.min(state.stage, stages.length - 1);
  const wanted = state.step ?? stages[stage]!.opening ?? 0;
  const position = steps.findLastIndex(
    ({ place }) => place.stage === stage && place.step <= wanted,
  );
  return (
    <Stepper
      name="kernel"
      {...{ title, steps, position }}
      onSeek={(to) => change(steps[to]!.place)}
    />
  );
}
