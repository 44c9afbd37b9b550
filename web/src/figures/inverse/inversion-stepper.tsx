import type { Inverse } from 'ntru-playground/teach';
import { useMemo, type ReactNode } from 'react';
import { Notice } from '../../shared/page/notice.tsx';
import { OnPage } from '../../shared/present/staged.tsx';
import {
  Stepper,
  type DraggedPlayback,
  type Playback,
  type Step,
} from '../../shared/steps/stepper.tsx';
import type { WorkingSource } from '../../shared/working/working.ts';
import { Verdict } from '../../shared/worker/result.tsx';
import { endingSteps } from './ending-steps.tsx';
import { noInverseNote, title } from './text.ts';

interface InversionStepperProps extends Playback {
  algorithm: string;
  inverse: Inverse;
  /** The algorithm's own steps. Keep the array's identity. */
  steps: Step[];
  lastCounted?: number;
  /** The calculation at the present position, under the figure's title. */
  working: (title: string) => ReturnType<WorkingSource>;
  overview?: (playback: DraggedPlayback) => ReactNode;
}

/** An algorithm's steps, followed by those with which every inversion ends. */
export function InversionStepper(props: InversionStepperProps): ReactNode {
  const { algorithm, inverse, steps, overview, working, ...rest } = props;
  const heading = title(algorithm, inverse.trace);
  const all = useMemo(() => [...steps, ...endingSteps(inverse)], [steps, inverse]);
  return (
    <Stepper
      name="inversion"
      title={heading}
      working={() => working(heading)}
      steps={all}
      overview={(dragged) => (
        <>
          {!inverse.inverse && (
            <Verdict>
              <Notice tone="warning">{noInverseNote}</Notice>
            </Verdict>
          )}
          <OnPage slides={dragged.position < steps.length ? [0] : []}>{overview?.(dragged)}</OnPage>
        </>
      )}
      {...rest}
    />
  );
}
