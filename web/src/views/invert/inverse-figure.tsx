import './invert.css';
import type { Inverse, InverseTrace } from 'ntru-playground/teach';
import { useMemo, type ReactNode } from 'react';
import { InversionStepper } from '../../figures/inverse/inversion-stepper.tsx';
import type { DraggedPlayback, Playback, Step } from '../../shared/steps/stepper.tsx';
import type { Working } from '../../shared/working/working.ts';
import { bitslicedSteps } from './bitsliced-steps.tsx';
import { invertWorker } from './bridge.ts';
import { chainSteps } from './chain-steps.tsx';
import { divstepSteps } from './divstep-steps.tsx';
import { History } from './history.tsx';
import { invariantSteps } from './invariant-steps.tsx';
import { lastWholeStep } from './invariant.ts';
import { jumpSteps } from './jump-steps.tsx';
import { JumpTree } from './jump-tree.tsx';
import { Staircase } from './staircase.tsx';
import { methods, type Method } from './text.ts';

interface Scenes {
  steps: Step[];
  lastCounted?: number;
  overview?: (playback: DraggedPlayback) => ReactNode;
}

export function scenesOf(method: Method, trace: InverseTrace): Scenes {
  switch (trace.algorithm) {
    case 'divstep':
      return method === 'invariant'
        ? {
            steps: invariantSteps(trace),
            lastCounted: lastWholeStep(trace),
            overview: (at) => <History trace={trace} {...at} />,
          }
        : {
            steps: divstepSteps(trace),
            lastCounted: trace.steps,
            overview: (at) => <Staircase trace={trace} {...at} />,
          };
    case 'jump-divstep':
      return { steps: jumpSteps(trace), overview: (at) => <JumpTree trace={trace} {...at} /> };
    case 'bitsliced-divstep':
      return { steps: bitslicedSteps(trace) };
    case 'itoh-tsujii':
      return { steps: chainSteps(trace) };
    case 'euclid':
      throw new TypeError('Euclid’s algorithm is drawn by RaceFigure.');
  }
}

/** One inversion step by step, in the way that `method` shows it. */
export function InverseFigure({
  method,
  inverse,
  ...playback
}: Playback & { method: Method; inverse: Inverse }): ReactNode {
  const scenes = useMemo(() => scenesOf(method, inverse.trace), [method, inverse]);
  async function working(title: string): Promise<Working> {
    const { invariantWorking, inverseWorking } = await import('./working/algorithms.ts');
    if (method !== 'invariant') return inverseWorking(inverse, title, playback.position);
    return invariantWorking(inverse, title, playback.position, (claim) =>
      invertWorker.call('checkInvariant', [claim]),
    );
  }
  return (
    <InversionStepper
      algorithm={methods[method].title}
      inverse={inverse}
      working={working}
      {...scenes}
      {...playback}
    />
  );
}
