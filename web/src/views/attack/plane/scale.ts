// How much of the plane is shown, and how a lattice looks at that scale.
import { combine, cross, dot, type PlaneBasis, type Vector } from '../../../shared/lab/plane.ts';

/** The largest |x| and |y| in the closest view. Every other view is a multiple, its zoom. */
export const REACH: Vector = [18, 11];

/** The least zoom that shows all the points. It is a round number, so that it seldom changes. */
export function zoomFor(points: readonly Vector[]): number {
  const needed = Math.max(
    1,
    ...points.flatMap(([x, y]) => [Math.abs(x) / REACH[0], Math.abs(y) / REACH[1]]),
  );
  const decade = 10 ** Math.floor(Math.log10(needed));
  return decade * [1, 1.2, 1.5, 2, 2.5, 3, 4, 5, 6, 8, 10].find((step) => step * decade >= needed)!;
}

/** The largest of 1, 2, 5, 10, 20 and so on that is at most `limit`. */
export function roundBelow(limit: number): number {
  const decade = 10 ** Math.floor(Math.log10(limit));
  return decade * ([5, 2].find((step) => step * decade <= limit) ?? 1);
}

/** Marks closer than this many pixels run together. */
const LEAST_GAP = 5;

export type Marks =
  /** `gap` is the distance in pixels between the closest dots. */
  | { kind: 'dots'; points: Vector[]; gap: number }
  | { kind: 'rows'; ends: [Vector, Vector][] }
  | { kind: 'wash' };

/**
 * What can be seen of a lattice within `reach` of the origin, at `unit` pixels to 1: its dots, or the
 * rows that they merge into, or nothing but a tint.
 */
export function marksOf([u, v]: PlaneBasis, reach: Vector, unit: number): Marks {
  const [short, long] = dot(u, u) <= dot(v, v) ? [u, v] : [v, u];
  const [area, gap] = [Math.abs(cross(u, v)), Math.hypot(...short)];
  if ((unit * area) / gap < LEAST_GAP) return { kind: 'wash' };

  // By Cramer's rule, this bounds the multiples of one vector, given the other.
  const bound = ([x, y]: Vector): number =>
    (Math.abs(y) * reach[0] + Math.abs(x) * reach[1]) / area;
  const upTo = (most: number): number[] =>
    Array.from({ length: 2 * Math.floor(most) + 1 }, (_, k) => k - Math.floor(most));
  const [rows, along] = [upTo(bound(short)), bound(long)];
  if (unit * gap < LEAST_GAP / 2) {
    const ends = (j: number): [Vector, Vector] => [
      combine(-along, short, j, long),
      combine(along, short, j, long),
    ];
    return { kind: 'rows', ends: rows.map(ends) };
  }
  const points = rows
    .flatMap((j) => upTo(along).map((i) => combine(i, short, j, long)))
    .filter(([x, y]) => Math.abs(x) <= reach[0] && Math.abs(y) <= reach[1]);
  return { kind: 'dots', points, gap: unit * gap };
}
