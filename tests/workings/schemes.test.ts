import { loadTeaching, toySets } from 'ntru-playground/teach';
import { expect } from 'vitest';
import { schemeSteps } from '../../wasm/src/teach/labels.ts';
import { exchangeWorking } from '../../web/src/figures/exchange/working.ts';
import {
  encodingWorking,
  listingWorking,
  sortingWorking,
} from '../../web/src/figures/scheme/working.ts';
import { describeSteps } from '../../web/src/shared/scheme/steps.ts';
import { describeWorkings, somePositions } from './harness.ts';

describeWorkings('schemes', async () => {
  const teaching = await loadTeaching();
  const kinds = new Set();

  function listings(trace, seed, positions = (count) => [count - 1]) {
    const steps = describeSteps(trace);
    for (const { kind, variant } of trace.entries) kinds.add(`${kind}.${variant}`);
    return positions(steps.length).map((at) => listingWorking(trace, steps, at, seed));
  }
  const insides = ({ entries }) =>
    entries.flatMap((entry) => {
      const { sort, radix = [] } = entry;
      if (sort)
        return somePositions(sort.layers.length + 1).map((at) => sortingWorking(entry, sort, at));
      return radix.length
        ? somePositions(radix.length).map((at) => encodingWorking(entry, radix, at))
        : [];
    });
  const run = (set, seed, flip) => ({ ...teaching.exchange({ set, seed, flip }), seed, flip });

  const toys = toySets.flatMap(({ name }) => {
    const [honest, tampered] = [run(name, 'é "1"'), run(name, '2', 10)];
    const { keygen, encapsulate, decapsulate, seed } = honest;
    return [
      ...[keygen, encapsulate, decapsulate].flatMap((trace) =>
        listings(trace, seed, somePositions),
      ),
      ...listings(tampered.decapsulate, '2'),
      ...insides(encapsulate),
      exchangeWorking(honest),
      exchangeWorking(tampered),
    ];
  });

  const unlucky = Array.from({ length: 60 }, (_, i) => String(i)).find((seed) =>
    teaching.keygen({ set: 'toysntrup7', seed }).entries.some(({ value }) => value.length === 0),
  );
  const [firstScreen, of2017] = [run('sntrup761', '1'), run('sntrup4591761', '1', 10)];
  const workings = [
    ...toys,
    ...listings(run('toysntrup7', unlucky).keygen, unlucky),
    exchangeWorking(firstScreen),
    ...insides(firstScreen.encapsulate),
    ...listings(of2017.encapsulate, '1'),
    ...listings(of2017.decapsulate, '1'),
    ...listings(of2017.keygen, '1'),
    ...listings(run('ntruhps2048509', '1').encapsulate, '1'),
    ...listings(run('ntrulpr653', '1').encapsulate, '1'),
  ];

  const everyKind = Object.entries(schemeSteps).flatMap(([kind, variants]) =>
    variants.map((variant) => `${kind}.${variant}`),
  );
  expect(kinds).toEqual(new Set(everyKind));
  return workings;
});
