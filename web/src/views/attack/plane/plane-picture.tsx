import './plane.css';
import { useState, type ReactNode } from 'react';
import { Drawing } from '../../../shared/drawing/drawing.tsx';
import { Handle } from '../../../shared/drawing/handle.tsx';
import { Legend } from '../../../shared/drawing/legend.tsx';
import { clamp } from '../../../shared/drawing/scale.ts';
import {
  combine,
  LARGEST_COORDINATE,
  shortestVector,
  type PlaneBasis,
  type Vector,
} from '../../../shared/lab/plane.ts';
import { formatCount } from '../../../shared/text/format.ts';
import { marksOf, REACH, roundBelow, type Marks } from './scale.ts';
import { formatVector, tooDense } from './text.ts';

export type HandleName = 'u' | 'v' | 'target';

interface PlanePictureProps {
  basis: PlaneBasis;
  /** Where the vectors are drawn, which lags behind `basis` during a step. */
  drawn: PlaneBasis;
  zoom: number;
  target?: Vector;
  /** A reduced basis. Undefined while the two vectors lie on one line. */
  lattice?: PlaneBasis;
  guesses?: { closest: Vector; rounded: Vector };
  onMove: (name: HandleName, to: Vector) => void;
}

const ORIGIN: Vector = [0, 0];
/** From the origin to the edges, at zoom 1. */
const [HALF_WIDTH, HALF_HEIGHT] = [REACH[0] + 1.6, REACH[1] + 1.6];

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

interface DotsProps {
  marks: Marks;
  path: (...points: Vector[]) => string;
  /** Of a dot that has room. */
  size: number;
}

function Dots({ marks, path, size }: DotsProps): ReactNode {
  if (marks.kind === 'wash') {
    return (
      <>
        <rect className="plane-wash" width="100%" height="100%" />
        <text className="plane-label" x={8} y="100%" dy={-8}>
          {tooDense}
        </text>
      </>
    );
  }
  return marks.kind === 'rows' ? (
    <path className="plane-points" d={marks.ends.map((ends) => path(...ends)).join('')} />
  ) : (
    <path
      className="plane-points"
      strokeWidth={clamp(marks.gap / 4, 1.25, size)}
      d={marks.points.map((at) => `${path(at)}h0`).join('')}
    />
  );
}

function Plane(props: PlanePictureProps & { width: number; height: number }): ReactNode {
  const { basis, drawn, target, lattice, guesses, onMove, width, height } = props;
  const [u, v] = drawn;
  // The scale stands still during a drag, or the plane would slide away under the pointer.
  const [heldZoom, hold] = useState<number>();
  const zoom = heldZoom ?? props.zoom;
  const unit = Math.min(width / 2 / HALF_WIDTH, height / 2 / HALF_HEIGHT) / zoom;
  const edge: Vector = [width / 2 / unit, height / 2 / unit];
  const place = ([x, y]: Vector): Vector => [width / 2 + unit * x, height / 2 - unit * y];
  const pixel = (at: Vector): string => String(place(at).map((value) => value.toFixed(1)));
  const path = (...points: Vector[]): string => `M${points.map(pixel).join('L')}`;
  const tick = roundBelow(REACH[1] * zoom);

  function handle(name: HandleName, at: Vector, drawnAt: Vector): ReactNode {
    function moveTo(point: Vector, reach: Vector): void {
      const snap = (k: 0 | 1): number => {
        const most = Math.min(Math.floor(reach[k]), LARGEST_COORDINATE);
        return clamp(Math.round(point[k]), -most, most) + 0;
      };
      if (snap(0) !== at[0] || snap(1) !== at[1]) onMove(name, [snap(0), snap(1)]);
    }
    const [x, y] = place(drawnAt);
    const reach = combine(zoom, REACH, 0, ORIGIN);
    return (
      <Handle
        {...{ x, y }}
        className={`plane-${name}`}
        label={`${name} at ${formatVector(at)}. The arrow keys move it.`}
        onDrag={(x, y) => moveTo([(x - width / 2) / unit, (height / 2 - y) / unit], reach)}
        onNudge={(right, up) => moveTo([at[0] + right, at[1] + up], [Infinity, Infinity])}
        onGotPointerCapture={() => hold(zoom)}
        onLostPointerCapture={() => hold(undefined)}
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
          d={path([-edge[0], 0], [edge[0], 0]) + path([0, -edge[1]], [0, edge[1]])}
        />
        <path className="plane-cell" d={path(ORIGIN, u, combine(1, u, 1, v), v)} />
        {lattice && (
          <>
            <Dots
              marks={marksOf(lattice, edge, unit)}
              path={path}
              size={Math.max(3, 0.36 * unit * zoom)}
            />
            <circle
              className="plane-shortest"
              cx={width / 2}
              cy={height / 2}
              r={unit * Math.hypot(...shortestVector(lattice))}
            />
          </>
        )}
        <path className="plane-tick" d={`${path([tick, 0])}m0 -4v8${path([0, -tick])}m-4 0h8`} />
        <text
          className="plane-label"
          x={place([tick, 0])[0]}
          y={height / 2 + 18}
          textAnchor="middle"
        >
          {formatCount(tick)}
        </text>
        <text className="plane-label" x={width / 2 + 8} y={place([0, -tick])[1] + 4}>
          {formatCount(-tick)}
        </text>
        {target && guesses && (
          <>
            <path className="plane-miss" d={path(target, guesses.rounded)} />
            <path className="plane-rounded" d={`${path(guesses.rounded)}m-9 -9h18v18h-18z`} />
            <path className="plane-closest" d={`${path(guesses.closest)}m0 -8l8 8l-8 8l-8 -8z`} />
          </>
        )}
        <path className="plane-vector plane-u" d={path(ORIGIN, u)} />
        <path className="plane-vector plane-v" d={path(ORIGIN, v)} />
      </svg>
      {handle('u', basis[0], u)}
      {handle('v', basis[1], v)}
      {target && handle('target', target, target)}
    </>
  );
}

export function PlanePicture(props: PlanePictureProps): ReactNode {
  return (
    <>
      <Drawing label="A lattice in the plane" height="min(24rem, 56vw)">
        {(width, height) => <Plane {...props} {...{ width, height }} />}
      </Drawing>
      <Legend entries={props.target ? LEGEND : LEGEND.slice(0, 1)} />
    </>
  );
}
