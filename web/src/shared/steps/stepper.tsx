import './stepper.css';
import { memo, useMemo, useState, type ReactNode } from 'react';
import { Figure, type FigureProps } from '../page/figure.tsx';
import { FigureTitle, OnStage, Sentence } from '../present/staged.tsx';
import { Inline } from '../text/prose.tsx';
import { Transport } from './transport.tsx';
import { useSteady } from './use-steady.ts';

/** One position in a trace. It is drawn only when it is shown. */
export interface Step {
  stage: string;
  /** How fast Play leaves this step, where that is not the transport's own pace. */
  stepsPerSecond?: number;
  /** The calculation at this step, in place of the stepper's own. */
  working?: FigureProps['working'];
  show: () => { picture: ReactNode; text: string };
}

/** Where a figure stands. A position past the end means the last step. */
export interface Playback {
  position: number;
  onSeek: (position: number) => void;
}

/** A drag passes through positions, and ends with `onSeek`. */
export interface DraggedPlayback extends Playback {
  onDrag: (position: number) => void;
}

interface StepperProps extends Playback, Omit<FigureProps, 'title' | 'children'> {
  title: string;
  steps: readonly Step[];
  /** As in `Transport`. */
  lastCounted?: number;
  /** A picture of all the steps, above that of the present one. */
  overview?: (playback: DraggedPlayback) => ReactNode;
}

export function steps(
  count: number,
  stage: string,
  show: (i: number) => ReturnType<Step['show']>,
): Step[] {
  return Array.from({ length: count }, (_, i) => ({ stage, show: () => show(i) }));
}

/** Keeps the position to itself during a drag, so that a frame renders the figure and not the page. */
function useDrag({ position, onSeek }: Playback, last: number): DraggedPlayback {
  const [dragged, setDragged] = useState<number>();
  return {
    position: Math.min(dragged ?? position, last),
    // A slider that is let go where it started reports no change.
    onDrag: (to) => setDragged(to === Math.min(position, last) ? undefined : to),
    onSeek: (to) => {
      setDragged(undefined);
      onSeek(to);
    },
  };
}

/** The first and the last position of each run of steps in one stage. */
function endsOfStages(steps: readonly Step[]): number[] {
  return [...steps.keys()].filter((i) =>
    [i - 1, i + 1].some((beside) => steps[beside]?.stage !== steps[i]!.stage),
  );
}

type HeadProps = Pick<StepperProps, 'title' | 'steps' | 'onSeek'> & { stage: string };

const Head = memo(function Head({ title, steps, stage, onSeek }: HeadProps): ReactNode {
  const stages = [...new Set(steps.map((step) => step.stage))];
  return (
    <div className="row step-head no-present">
      <FigureTitle>
        <Inline text={title} />
        <OnStage>
          : <b>{stage}</b>
        </OnStage>
      </FigureTitle>
      <div className="stages no-print" role="group" aria-label="Stages">
        {stages.map((name) => (
          <button
            key={name}
            type="button"
            aria-current={name === stage ? 'step' : undefined}
            onClick={() => onSeek(steps.findIndex((step) => step.stage === name))}
          >
            {name}
          </button>
        ))}
      </div>
    </div>
  );
});

/** The stages of an algorithm, the transport, and the sentence and the picture of one step. */
export function Stepper(props: StepperProps): ReactNode {
  const { title, steps, lastCounted, overview, position, onSeek, ...figure } = props;
  const playback = useDrag({ position, onSeek }, steps.length - 1);
  const step = steps[playback.position]!;
  const { picture, text } = step.show();
  const landmarks = useMemo(() => endsOfStages(steps), [steps]);
  const seek = useSteady(playback.onSeek);
  return (
    <Figure {...figure} working={step.working ?? figure.working}>
      <Head title={title} steps={steps} stage={step.stage} onSeek={seek} />
      <Transport
        position={playback.position}
        count={steps.length}
        firstNumber={0}
        lastCounted={lastCounted}
        landmarks={landmarks}
        stepsPerSecond={step.stepsPerSecond}
        onChange={playback.onSeek}
        onDrag={playback.onDrag}
      />
      {overview?.(playback)}
      <Sentence>
        <Inline text={text} />
      </Sentence>
      <div className="step-picture">{picture}</div>
    </Figure>
  );
}
