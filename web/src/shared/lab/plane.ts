// Lattices in two dimensions, where reduction is exact and can be drawn.

export type Vector = readonly [x: number, y: number];
export type PlaneBasis = readonly [u: Vector, v: Vector];

/** Up to this, every vector of a reduction is exact as a number. Products need a bigint. */
export const LARGEST_COORDINATE = 10 ** 15;

export const dot = (a: Vector, b: Vector): bigint =>
  BigInt(a[0]) * BigInt(b[0]) + BigInt(a[1]) * BigInt(b[1]);
const exactCross = (a: Vector, b: Vector): bigint => dot(a, [b[1], -b[0]]);
/** Rounded above 2^53, but zero only if the vectors lie on one line. */
export const cross = (a: Vector, b: Vector): number => Number(exactCross(a, b));
export const distance = (a: Vector, b: Vector): number => Math.hypot(a[0] - b[0], a[1] - b[1]);

const magnitude = (a: bigint): bigint => (a < 0n ? -a : a);
export const areaOf = ([u, v]: PlaneBasis): bigint => magnitude(exactCross(u, v));

/** The whole number nearest to a / b. A half goes up. */
function nearest(a: bigint, b: bigint): bigint {
  if (b < 0n) return nearest(-a, -b);
  const [top, bottom] = [2n * a + b, 2n * b];
  return top / bottom - BigInt(top % bottom < 0n);
}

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
    const [overlap, square] = [dot(longer, shorter), dot(shorter, shorter)];
    if (2n * magnitude(overlap) <= square) return steps;
    const times = Number(nearest(overlap, square));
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
  const area = exactCross(u, v);
  const [i, j] = [nearest(exactCross(target, v), area), nearest(exactCross(u, target), area)];
  const coordinate = (k: 0 | 1): number => Number(i * BigInt(u[k]) + j * BigInt(v[k]));
  return [coordinate(0), coordinate(1)];
}

/** In a reduced basis, the closest point is a neighbour of the rounded one. */
export function closestPoint(reduced: PlaneBasis, target: Vector): Vector {
  const guess = roundToLattice(reduced, target);
  function miss(point: Vector): bigint {
    const difference = combine(1, point, -1, target);
    return dot(difference, difference);
  }
  return [0, -1, 1]
    .flatMap((i) =>
      [0, -1, 1].map((j) => combine(1, guess, 1, combine(i, reduced[0], j, reduced[1]))),
    )
    .reduce((best, point) => (miss(point) < miss(best) ? point : best));
}

export function shortestVector([u, v]: PlaneBasis): Vector {
  return dot(u, u) <= dot(v, v) ? u : v;
}
