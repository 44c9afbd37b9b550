/* global library */
import { expect } from '@playwright/test';
import { readFileSync } from 'node:fs';
import * as known from '../../tests/suite/known-answers.ts';
import { test } from './fixtures.ts';

const hybridRuns = Number(process.env.HYBRID_RUNS ?? 200);

/** Runs in the page. SIMD runs several times, since an engine recompiles code that runs often. */
async function exchange(entry, backend, name, requests) {
  const kem = await (await library(entry)).loadKem(name, { backend });
  const bytes = requests.map((text) => Uint8Array.from(atob(text), (c) => c.charCodeAt(0)));
  const answers = new Set();
  for (let round = 0; round < (backend === 'simd' ? 5 : 1); round++) {
    let next = 0;
    const random = () => bytes[next++];
    const { publicKey, secretKey } = kem.keygen({ random });
    const { ciphertext, sharedSecret } = kem.encapsulate(publicKey, { random });
    const values = [
      publicKey,
      secretKey,
      ciphertext,
      sharedSecret,
      kem.decapsulate(ciphertext, secretKey),
    ];
    answers.add(values.map((value) => btoa(String.fromCharCode(...value))).join());
  }
  return [...answers];
}

for (const [entry, backend, names, count] of [
  ['index', 'simd', /./, 19],
  ['index', 'scalar', /./, 19],
  ['ntru', 'simd', /^ntruh/, 6],
  ['sntrup', 'simd', /^sntrup/, 7],
  ['ntrulpr', 'simd', /^ntrulpr/, 6],
]) {
  test(`the ${backend} module of ${entry}.js gives the known answers`, async ({ withLibrary }) => {
    const everySet = await withLibrary(async () => (await library('index')).parameterSets);
    const sets = everySet.filter(({ name }) => names.test(name));
    expect(sets).toHaveLength(count);
    for (const set of sets) {
      const random = known.generatorFor(set.name, known.firstSeed);
      const requests = known
        .expectedRequests(set)
        .map((n) => Buffer.from(random(n)).toString('base64'));
      const answers = await withLibrary(exchange, entry, backend, set.name, requests);
      expect(answers, set.name).toHaveLength(1);
      const [pk, sk, ct, ss, recovered] = answers[0]
        .split(',')
        .map((text) => Buffer.from(text, 'base64'));
      expect(known.answerDigest({ pk, sk, ct, ss }), set.name).toBe(known.expectedDigest(set.name));
      expect(recovered, set.name).toEqual(ss);
    }
  });
}

test('the teaching, lanes and lab modules give known results', async ({ withLibrary }) => {
  // Example 7.53 of Hoffstein, Pipher and Silverman.
  const example = {
    f: [-1, 0, 1, 1, -1, 0, 1],
    g: [0, -1, -1, 0, 1, 0, 1],
    m: [1, -1, 1, 1, 0, -1, 0],
    r: [-1, 1, 0, 0, 0, -1, 1],
  };
  const results = await withLibrary(async (example) => {
    const [{ loadTeaching, loadLanes }, { loadLab }] = [
      await library('teach'),
      await library('lab'),
    ];
    const [teaching, lab] = [await loadTeaching(), await loadLab()];
    const scheme = { n: 7, p: 3, q: 41, foldP: false };
    const { h, e } = teaching.textbook({ ...scheme, ...example });
    const { f } = lab.recoverKey({ ring: 'cyclic', n: 7, q: 41, h });
    const products = [];
    for (const bits of [128, 256]) {
      const lanes = await loadLanes({ bits });
      products.push(lanes.multiply({ n: 3, q: 2048, a: [1, 2, 3], b: [4, 5, 6] }).product);
    }
    return { h, e, broken: teaching.textbook({ ...scheme, f, h, e }).decrypted, products };
  }, example);
  expect(results).toEqual({
    h: [30, 26, 8, 38, 2, 40, 20],
    e: [25, 3, 40, 2, 4, 19, 31],
    broken: example.m,
    products: Array(2).fill([31, 31, 28]),
  });
});

test('boxes that an earlier release sealed open, and so does a new one in a worker', async ({
  withLibrary,
}) => {
  const samples = JSON.parse(
    readFileSync(new URL('../../wasm/src/seal/samples.json', import.meta.url)),
  );
  const messages = await withLibrary(async (samples) => {
    const { seal, open } = await library('seal');
    const bytes = (text) => Uint8Array.from(atob(text), (c) => c.charCodeAt(0));
    const opened = [];
    for (const { set, publicKey, secretKey, box, aad, message } of samples) {
      const kem = set.includes('x25519')
        ? await (await library('hybrid')).loadSntrup761X25519()
        : await (await library('worker')).loadKemInWorker(set);
      const options = { aad: new TextEncoder().encode(aad) };
      const newBox = await seal(kem, bytes(publicKey), new TextEncoder().encode(message), options);
      for (const each of [bytes(box), newBox])
        opened.push(new TextDecoder().decode(await open(kem, bytes(secretKey), each, options)));
      kem.close?.();
    }
    return opened;
  }, samples);
  expect(messages).toEqual(samples.flatMap(({ message }) => [message, message]));
});

/** Runs in the page, and lists the failures. With `zeroed`, run i has a zero in byte i of both scalars. */
async function hybridFailures(runs, zeroed) {
  const kem = await (await library('hybrid')).loadSntrup761X25519();
  const failures = [];
  for (let run = 0; run < runs; run++) {
    const random = (length) => {
      const bytes = crypto.getRandomValues(new Uint8Array(length));
      return length === 32 ? bytes.fill(0, run, run + 1) : bytes;
    };
    const options = zeroed ? { random } : {};
    try {
      const { publicKey, secretKey } = await kem.keygen(options);
      const { ciphertext, sharedSecret } = await kem.encapsulate(publicKey, options);
      const recovered = await kem.decapsulate(ciphertext, secretKey);
      if (recovered.join() !== sharedSecret.join()) failures.push('the secrets differ');
    } catch (error) {
      failures.push(String(error));
    }
  }
  return failures;
}

test('the hybrid takes scalars with a zero in any byte', async ({ withLibrary }) => {
  expect(await withLibrary(hybridFailures, 32, true)).toEqual([]);
});

test(`the hybrid agrees in ${hybridRuns} random exchanges`, async ({ withLibrary }) => {
  expect(hybridRuns, 'HYBRID_RUNS').toBeGreaterThan(0);
  test.setTimeout(120_000 + 500 * hybridRuns);
  // In batches, or the browser would take the page for a hung one.
  for (let done = 0; done < hybridRuns; done += 50)
    expect(await withLibrary(hybridFailures, Math.min(50, hybridRuns - done), false)).toEqual([]);
});

test('the element runs an exchange', async ({ withLibrary }) => {
  await withLibrary(async () => {
    await library('element');
    document.body.append(document.createElement('ntru-kem'));
  });
  const status = () =>
    document.querySelector('ntru-kem').shadowRoot.querySelector('[role=status]').textContent;
  await expect.poll(() => withLibrary(status)).toContain('secrets match');
});
