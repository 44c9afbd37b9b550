// Keys and ciphertexts from a seed.
import { createHash } from 'node:crypto';
import { afterAll, describe, expect, test, vi } from 'vitest';
import { loadSntrup761X25519 } from './hybrid/index.ts';
import { loadKem, parameterSets } from './index.ts';
import * as ntru from './ntru/index.ts';
import * as ntrulpr from './ntrulpr/index.ts';
import { open, seal } from './seal/index.ts';
import * as sntrup from './sntrup/index.ts';
import { loadTeaching } from './teach/index.ts';
import { loadKemInWorker } from './worker/index.ts';

const counting = (length, first = 0) => Uint8Array.from({ length }, (_, i) => first + i);
const seed = counting(32);

/** The definition, over Node's own SHAKE256. */
function shake(label, seed) {
  const random = (length) => {
    const stream = createHash('shake256', { outputLength: (random.used += length) });
    return stream.update(label).update(seed).digest().subarray(-length);
  };
  return Object.assign(random, { used: 0 });
}

const digestOf = ({ publicKey, secretKey }, { ciphertext, sharedSecret }) =>
  createHash('sha256')
    .update(Buffer.concat([publicKey, secretKey, ciphertext, sharedSecret]))
    .digest('hex')
    .slice(0, 16);

async function seeded(kem, seed) {
  const pair = await kem.keygen({ seed });
  return digestOf(pair, await kem.encapsulate(pair.publicKey, { seed }));
}

function defined(kem, seed) {
  const pair = kem.keygen({ random: shake(`keygen:${kem.name}:`, seed) });
  const random = shake(`encaps:${kem.name}:`, seed);
  return digestOf(pair, kem.encapsulate(pair.publicKey, { random }));
}

/** For the seed 0, 1, ... 31. People keep seeds in place of keys, so these never change. */
const pinned = {
  ntruhps2048509: '5737ed52c9879239',
  ntruhps2048677: '665d6e05ba0b63e1',
  ntruhps4096821: 'bc2ba8c2978dc2de',
  ntruhps40961229: 'c18d025ca4e72143',
  ntruhrss701: '9d64004c17a664b9',
  ntruhrss1373: '77188dc504e20024',
  sntrup653: '8404aa4a3758c3f3',
  sntrup761: '2876bf5bb09abcb5',
  sntrup857: '113dcfeb1a8a8db2',
  sntrup953: '0c7f18aed6806147',
  sntrup1013: '4502564e1e51a69d',
  sntrup1277: 'a9948db97fbe5fbe',
  ntrulpr653: 'f475168e16ade24d',
  ntrulpr761: '2453db791a4a8c29',
  ntrulpr857: '87c7a61f71793ddb',
  ntrulpr953: 'fff215c9b5429261',
  ntrulpr1013: '00e8763e211be772',
  ntrulpr1277: '8d337c30e32bef96',
  sntrup4591761: '14734e4ff27ec49a',
};

describe.each(parameterSets)('$name', ({ name }) => {
  test('draws SHAKE256(label ‖ seed), in every module', async () => {
    const family = name.startsWith('ntruh') ? ntru : name.startsWith('sntrup') ? sntrup : ntrulpr;
    const kems = [
      await loadKem(name, { backend: 'simd' }),
      await loadKem(name, { backend: 'scalar' }),
      await family.loadKem(name, { backend: 'simd' }),
    ];
    expect(defined(kems[0], seed)).toBe(pinned[name]);
    for (const each of [seed, counting(33, 200), counting(64, 100)]) {
      const expected = defined(kems[0], each);
      for (const kem of kems) expect(await seeded(kem, each)).toBe(expected);
    }
  });
});

test('the stream goes on where a discarded g left it', async () => {
  const kem = await sntrup.loadKem('sntrup1013');
  const runs = Array.from({ length: 100 }, (_, i) => {
    const random = shake('keygen:sntrup1013:', counting(32, i));
    return { seed: counting(32, i), pair: kem.keygen({ random }), used: random.used };
  });
  const retried = runs.find(({ used }) => used > 12 * 1013);
  expect(kem.keygen({ seed: retried.seed })).toEqual(retried.pair);
});

test("a seed is not changed, uses none of the platform's bytes, and ends with its call", async () => {
  const kem = await loadKem('sntrup761');
  const view = Buffer.from([9, ...seed, 9]).subarray(1, -1);
  const fetches = vi.spyOn(crypto, 'getRandomValues');
  expect(await seeded(kem, view)).toBe(pinned.sntrup761);
  expect(fetches).not.toHaveBeenCalled();
  kem.keygen({ seed: undefined });
  expect(fetches).toHaveBeenCalled();
  fetches.mockRestore();
  expect([...view]).toEqual([...seed]);
});

const name = 'ntruhps2048509';
const [kem, inWorker] = await Promise.all([loadKem(name), loadKemInWorker(name)]);
afterAll(() => inWorker.close());
const { publicKey, secretKey } = kem.keygen();
const { ciphertext } = kem.encapsulate(publicKey);
const failure = (call) =>
  Promise.resolve()
    .then(call)
    .then(() => 'no error', String);

test('a worker gives the same, from the seed as it was at the call', async () => {
  expect(await seeded(inWorker, seed)).toBe(pinned[name]);
  const reused = counting(32);
  const pending = inWorker.keygen({ seed: reused });
  reused.fill(7);
  expect(await pending).toEqual(kem.keygen({ seed }));
  expect(reused[0]).toBe(7);
});

test.each([
  [{ seed: counting(31) }, 'RangeError: seed must be 32 to 64 bytes; got 31'],
  [{ seed: counting(65) }, 'RangeError: seed must be 32 to 64 bytes; got 65'],
  [{ seed: counting(0) }, 'RangeError: seed must be 32 to 64 bytes; got 0'],
  [{ seed: 'a'.repeat(32) }, 'TypeError: seed must be a Uint8Array of 32 to 64 bytes; got string'],
  [{ seed: [...seed] }, /^TypeError: seed must be a Uint8Array .* got Array$/],
  [{ seed: seed.buffer }, /^TypeError: seed must be a Uint8Array .* got ArrayBuffer$/],
  [{ seed: null }, /^TypeError: seed must be a Uint8Array .* got null$/],
  [{ seed, random: counting }, /^TypeError: .*seed or random, not both$/],
  [{ Seed: seed }, /^TypeError: Seed is not an option.* Did you mean seed\?$/],
  [{ seeds: seed }, /^TypeError: seeds is not an option.* Did you mean seed\?$/],
])('bad options %# are refused', async (options, message) => {
  for (const each of [kem, inWorker]) {
    expect(await failure(() => each.keygen(options))).toMatch(message);
    expect(await failure(() => each.encapsulate(publicKey, options))).toMatch(message);
  }
});

test('bytes in place of the options are shown the right call', async () => {
  for (const each of [kem, inWorker]) {
    expect(await failure(() => each.keygen(seed))).toMatch(/^TypeError.* keygen\({ seed }\)/);
    expect(await failure(() => each.encapsulate(publicKey, seed))).toMatch(
      /^TypeError.* encapsulate\(publicKey, { seed }\)/,
    );
    expect(await failure(() => each.keygenBatch(2, seed))).toMatch(
      /^TypeError.* keygenBatch\(count, { random }\)/,
    );
  }
});

test('every KEM call or sampler that cannot honour a seed refuses it', async () => {
  const [hybrid, teaching] = [await loadSntrup761X25519(), await loadTeaching()];
  const pair = await hybrid.keygen();
  const calls = [
    ...[kem, inWorker].flatMap((each) => [
      (options) => each.keygenBatch(1, options),
      (options) => each.decapsulate(ciphertext, secretKey, options),
      (options) => each.getPublicKey(secretKey, options),
    ]),
    (options) => loadKem(name, options),
    (options) => loadKemInWorker(name, options),
    (options) => seal(kem, publicKey, seed, options),
    (options) => open(kem, secretKey, seed, options),
    (options) => hybrid.keygen(options),
    (options) => hybrid.encapsulate(pair.publicKey, options),
    (options) => hybrid.decapsulate(new Uint8Array(1071), pair.secretKey, options),
    loadSntrup761X25519,
    teaching.sampleTextbook,
  ];
  for (const call of calls) {
    expect(await failure(() => call({ seed }))).toMatch(/^TypeError: seed is not an option/);
  }
});
