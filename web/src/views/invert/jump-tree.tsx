import './pictures.css';
import { useMemo, type CSSProperties, type ReactNode } from 'react';
import { StepAxis } from '../../figures/inverse/step-axis.tsx';
import { Drawing } from '../../shared/drawing/drawing.tsx';
import { clamp } from '../../shared/drawing/scale.ts';
import type { Playback } from '../../shared/steps/stepper.tsx';
import { formatCount } from '../../shared/text/format.ts';
import { Inline } from '../../shared/text/prose.tsx';
import { visitsOf, type Jump, type JumpTrace } from './jumps.ts';
import { PictureKey } from './picture-key.tsx';
import { tree as text } from './picture-text.ts';

/** The margins round the largest cone, in pixels. The foot holds the leaves' matrices and the axis. */
const [LEFT, TOP, FOOT] = [22, 2, 50];

/** A 2 × 2 matrix, centred on the origin. */
function MatrixMark({ size }: { size: number }): ReactNode {
  const entry = size / 2 - 1;
  return (
    <>
      <rect
        className="matrix-ground"
        x={-size / 2 - 2}
        y={-size / 2 - 2}
        width={size + 4}
        height={size + 4}
        rx={3}
      />
      {[0, 1, 2, 3].map((i) => (
        <rect
          key={i}
          x={i & 1 ? 1 : -size / 2}
          y={i & 2 ? 1 : -size / 2}
          width={entry}
          height={entry}
        />
      ))}
    </>
  );
}

/**
 * Each jump is the cone of the coefficients that it reads, with its two halves inside it. Its matrix
 * stands in the part that the halves leave over, and a leaf's stands under its cone.
 */
export function JumpTree({ trace, position, onSeek }: Playback & { trace: JumpTrace }): ReactNode {
  const visits = useMemo(() => visitsOf(trace), [trace]);
  const current = visits[position];
  const ends = visits.flatMap((visit, index) => (visit.finished ? { ...visit, index } : []));
  const leaves = new Set(ends.filter(({ halves }) => halves.length === 0).map(({ node }) => node));

  function draw(width: number, height: number): ReactNode {
    const floor = height - FOOT;
    const x = (step: number): number => LEFT + (step / trace.steps) * (width - LEFT);
    const y = (place: number): number => floor - (place / trace.steps) * (floor - TOP);
    const cone = ({ first, steps }: Jump): string =>
      `M${x(first)} ${y(0)}V${y(steps)}L${x(first + steps)} ${y(0)}z`;
    const centre = (node: Jump): [number, number] =>
      leaves.has(node)
        ? [x(node.first + node.steps / 2), floor + 15]
        : [x(node.first + (3 * node.steps) / 8), y(node.steps / 2)];
    const size = (node: Jump): number =>
      Math.min(
        leaves.has(node) ? 14 : clamp((floor - y(node.steps)) / 4, 10, 30),
        0.6 * (x(node.steps) - LEFT),
      );
    const at = (node: Jump): string => `translate(${centre(node).join('px, ')}px)`;

    return (
      <>
        <text className="axis-name" transform={`translate(10 ${floor / 2}) rotate(-90)`}>
          {text.height}
        </text>
        {trace.nodes.map((node, i) => (
          <path key={i} className={leaves.has(node) ? 'jump-leaf' : 'jump-cone'} d={cone(node)} />
        ))}
        {current && <path className="cone-outline" d={cone(current.node)} />}
        <path
          className="jump-branches"
          d={ends
            .flatMap(({ node, halves }) => halves.map((half) => `M${centre(node)}L${centre(half)}`))
            .join('')}
        />
        {ends.map(({ node, index }) => (
          <g
            key={index}
            className={`jump-node ${index === position ? 'matrix-new' : index < position ? 'matrix-known' : 'matrix-unknown'}`}
            style={{ transform: at(node) }}
            onClick={() => onSeek(index)}
          >
            <MatrixMark size={size(node)} />
            {node.depth < 2 && x(node.steps) - LEFT > 260 && (
              <text x={-size(node) / 2 - 7} y={2} textAnchor="end">
                {text.node(formatCount(node.steps))}
              </text>
            )}
          </g>
        ))}
        {current?.finished &&
          current.halves.map((half, i) => (
            <g
              key={`${position} ${i}`}
              className="matrix-known matrix-rising"
              style={{ '--from': at(half), transform: at(current.node) } as CSSProperties}
            >
              <MatrixMark size={size(half)} />
            </g>
          ))}
        <StepAxis last={trace.steps} x={x} y={floor + 30} />
      </>
    );
  }

  return (
    <div className="claimed">
      <p className="picture-claim">
        <Inline text={text.claim} />
      </p>
      <Drawing label={text.label(trace.steps, leaves.size)} height="var(--jumps-height, 20.5rem)">
        {draw}
      </Drawing>
      <PictureKey meanings={text.key} />
    </div>
  );
}
