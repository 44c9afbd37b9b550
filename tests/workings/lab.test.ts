import { expect } from 'vitest';
import { breakKey } from '../../web/src/figures/attack/break-key.ts';
import { outcomeOf } from '../../web/src/figures/attack/outcome.ts';
import { recoveredWorking, reductionWorking } from '../../web/src/figures/attack/working.ts';
import { toyRings } from '../../web/src/figures/factors/address.ts';
import { evaluateAt, runExperiments } from '../../web/src/figures/factors/experiment.ts';
import { factorsWorking } from '../../web/src/figures/factors/working.ts';
import { securityWorking } from '../../web/src/figures/security/working.ts';
import { getModules } from '../../web/src/shared/lab/modules.ts';
import { guessesWorking, ladderWorking } from '../../web/src/views/attack/working.ts';
import { foundSets } from '../../web/src/views/parameters/found-sets.ts';
import { plotted } from '../../web/src/views/parameters/plotted.ts';
import { simulate, tally } from '../../web/src/views/parameters/simulation.ts';
import { failureWorking, searchWorking } from '../../web/src/views/parameters/working.ts';
import { apiOf, describeWorkings, somePositions } from './harness.ts';

async function attacks(modules) {
  const usual = { ring: 'cyclic', n: 11, q: 256, p: 3, foldP: true, seed: '1' };
  const done = [
    [usual],
    [{ ...usual, n: 23 }],
    [{ ...usual, ring: 'prime', n: 13, q: 251 }],
    [{ ...usual, n: 7, q: 41, p: 2, foldP: false }],
    [{ ...usual, n: 17, q: 8, halfQ: 'negative' }],
    [{ ...usual, q: 29, h: [15, 20, 1, 21, 4, 26, 14, 17, 25, 11, 12] }],
    [{ ...usual, n: 47 }, 1e-9],
  ].map(([target, seconds = 60]) => ({
    target,
    attack: breakKey(modules, target, seconds, () => {}),
  }));
  expect(new Set(done.map(({ attack }) => outcomeOf(attack))).size).toBe(4);

  const { guess, ladder } = await apiOf(() => import('../../web/src/views/attack/worker.ts'));
  const rungs = await ladder('cyclic', '1', 1e-9);
  return [
    ...done.map(({ target, attack }) => recoveredWorking(attack, target)),
    ...done
      .slice(0, 3)
      .flatMap(({ target, attack: { frames } }) =>
        somePositions(frames.length).map((at) => reductionWorking(frames[at], target.q, 3)),
      ),
    guessesWorking(await guess('cyclic', [7, 11], '1'), 'cyclic'),
    guessesWorking(await guess('prime', [7, 11], '1'), 'prime'),
    ladderWorking(rungs, 'cyclic'),
    ladderWorking([{ n: 19, seconds: 0.25, broken: true }, ...rungs], 'cyclic'),
  ];
}

function parameters(modules) {
  const { lab, teaching } = modules;
  const sizes = (ring, n, q, weight, gWeight) => ({ ring, n, q, weight, gWeight });
  const failure = (of, messages) =>
    failureWorking(
      of,
      lab.failureRate(of),
      messages && tally(simulate(teaching, of, '1', messages), of.q),
    );
  const factors = (of, t) =>
    factorsWorking(
      runExperiments(modules, of, '1').map((each) => evaluateAt(teaching, each, t, of.q)),
      of.q,
      t,
    );
  const standard = { name: 'sntrup761', sizes: {}, bits: 247.5, keyBytes: 1158 };
  return [
    failure(sizes('cyclic', 101, 128, 67, 66), 20),
    failure(sizes('cyclic', 11, 16, 7, 6), 200),
    failure(sizes('cyclic', 11, 64, 7, 6), 20),
    failure(sizes('prime', 61, 101, 20, 40)),
    ...[
      sizes('prime', 761, 4591, 286, 507),
      sizes('cyclic', 251, 128, 167, 71),
      sizes('cyclic', 11, 32, 7, 6),
    ].map((of) => securityWorking(of, lab.estimateSecurity(of))),
    searchWorking(foundSets.map(plotted), [standard]),
    factors(toyRings, 1),
    factors(toyRings, -2),
    // These have repeated factors, and the last is too large to factor.
    factors({ n: 6, nPlus: 4, q: 2 }, 1),
    factors({ n: 9, nPlus: 128, q: 3 }, -1),
  ];
}

describeWorkings('lab', async () => {
  const modules = await getModules();
  return [...(await attacks(modules)), ...parameters(modules)];
});
