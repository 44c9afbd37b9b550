// Lattices in two dimensions, where reduction is exact and can be drawn.

export type Vector = readonly [x: number, y: number];
export type PlaneBasis = readonly [u: Vector, v: Vector];

/** The largest |x| and |y| that the visitor can choose. */
export const REACH: Vector = [18, 11];

const dot = (a: Vector, b: Vector): number => a[0] * b[0] + a[1] * b[1];
export const cross = (a: Vector, b: Vector): number => a[0] * b[1] - a[1] * b[0];
export const distance = (a: Vector, b: Vector): number => Math.hypot(a[0] - b[0], a[1] - b[1]);

export function combine(i: number, a: Vector, j: number, b: Vector): Vector {
  // Adding 0 turns −0 into 0.
  return [i * a[0] + j * b[0] + 0, i * a[1] + j * b[1] + 0];
}

export interface GaussStep {
  basis: PlaneBasis;
  /** How this basis came from the last: vector `changed` lost `times` the other. */
  move?: { changed: 0 | 1; times: number };
}

/** Every basis on the way to the reduced one. The vectors must be independent. */
export function gaussSteps(start: PlaneBasis): GaussStep[] {
  const steps: GaussStep[] = [{ basis: start }];
  for (let [u, v] = start; ;) {
    const changed = dot(u, u) > dot(v, v) ? 0 : 1;
    const [longer, shorter] = changed === 0 ? [u, v] : [v, u];
    const shadow = dot(longer, shorter) / dot(shorter, shorter);
    if (Math.abs(shadow) <= 0.5) return steps;
    const times = Math.round(shadow);
    const reduced = combine(1, longer, -times, shorter);
    [u, v] = changed === 0 ? [reduced, v] : [u, reduced];
    steps.push({ basis: [u, v], move: { changed, times } });
  }
}

/** The basis part of the way from one step to the next. One vector slides along the other. */
export function basisBetween(steps: GaussStep[], moment: number): PlaneBasis {
  const [from, to] = [steps[Math.floor(moment)]!.basis, steps[Math.ceil(moment)]!.basis];
  const share = moment % 1;
  return [combine(1 - share, from[0], share, to[0]), combine(1 - share, from[1], share, to[1])];
}

/** Babai's guess at the closest point: write the target in the basis, and round. */
export function roundToLattice([u, v]: PlaneBasis, target: Vector): Vector {
  const area = cross(u, v);
  return combine(Math.round(cross(target, v) / area), u, Math.round(cross(u, target) / area), v);
}

/** In a reduced basis, the closest point is a neighbour of the rounded one. */
export function closestPoint(reduced: PlaneBasis, target: Vector): Vector {
  const guess = roundToLattice(reduced, target);
  return [0, -1, 1]
    .flatMap((i) =>
      [0, -1, 1].map((j) => combine(1, guess, 1, combine(i, reduced[0], j, reduced[1]))),
    )
    .reduce((best, point) => (distance(point, target) < distance(best, target) ? point : best));
}

export function shortestVector([u, v]: PlaneBasis): Vector {
  return dot(u, u) <= dot(v, v) ? u : v;
}

/** The lattice points with |x| and |y| within `reach`. */
export function pointsWithin([u, v]: PlaneBasis, [width, height]: Vector): Vector[] {
  const area = cross(u, v);
  const points: Vector[] = [];
  for (let x = -width; x <= width; x++) {
    for (let y = -height; y <= height; y++) {
      if (cross([x, y], v) % area === 0 && cross(u, [x, y]) % area === 0) points.push([x, y]);
    }
  }
  return points;
}
