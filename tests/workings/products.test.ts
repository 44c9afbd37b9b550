import './no-browser.ts';
import { expect } from 'vitest';
import { curvesWorking, pointsWorking } from '../../web/src/figures/curves/working.ts';
import { algorithmNames } from '../../web/src/figures/product/names.ts';
import { stepsOf } from '../../web/src/figures/product/product-figure.tsx';
import { levelsOf } from '../../web/src/figures/product/recursion-tree.tsx';
import { recursionWorking } from '../../web/src/figures/product/working/recursion.ts';
import { productWorking } from '../../web/src/figures/product/working/working.ts';
import { getTeaching } from '../../web/src/shared/worker/teaching.ts';
import * as small from '../../web/src/views/multiply/working.ts';
import { apiOf, describeWorkings, somePositions, stageEnds } from './harness.ts';

const operands = (ring, n, q) => ({ ring, n, q, seed: '1', factors: Array(3).fill(undefined) });
const RINGS = [operands('phi', 7, 64), operands('negacyclic', 4, 2), operands('prime', 5, 4096)];

describeWorkings('products', async () => {
  const api = await apiOf(() => import('../../web/src/views/multiply/worker.ts'));
  const workings = [];
  async function add(from, algorithm, path, positionsIn) {
    const { product } = await api.multiply(from, algorithm, path);
    const steps = stepsOf(product, () => null);
    const at = (position) => productWorking(product, algorithmNames[algorithm], position);
    workings.push(...positionsIn(steps).map(at));
    // The working ends just where the figure does.
    expect(at(steps.length)).toEqual(at(steps.length - 1));
    if (steps.length > 1) expect(at(steps.length - 2)).not.toEqual(at(steps.length - 1));
    return product.trace;
  }
  const last = (steps) => [steps.length - 1];
  const middle = (steps) => [steps.length >> 1];

  for (const algorithm of Object.keys(algorithmNames)) {
    const trace = await add(operands('cyclic', 7, 32), algorithm, [], stageEnds);
    // The other methods share Karatsuba's fold.
    const folds = ['karatsuba', 'toeplitz', 'product-form'].includes(algorithm);
    for (const ring of folds ? RINGS : []) await add(ring, algorithm, [], last);
    await add(operands('prime', 33, 64), algorithm, [], middle);
    if (!trace.nodes?.[0].children.length) continue;
    workings.push(recursionWorking(levelsOf(trace)));
    for (const path of algorithm === 'toom4' || algorithm === 'toeplitz' ? [[1], [2, 1, 1]] : [])
      await add(operands('prime', 11, 32), algorithm, path, last);
  }

  const teaching = await getTeaching();
  for (const points of [
    [0, 1, Infinity],
    [-5, -3, -1, 0, 2, 4, 5],
    [-2, -1, 0, 1, Infinity],
  ]) {
    const ways = (points.length + 1) / 2;
    const options = { a: [3, -2, 0, 1].slice(0, ways), b: [-1, 4, 2, 2].slice(0, ways), points };
    const curves = { ...options, ...teaching.multiplyAtPoints(options) };
    const lost = curves.trace.divisors.map((divisor) => Math.log2(divisor & -divisor));
    workings.push(...somePositions(points.length + 1).map((known) => curvesWorking(curves, known)));
    workings.push(pointsWorking(curves, lost));
  }

  const levels = await api.levels('toom3', 768);
  const traces = await api.blocks(12, [1, 3]);
  const reduction = [3141 * 2718, 4591];
  const reduced = await api.montgomery(...reduction);
  const lanes = ['schoolbook', 'refined-karatsuba', 'ntt'].map((algorithm) => ({
    algorithm,
    runs: [4, 64, 128].map((n) => ({ n, ...teaching.timeProduct({ algorithm, n }) })),
  }));
  for (const bits of [2, 8]) {
    const packing = [[2, 1, 2, 2], [1, 2, 0, 2], bits];
    workings.push(small.packingWorking(packing, await api.packed(...packing)));
  }
  return [
    ...workings,
    ...somePositions(levels.length).map((k) => recursionWorking(levels.slice(0, k + 1), true)),
    ...somePositions(16).map((position) =>
      small.loadsWorking({ n: 12, d: 3, sides: [1, 3], traces, position }),
    ),
    ...[0, 9, 16, 17].map((position) => small.montgomeryWorking(reduction, reduced, position)),
    small.lostBitsWorking(await api.lostBits(operands('cyclic', 11, 32), 14)),
    small.lostBitsWorking(await api.lostBits(RINGS[0], 13)),
    small.raceWorking(lanes, 'operations', true),
    small.raceWorking(lanes, 'time', false),
  ];
});
