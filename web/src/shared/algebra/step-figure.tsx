import './algebra.css';
import { useMemo, type ReactNode } from 'react';
import { Figure } from '../layout.tsx';
import { Inline } from '../prose.tsx';
import { Transport } from '../transport.tsx';

/** One position in a trace. It is drawn only when it is shown. */
export interface Step {
  stage: string;
  show: () => { picture: ReactNode; text: string };
}

/** Where a figure stands. A position past the end means the last step. */
export interface Playback {
  position: number;
  onSeek: (position: number) => void;
}

interface StepFigureProps extends Playback {
  title: string;
  steps: readonly Step[];
  /** Goes above the step's picture, and stays from step to step. */
  children?: ReactNode;
}

export function steps(
  count: number,
  stage: string,
  show: (i: number) => ReturnType<Step['show']>,
): Step[] {
  return Array.from({ length: count }, (_, i) => ({ stage, show: () => show(i) }));
}

/** The stages of an algorithm, the picture and the sentence of one step, and the transport. */
export function StepFigure({
  title,
  steps,
  position,
  onSeek,
  children,
}: StepFigureProps): ReactNode {
  const current = Math.min(position, steps.length - 1);
  const { picture, text } = steps[current]!.show();
  const stages = useMemo(() => [...new Set(steps.map((step) => step.stage))], [steps]);
  return (
    <Figure title={<Inline text={title} />}>
      <div className="stages no-print" role="group" aria-label="Stages">
        {stages.map((stage) => (
          <button
            key={stage}
            type="button"
            aria-current={stage === steps[current]!.stage ? 'step' : undefined}
            onClick={() => onSeek(steps.findIndex((step) => step.stage === stage))}
          >
            {stage}
          </button>
        ))}
      </div>
      <p className="step-text" aria-live="polite">
        <Inline text={text} />
      </p>
      {children}
      <div className="step-picture">{picture}</div>
      <div className="step-foot">
        <Transport position={current} count={steps.length} onChange={onSeek} firstNumber={0} />
      </div>
    </Figure>
  );
}
