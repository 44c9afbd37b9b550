import './plane.css';
import type { ReactNode } from 'react';
import { Drawing } from '../../../shared/drawing/drawing.tsx';
import { Legend } from '../../../shared/drawing/legend.tsx';
import { Handle } from '../../../shared/drawing/handle.tsx';
import { clamp } from '../../../shared/drawing/scale.ts';
import { formatSigned } from '../../../shared/text/format.ts';
import { combine, REACH, type PlaneBasis, type Vector } from '../../../shared/lab/plane.ts';

export type HandleName = 'u' | 'v' | 'target';

interface PlanePictureProps {
  basis: PlaneBasis;
  /** Where the vectors are drawn, which lags behind `basis` during a step. */
  drawn: PlaneBasis;
  target: Vector;
  /** Null while the two vectors lie on one line. */
  lattice: { points: Vector[]; shortest: Vector; closest: Vector; rounded: Vector } | null;
  onMove: (name: HandleName, to: Vector) => void;
}

const ORIGIN: Vector = [0, 0];
/** In units of the lattice, from the origin to the edges. */
const [HALF_WIDTH, HALF_HEIGHT] = [REACH[0] + 1.6, REACH[1] + 1.6];

export const formatVector = ([x, y]: Vector): string => `(${formatSigned(x)}, ${formatSigned(y)})`;

const LEGEND = [
  {
    words: 'reaches the nearest dots',
    mark: <circle className="plane plane-shortest" cx={20} cy={5} r={4.25} />,
  },
  {
    words: 'closest to the target t',
    mark: <path className="plane-closest" d="M20 0l5 5l-5 5l-5 -5z" />,
  },
  { words: 'found by rounding', mark: <path className="plane plane-rounded" d="M16 1h8v8h-8z" /> },
];

function Plane(props: PlanePictureProps & { width: number; height: number }): ReactNode {
  const {
    basis,
    drawn: [u, v],
    target,
    lattice,
    onMove,
    width,
    height,
  } = props;
  const unit = Math.min(width / 2 / HALF_WIDTH, height / 2 / HALF_HEIGHT);
  const place = ([x, y]: Vector): Vector => [width / 2 + unit * x, height / 2 - unit * y];
  const path = (...points: Vector[]): string => `M${points.map(place).join('L')}`;

  function handle(name: HandleName, at: Vector, drawnAt: Vector): ReactNode {
    function moveTo(x: number, y: number): void {
      const snap = (value: number, reach: number) => clamp(Math.round(value), -reach, reach) + 0;
      const to: Vector = [snap(x, REACH[0]), snap(y, REACH[1])];
      if (to[0] !== at[0] || to[1] !== at[1]) onMove(name, to);
    }
    const [x, y] = place(drawnAt);
    return (
      <Handle
        {...{ x, y }}
        className={`plane-${name}`}
        label={`${name} at ${formatVector(at)}. The arrow keys move it.`}
        onDrag={(x, y) => moveTo((x - width / 2) / unit, (height / 2 - y) / unit)}
        onNudge={(right, up) => moveTo(at[0] + right, at[1] + up)}
      >
        {name[0]}
      </Handle>
    );
  }

  return (
    <>
      {/* The inner SVG cuts off what runs past the edge. */}
      <svg className="plane" {...{ width, height }}>
        <path
          className="plane-axes"
          d={
            path([-2 * HALF_WIDTH, 0], [2 * HALF_WIDTH, 0]) +
            path([0, -HALF_HEIGHT], [0, HALF_HEIGHT])
          }
        />
        <path className="plane-cell" d={path(ORIGIN, u, combine(1, u, 1, v), v)} />
        {lattice && (
          <>
            <path
              className="plane-points"
              strokeWidth={Math.max(3, 0.36 * unit)}
              d={lattice.points.map((at) => `${path(at)}h0`).join('')}
            />
            <circle
              className="plane-shortest"
              cx={width / 2}
              cy={height / 2}
              r={unit * Math.hypot(...lattice.shortest)}
            />
            <path className="plane-miss" d={path(target, lattice.rounded)} />
            <path className="plane-rounded" d={`${path(lattice.rounded)}m-9 -9h18v18h-18z`} />
            <path className="plane-closest" d={`${path(lattice.closest)}m0 -8l8 8l-8 8l-8 -8z`} />
          </>
        )}
        <path className="plane-vector plane-u" d={path(ORIGIN, u)} />
        <path className="plane-vector plane-v" d={path(ORIGIN, v)} />
      </svg>
      {handle('u', basis[0], u)}
      {handle('v', basis[1], v)}
      {handle('target', target, target)}
    </>
  );
}

export function PlanePicture(props: PlanePictureProps): ReactNode {
  return (
    <>
      <Drawing label="A lattice in the plane" height="min(24rem, 56vw)">
        {(width, height) => <Plane {...props} {...{ width, height }} />}
      </Drawing>
      <Legend entries={LEGEND} />
    </>
  );
}
