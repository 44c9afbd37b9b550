import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import { afterAll, expect, test, vi } from 'vitest';
import { DecapsulationError, loadKem } from '../index.ts';
import { loadKemInWorker } from './index.ts';
import script from './script.ts?script';

const folder = mkdtempSync(join(tmpdir(), 'ntru-worker-'));
afterAll(() => rmSync(folder, { recursive: true }));

test.each(['simd', 'scalar'])('a %s worker agrees with the main thread', async (backend) => {
  const local = await loadKem('ntruhrss701');
  const kem = await loadKemInWorker('ntruhrss701', { backend });
  expect(kem).toMatchObject({ name: 'ntruhrss701', backend, lengths: local.lengths });

  const pairs = [await kem.keygen(), ...(await kem.keygenBatch(3))];
  expect(pairs).toHaveLength(4);
  await Promise.all(
    pairs.map(async ({ publicKey, secretKey }) => {
      const theirs = await kem.encapsulate(publicKey);
      expect(local.decapsulate(theirs.ciphertext, secretKey)).toEqual(theirs.sharedSecret);
      const ours = local.encapsulate(publicKey);
      expect(await kem.decapsulate(ours.ciphertext, secretKey)).toEqual(ours.sharedSecret);
    }),
  );
  kem.close();
});

test('errors keep their classes, and the next call works', async () => {
  const kem = await loadKemInWorker('sntrup4591761');
  const { publicKey, secretKey } = await kem.keygen();
  const cases = [
    [() => kem.encapsulate('key'), TypeError, /publicKey/],
    [() => kem.encapsulate(() => {}), TypeError, /publicKey/],
    [() => kem.encapsulate(publicKey.subarray(1)), RangeError, /publicKey.*1218/],
    [() => kem.decapsulate(new Uint8Array(), secretKey), RangeError, /ciphertext.*1047/],
    [() => kem.decapsulate(new Uint8Array(1047), secretKey), DecapsulationError, /./],
    [() => kem.keygenBatch(-1), RangeError, /count/],
    [() => kem.keygenBatch(() => {}), TypeError, /count/],
    [() => kem.keygen({ random: () => {} }), TypeError, /random/],
    [() => loadKemInWorker('kyber'), RangeError, /kyber/],
    [() => loadKemInWorker('sntrup761', { workerUrl: 7 }), TypeError, /workerUrl/],
  ] as const;
  for (const [call, type, message] of cases) {
    await expect(call()).rejects.toThrow(type);
    await expect(call()).rejects.toThrow(message);
  }
  const { ciphertext, sharedSecret } = await kem.encapsulate(publicKey);
  expect(await kem.decapsulate(ciphertext, secretKey)).toEqual(sharedSecret);
  kem.close();
});

test('close() rejects pending and later calls, and may be repeated', async () => {
  const kem = await loadKemInWorker('sntrup1277');
  const pending = [kem.keygenBatch(64), kem.keygen()];
  kem.close();
  kem.close();
  await Promise.all(
    [...pending, kem.keygen()].map((call) => expect(call).rejects.toThrow('closed')),
  );
});

test.each([
  ['throw new Error("out of cheese")', 'out of cheese'],
  ['process.exit(3)', 'code 3'],
])('a worker that runs `%s` rejects pending and later calls', async (crash, reason) => {
  const workerUrl = join(folder, 'crashes.mjs');
  const crashOnSecondMessage = `import { parentPort } from 'node:worker_threads';
    let messages = 0;
    parentPort.on('message', () => { if (++messages === 2) ${crash}; });`;
  writeFileSync(workerUrl, crashOnSecondMessage + script);
  const kem = await loadKemInWorker('sntrup761', { workerUrl });
  await Promise.all(
    [kem.keygen(), kem.keygen()].map((call) => expect(call).rejects.toThrow(reason)),
  );
  await expect(kem.keygen()).rejects.toThrow(reason);
});

test('a script that is missing is named', async () => {
  const workerUrl = join(folder, 'missing.js');
  await expect(loadKemInWorker('sntrup761', { workerUrl })).rejects.toThrow(`from ${workerUrl}`);
});

test('a script that never answers is named, and one that has answered may take its time', async () => {
  const workerUrl = join(folder, 'unrelated.js');
  writeFileSync(workerUrl, 'setInterval(() => {}, 1000);');
  vi.useFakeTimers();
  try {
    const working = await loadKemInWorker('sntrup761');
    const outcome = loadKemInWorker('sntrup761', { workerUrl }).catch(String);
    await vi.advanceTimersByTimeAsync(30_000);
    expect(await outcome).toContain(`from ${workerUrl}: it gave no answer in 30 s`);
    expect((await working.keygen()).publicKey).toHaveLength(1158);
    working.close();
  } finally {
    vi.useRealTimers();
  }
});

test("the first release's script still serves, and is never trusted with a seed", async () => {
  // Like that script, this one answers `start` with nothing and drops the arguments of `keygen`.
  const workerUrl = join(folder, 'first.mjs');
  const asFirst = `import { parentPort } from 'node:worker_threads';
    const post = parentPort.postMessage.bind(parentPort);
    parentPort.postMessage = (answer) => post(answer.value === 2 ? { ...answer, value: undefined } : answer);
    parentPort.on('message', ({ path, argumentList }) => argumentList.splice({ start: 4, keygen: 0 }[path] ?? 9));`;
  writeFileSync(workerUrl, asFirst + script);
  const instantiate = vi.spyOn(WebAssembly, 'instantiate');
  const kem = await loadKemInWorker('sntrup761', { workerUrl });
  expect(instantiate, 'the self-check, on this thread').toHaveBeenCalledOnce();
  instantiate.mockRestore();

  const { publicKey, secretKey } = await kem.keygen();
  const seed = new Uint8Array(32);
  const tooOld = `The script at ${workerUrl} is too old`;
  await expect(kem.keygen({ seed })).rejects.toThrow(tooOld);
  await expect(kem.encapsulate(publicKey, { seed })).rejects.toThrow(tooOld);
  await expect(kem.getPublicKey(secretKey)).rejects.toThrow(tooOld);
  kem.close();
});

test('the copies that are posted to a worker are wiped, and the originals are not', async () => {
  const kem = await loadKemInWorker('sntrup761');
  const post = vi.spyOn(Worker.prototype, 'postMessage');
  const seed = new Uint8Array(32).fill(1);
  const { publicKey, secretKey } = await kem.keygen({ seed });
  const { ciphertext } = await kem.encapsulate(publicKey, { seed });
  await kem.decapsulate(ciphertext, secretKey);
  expect(await kem.getPublicKey(secretKey)).toEqual(publicKey);
  const secrets = post.mock.calls.map(([{ argumentList }]) => argumentList.at(-1).value);
  post.mockRestore();
  expect(secrets).toEqual([32, 32, 1763, 1763].map((length) => new Uint8Array(length)));
  expect(seed).toEqual(new Uint8Array(32).fill(1));
  kem.close();
});
