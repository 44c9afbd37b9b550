// What programs may rely on. Add to these lists, and never take from them.
import { expect, test } from 'vitest';

const kem = 'name backend lengths keygen encapsulate decapsulate';

test.each([
  ['', 'loadKem parameterSets DecapsulationError', 'loadKem', `${kem} keygenBatch getPublicKey`],
  ['/ntru', 'loadKem'],
  ['/sntrup', 'loadKem DecapsulationError'],
  ['/ntrulpr', 'loadKem'],
  ['/static', 'loadKem loadSntrup761X25519 parameterSets DecapsulationError'],
  ['/worker', 'loadKemInWorker', 'loadKemInWorker', `${kem} keygenBatch getPublicKey close`],
  ['/pem', 'readPem writePem'],
  ['/seal', 'seal open OpenError'],
  ['/hybrid', 'loadSntrup761X25519', 'loadSntrup761X25519', kem],
  [
    '/teach',
    'loadTeaching loadSchemeTracer loadLanes parsePolynomial teachingLimits toySets NoInverseError',
    'loadTeaching',
    'add centre round multiply timeProduct invert invertBatch textbook sampleTextbook ' +
      'multiplyAtPoints multiplyPacked multiplyHybrid reduceMontgomery ' +
      'keygen encapsulate decapsulate exchange seededRandom',
  ],
  [
    '/lab',
    'loadLab labLimits',
    'loadLab',
    'recoverKey guessKey failureRate estimateSecurity searchParameters factorDegrees',
  ],
])('ntru-playground%s exports exactly %s', async (folder, names, loader, members) => {
  const sorted = (list) => list.split(' ').sort();
  const exported = await import(/* @vite-ignore */ `.${folder}/index.ts`);
  expect(Object.keys(exported).sort()).toEqual(sorted(names));
  if (!loader) return;
  const loaded = await exported[loader](loader.startsWith('loadKem') ? 'sntrup761' : undefined);
  expect(Object.keys(loaded).sort()).toEqual(sorted(members));
});

test('the traced vector kernels are exactly multiply, invert and sort', async () => {
  const lanes = await (await import('./teach/index.ts')).loadLanes();
  expect(Object.keys(lanes).sort()).toEqual(['bits', 'invert', 'multiply', 'sort']);
});

test('a teaching method called without its options says what it needs', async () => {
  const { multiply } = await (await import('./teach/index.ts')).loadTeaching();
  expect(() => multiply([1], [1])).toThrow('an object such as { ring, n, q, a, b }; got Array');
});
