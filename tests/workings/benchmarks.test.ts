import { loadPublishedResults } from '@benches';
import { parameterSets } from 'ntru-playground';
import { expect, test } from 'vitest';
import { referenceFigures } from '../../web/src/figures/platforms/catalogue.ts';
import { comparisonGroups, operationGroups } from '../../web/src/figures/platforms/comparison.ts';
import { figuresOf } from '../../web/src/figures/platforms/figures.ts';
import { barsWorking } from '../../web/src/figures/platforms/working.ts';
import { printPython } from '../../web/src/shared/working/print.ts';
import {
  bestBuilds,
  candidatesOf,
  platformsOf,
} from '../../web/src/views/benchmarks/choose/candidates.ts';
import { batchGroups, tuningGroups } from '../../web/src/views/benchmarks/groups.ts';
import {
  candidatesWorking,
  firmwareWorking,
  leakWorking,
  setsWorking,
} from '../../web/src/views/benchmarks/working.ts';
import { describeWorkings } from './harness.ts';
import { runPython } from './programs.ts';

const SET = 'sntrup761';
const ODD_NAME = 'Zoë’s "50%" board_1 $x$ \\ & {東京}\n#2';

const device = (origin, name, provenance, costOf) =>
  figuresOf(
    {
      platform: 'browser',
      provenance,
      results: ['keygen', 'encaps', 'decaps'].map((operation, i) => ({
        ...{ set: SET, operation, implementation: 'tuned', kind: 'measured' },
        ...costOf(i + 1),
      })),
    },
    origin,
    name,
  );
const here = device('visitor', 'This browser', {}, (i) => ({ microseconds: 70.3 * i }));
const imported = device('imported', ODD_NAME, { clockHz: 48e6, processor: ODD_NAME }, (i) => ({
  cycles: 100_000 * i,
  breakdown: {
    products: 70_001,
    inversions: 0,
    sorting: 0,
    hashing: 0,
    rest: 100_000 * i - 70_001,
  },
}));

describeWorkings('benchmarks', async () => {
  const published = (await loadPublishedResults()).flatMap((file) => figuresOf(file, 'published'));
  const all = [...here, ...referenceFigures, ...imported, ...published];
  const segments = [{ value: 70.001 }, { value: 29.999 }];
  const needs = { category: 1, keys: 'once', mhz: 64, link: 250, power: 15, ram: 64, flash: 256 };
  const candidates = (key, needs) => {
    const { builds } = platformsOf(all).find((platform) => platform.key === key);
    return candidatesWorking(bestBuilds(candidatesOf(builds, needs), 'handshake', needs), needs);
  };
  const onM4 = referenceFigures.filter(
    ({ platform, operation }) => platform === 'cortex-m4' && operation === 'decaps',
  );
  const wire = parameterSets.map(({ lengths }) => lengths.publicKey + lengths.ciphertext);
  return [
    barsWorking(SET, comparisonGroups(all, SET, 'time')),
    barsWorking('Tuning', tuningGroups(all, SET, 'decaps', 'cycles')),
    barsWorking('Batching', batchGroups(all, SET, 'time')),
    barsWorking(ODD_NAME, operationGroups(ODD_NAME, imported, 'time')),
    barsWorking('Parts', [{ bars: [{ figure: imported[0], segments }] }]),
    setsWorking('Sets', onM4, parameterSets, wire),
    candidates('cortex-m4', needs),
    candidates('this-browser', { ...needs, keys: 'many' }),
    leakWorking({ inputs: 9, compiler: { 193: 4, 195: 5 }, constantTime: { 30: 9 } }),
    leakWorking({ inputs: 0, compiler: {}, constantTime: {} }),
    firmwareWorking({ encaps: 3000, decaps: 5001 }, 2e7, 8001, 400.05),
    firmwareWorking({}, 2e7, 0, 0),
  ];
});

test('an imported name reaches a script whole, and only as a value', () => {
  const script = printPython(barsWorking(ODD_NAME, operationGroups(ODD_NAME, imported, 'time')));
  const [{ output, fault }] = runPython([`${script}print(chart)`]);
  expect([fault, output.slice(-ODD_NAME.length - 1)]).toEqual([null, `${ODD_NAME}\n`]);
});
