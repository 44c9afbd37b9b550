import './pictures.css';
import { memo, type ReactNode } from 'react';
import { StepAxis, ticksTo } from '../../figures/inverse/step-axis.tsx';
import { StepCursor } from '../../figures/inverse/step-cursor.tsx';
import { degreeBounds, type TraceOf } from '../../figures/inverse/traces.ts';
import { Drawing } from '../../shared/drawing/drawing.tsx';
import type { DraggedPlayback } from '../../shared/steps/stepper.tsx';
import { formatCount, formatSigned } from '../../shared/text/format.ts';
import { Inline } from '../../shared/text/prose.tsx';
import { PictureKey } from './picture-key.tsx';
import { staircase as text } from './picture-text.ts';

type Trace = TraceOf<'divstep'>;
type Scale = (value: number) => number;

/** The margins round the stairs, in pixels. */
const [LEFT, TOP, FOOT] = [42, 22, 40];
/** With more steps than this, a block would be under 4 px tall. */
const MOST_BLOCKS = 57;
const NARROWEST_LABEL = 11;
/** How far below the axis δ is written. */
const DELTA_ROW = 33;

/** A column for each step. Its top block is the one that the next step removes. */
function Blocks({ trace, x, y }: { trace: Trace; x: Scale; y: Scale }): ReactNode {
  const [width, height] = [x(1) - x(0), y(0) - y(1)];
  const gap = Math.min(2, width / 8, height / 5);
  const paths = { f: '', g: '', cancelled: '', zero: '' };
  for (let step = 0; step < trace.steps; step++) {
    const left = trace.steps - step;
    const { f } = degreeBounds(trace, step);
    const top = trace.g[step]![0] === 0 ? 'zero' : 'cancelled';
    for (let level = 1; level <= left; level++) {
      paths[level === left ? top : level <= f ? 'f' : 'g'] +=
        `M${x(step - 0.5) + gap / 2} ${y(level) + gap / 2}h${width - gap}v${height - gap}h${gap - width}z`;
    }
  }
  return (
    <>
      {Object.entries(paths).map(([kind, path]) => (
        <path key={kind} className={`block-${kind}`} d={path} />
      ))}
      {width >= NARROWEST_LABEL && (
        <text className="stair-delta" x={LEFT - 20} y={y(0) + DELTA_ROW}>
          δ
        </text>
      )}
      {width >= NARROWEST_LABEL &&
        trace.delta.map((delta, step) => (
          <text key={step} className="stair-delta" x={x(step)} y={y(0) + DELTA_ROW}>
            {formatSigned(delta)}
          </text>
        ))}
    </>
  );
}

/** The same picture where the blocks are too small to tell apart. */
function Slopes({ trace, x, y }: { trace: Trace; x: Scale; y: Scale }): ReactNode {
  const { steps } = trace;
  const border = trace.delta.map(
    (_, step) => `${x(step)} ${y(Math.min(steps - step, degreeBounds(trace, step).f))}`,
  );
  const zeros = trace.g.flatMap((g, step) =>
    g[0] === 0 && step < steps ? `M${x(step) - 3} ${y(steps - step) - 3}h6v6h-6z` : [],
  );
  return (
    <>
      <path className="block-g" d={`M${x(0)} ${y(0)}V${y(steps)}L${x(steps)} ${y(0)}`} />
      <path className="block-f" d={`M${x(0)} ${y(0)}L${border.join('L')}`} />
      <path className="stair-edge" d={`M${x(0)} ${y(steps)}L${x(steps)} ${y(0)}`} />
      <path className="block-zero" d={zeros.join('')} />
    </>
  );
}

const Stairs = memo(function Stairs({ trace }: { trace: Trace }): ReactNode {
  const { steps, factor } = trace;
  const Body = steps <= MOST_BLOCKS ? Blocks : Slopes;
  return (
    <Drawing label={text.label(steps)} height="var(--stairs-height, 18rem)">
      {(width, height) => {
        const floor = height - FOOT;
        const x: Scale = (step) => LEFT + ((step + 0.5) * (width - LEFT)) / (steps + 1);
        const y: Scale = (level) => floor - (level * (floor - TOP)) / steps;
        return (
          <>
            <Body {...{ trace, x, y }} />
            {factor && (
              <path
                className="stair-factor"
                d={`M${x(steps - (factor.length - 1) - 0.5)} ${y(factor.length - 1)}H${x(steps)}`}
              />
            )}
            <StepAxis last={steps} x={x} y={floor} />
            <g className="step-axis" textAnchor="end">
              {ticksTo(steps, 1).map((level) => (
                <text key={level} x={LEFT - 6} y={y(level) + (level ? 9 : 0)}>
                  {formatCount(level)}
                </text>
              ))}
              <text x={LEFT - 10} y={floor + 15}>
                step
              </text>
            </g>
            <text
              className="axis-name"
              transform={`translate(${LEFT - 16} ${y(steps / 2)}) rotate(-90)`}
            >
              {text.height}
            </text>
          </>
        );
      }}
    </Drawing>
  );
});

/** The degrees of f and g as a budget, of which every step spends exactly one. */
export function Staircase({ trace, ...playback }: DraggedPlayback & { trace: Trace }): ReactNode {
  const step = Math.min(playback.position, trace.steps);
  return (
    <div className="claimed">
      <p className="picture-claim">
        <Inline text={text.claim(trace.steps, degreeBounds(trace, 0))} />
      </p>
      <div className="cursor-frame">
        <Stairs trace={trace} />
        <StepCursor
          last={trace.steps}
          inset={`${TOP}px 0 ${FOOT}px ${LEFT}px`}
          drop={step / trace.steps}
          flag={`δ = ${formatSigned(trace.delta[step]!)}`}
          {...playback}
        />
      </div>
      <PictureKey
        meanings={text.key}
        note={trace.factor ? text.factor(trace.factor.length - 1) : text.delta}
      />
    </div>
  );
}
