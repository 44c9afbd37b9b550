import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  areaOf,
  closestPoint,
  cross,
  distance,
  dot,
  gaussSteps,
  LARGEST_COORDINATE,
  roundToLattice,
  shortestVector,
} from './plane.ts';

function pointsWithin([u, v], [width, height]) {
  const [area, points] = [u[0] * v[1] - u[1] * v[0], []];
  for (let x = -width; x <= width; x++) {
    for (let y = -height; y <= height; y++) {
      const [i, j] = [x * v[1] - y * v[0], u[0] * y - u[1] * x];
      if (i % area === 0 && j % area === 0) points.push([x, y]);
    }
  }
  return points;
}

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

test.each([
  [
    [
      [1, 100],
      [0, 131],
    ],
    [
      [4, 7],
      [13, -10],
    ],
  ],
  // Hoffstein, Pipher and Silverman's example of Gauss's reduction.
  [
    [
      [66586820, 65354729],
      [6513996, 6393464],
    ],
    [
      [2280, -1001],
      [1324, 2376],
    ],
  ],
])('%j reduces to %j, up to sign and order', (start, expected) => {
  const reduced = gaussSteps(start)
    .at(-1)
    .basis.map(([x, y]) => (x < 0 ? [-x, -y] : [x, y]));
  expect(reduced).toEqual(expect.arrayContaining(expected));
});

test('reduction and rounding stay exact up to the largest coordinate', () => {
  const coordinate = fc.integer({ min: -LARGEST_COORDINATE, max: LARGEST_COORDINATE });
  const large = fc.tuple(coordinate, coordinate);
  const property = fc.property(large, large, large, (u, v, target) => {
    fc.pre(cross(u, v) !== 0);
    const [steps, area] = [gaussSteps([u, v]), areaOf([u, v])];
    for (const { basis } of steps) expect(areaOf(basis)).toBe(area);
    const [a, b] = steps.at(-1).basis;
    for (const each of [a, b]) expect(4n * dot(a, b) ** 2n <= dot(each, each) ** 2n).toBe(true);
    const point = roundToLattice([u, v], target);
    expect([areaOf([point, u]) % area, areaOf([point, v]) % area]).toEqual([0n, 0n]);
  });
  fc.assert(property, { seed: 1, numRuns: 200 });
});
