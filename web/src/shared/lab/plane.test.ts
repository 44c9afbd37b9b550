import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  closestPoint,
  cross,
  distance,
  gaussSteps,
  pointsWithin,
  shortestVector,
} from './plane.ts';

const vector = fc.tuple(fc.integer({ min: -18, max: 18 }), fc.integer({ min: -11, max: 11 }));

test('the reduced basis gives the shortest and closest points that a full search finds', () => {
  const property = fc.property(vector, vector, vector, (u, v, target) => {
    fc.pre(cross(u, v) !== 0);
    const reduced = gaussSteps([u, v]).at(-1).basis;
    expect(Math.abs(cross(...reduced))).toBe(Math.abs(cross(u, v)));
    const points = pointsWithin([u, v], [45, 45]);
    const from = (origin) => points.map((point) => distance(point, origin));
    expect(distance(shortestVector(reduced), [0, 0])).toBeCloseTo(
      Math.min(...from([0, 0]).filter(Boolean)),
    );
    expect(distance(closestPoint(reduced, target), target)).toBeCloseTo(Math.min(...from(target)));
  });
  fc.assert(property, { seed: 1, numRuns: 100 });
});
