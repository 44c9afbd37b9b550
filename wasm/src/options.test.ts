import { afterAll, expect, test } from 'vitest';
import { loadSntrup761X25519 } from './hybrid/index.ts';
import { loadKem } from './index.ts';
import { loadLab } from './lab/index.ts';
import { open, seal } from './seal/index.ts';
import { loadTeaching } from './teach/index.ts';
import { loadKemInWorker } from './worker/index.ts';

const name = 'ntruhps2048509';
const [kem, inWorker, hybrid, teaching, lab] = await Promise.all([
  loadKem(name),
  loadKemInWorker(name),
  loadSntrup761X25519(),
  loadTeaching(),
  loadLab(),
]);
afterAll(() => inWorker.close());
const { publicKey, secretKey } = kem.keygen();
const bytes = Uint8Array.of(1, 2, 3);
const toy = { ring: 'cyclic', n: 7, p: 3, q: 41, a: [1], b: [1], h: [1], weight: 3 };
const failure = (call) =>
  Promise.resolve()
    .then(call)
    .then(() => null, String);

test.each([
  ['aad', 'additionalData associated_data AAD ad info', (o) => seal(kem, publicKey, bytes, o)],
  ['aad', 'additionalAuthenticatedData', (o) => open(kem, secretKey, bytes, o)],
  ['random', 'rng randomBytes radnom Random', (o) => kem.keygen(o)],
  ['random', 'rng', (o) => hybrid.keygen(o)],
  ['backend', 'backEnd backed simd', (o) => loadKem(name, o)],
  ['workerUrl', 'workerURL worker-url', (o) => loadKemInWorker(name, o)],
  ['algorithm', 'algo algoritm', (o) => teaching.multiply({ ...toy, ...o })],
  ['foldP', 'foldp fold_p', (o) => teaching.textbook({ ...toy, ...o })],
  ['halfQ', 'halfq', (o) => teaching.centre({ ...toy, ...o })],
  ['weights', 'wieghts', (o) => teaching.sampleTextbook({ n: 7, p: 3, q: 41, ...o })],
  ['flip', 'flips', (o) => teaching.exchange({ set: 'toyhps29', seed: '', ...o })],
  ['timeLimit', 'timeout timelimit timeLimitMs', (o) => lab.recoverKey({ ...toy, ...o })],
  ['maxBlockSize', 'blockSize', (o) => lab.recoverKey({ ...toy, ...o })],
  ['gWeight', 'weightG g_weight', (o) => lab.failureRate({ ...toy, ...o })],
])('%s is named in place of %s', async (meant, misses, call) => {
  for (const miss of misses.split(' ')) {
    expect(await failure(() => call({ [miss]: bytes }))).toBe(
      `TypeError: ${miss} is not an option, and would be ignored. Did you mean ${meant}?`,
    );
  }
});

test('other names are ignored, and so is a near miss that is empty or stands beside the option', async () => {
  const box = await seal(kem, publicKey, bytes, { aad: bytes, additionalData: bytes, id: 7 });
  expect(await open(kem, secretKey, box, { aad: bytes })).toEqual(bytes);
  expect(kem.keygen({ rng: undefined, backend: 'simd' }).publicKey).toHaveLength(699);
  const spread = { ...toy, step: 3, method: 'euclid', factor: null, math: true };
  expect(teaching.invert(spread).inverse).toEqual(teaching.multiply(spread).product);
});

test.each([[[3, 2]], [{ df: [3, 2] }], [5]])('weights = %j is refused', (weights) => {
  expect(() => teaching.sampleTextbook({ n: 7, p: 3, q: 41, weights })).toThrow('name f, g or r');
});

test('a worker refuses what loadKem refuses, in the same words', async () => {
  const calls = [
    (k, o) => k.keygen(o),
    (k, o) => k.keygenBatch(0, o),
    (k, o) => k.encapsulate(publicKey, o),
  ];
  for (const call of calls) {
    for (const options of [() => bytes, bytes, 'seed', 32, null, [], { random: 7 }, { rng: 7 }]) {
      const refusal = await failure(() => call(kem, options));
      expect(refusal).toMatch(/^TypeError/);
      expect(await failure(() => call(inWorker, options))).toBe(refusal);
    }
  }
});

test('a seed that is spread into a call that draws no random bytes is harmless', () => {
  const shared = { set: 'toyhps29', seed: 'lecture' };
  const { publicKey, secretKey } = teaching.keygen(shared);
  const { ciphertext, sharedSecret } = teaching.encapsulate({ ...shared, publicKey });
  const opened = teaching.decapsulate({ ...shared, ciphertext, secretKey });
  expect(opened.sharedSecret).toEqual(sharedSecret);
  expect(() => teaching.sampleTextbook({ ...shared, n: 7, p: 3, q: 41 })).toThrow(/seed is not/);
});
