import './no-browser.ts';
import { endingSteps } from '../../web/src/figures/inverse/ending-steps.tsx';
import { raceWorking } from '../../web/src/figures/inverse/working/gcd.ts';
import { scenesOf } from '../../web/src/views/invert/inverse-figure.tsx';
import { invariantWorking, inverseWorking } from '../../web/src/views/invert/working/algorithms.ts';
import { batchWorking, coneWorking } from '../../web/src/views/invert/working/experiments.ts';
import { apiOf, describeWorkings, somePositions, stageEnds } from './harness.ts';

const METHODS = [
  'divstep',
  'euclid',
  'invariant',
  'jump-divstep',
  'bitsliced-divstep',
  'itoh-tsujii',
  'cone',
  'batch',
];
/** The first two are tried in every stage, and the others at the end. */
const INPUTS = [
  { ring: 'cyclic', n: 5, q: 9 },
  { ring: 'phi', n: 7, q: 32 },
  { ring: 'prime', n: 4, q: 4591 },
  { ring: 'negacyclic', n: 22, q: 3 },
  { ring: 'phi', n: 2, q: 3 },
  { ring: 'cyclic', n: 7, q: 4, a: [1, 1, 0, -1, 0, 0, 0] },
  { ring: 'phi', n: 4, q: 3, a: [2, 1, 1, 2] },
  { ring: 'cyclic', n: 3, q: 3, a: [0, 0, 0] },
];

describeWorkings('inversions', async () => {
  const api = await apiOf(() => import('../../web/src/views/invert/worker.ts'));

  function workingsOf({ method, input, shown }, thorough) {
    const { kind, inverse, race, cones, prime, batch } = shown;
    const positions = (own, result) => {
      const steps = [...own, ...endingSteps(result)];
      return thorough ? stageEnds(steps) : [steps.length - 1];
    };
    if (kind === 'unsuitable') return [];
    if (kind === 'cones')
      return somePositions(cones.length)
        .slice(thorough ? 0 : -1)
        .map((i) => coneWorking(input, prime, cones, i + 1));
    if (kind === 'batch')
      return (thorough ? [0, 3, 5, 7] : [7]).map((at) => batchWorking(batch, method, at));
    if (kind === 'race') {
      const own = Array(race.divstep.steps + 1).fill({ stage: 'Side by side' });
      return positions(own, race.euclid).map((at) => raceWorking(race, method, at));
    }
    return positions(scenesOf(method, inverse.trace).steps, inverse).map((at) =>
      method === 'invariant'
        ? invariantWorking(inverse, method, at, api.checkInvariant)
        : inverseWorking(inverse, method, at),
    );
  }

  const workings = [];
  for (const [i, input] of INPUTS.entries()) {
    for (const method of METHODS)
      workings.push(...workingsOf(await api.invert({ ...input, seed: '1' }, method), i < 2));
  }
  return Promise.all(workings);
});
