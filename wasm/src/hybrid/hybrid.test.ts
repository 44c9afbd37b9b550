import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { DecapsulationError, loadKem } from '../index.ts';
import { loadSntrup761X25519 } from './index.ts';
import { x25519, x25519PublicValue } from './x25519.ts';

const hybrid = await loadSntrup761X25519();
const { publicKey, secretKey } = await hybrid.keygen();
const { ciphertext, sharedSecret } = await hybrid.encapsulate(publicKey);

test('the lengths are those of OpenSSH', () => {
  const lengths = { publicKey: 1190, secretKey: 1795, ciphertext: 1071, sharedSecret: 64 };
  expect(hybrid.lengths).toEqual(lengths);
  const values = [publicKey, secretKey, ciphertext, sharedSecret];
  expect(values.map((bytes) => bytes.length)).toEqual(Object.values(lengths));
});

test('both sides get the hash of the two secrets', async () => {
  const sntrup = await loadKem('sntrup761');
  const expected = createHash('sha512')
    .update(sntrup.decapsulate(ciphertext.subarray(0, 1039), secretKey.subarray(0, 1763)))
    .update(await x25519(secretKey.subarray(1763), ciphertext.subarray(1039)))
    .digest();
  expect(sharedSecret).toEqual(new Uint8Array(expected));
  expect(await hybrid.decapsulate(ciphertext, secretKey)).toEqual(sharedSecret);
  expect(await x25519PublicValue(secretKey.subarray(1763))).toEqual(publicKey.subarray(1158));
});

test.each([0, 1039])('a flip in byte %i gives another secret, and no error', async (at) => {
  const changed = ciphertext.with(at, ciphertext[at] ^ 1);
  expect(await hybrid.decapsulate(changed, secretKey)).not.toEqual(sharedSecret);
});

test.each([0, 1])('the small-order point %i is refused', async (u) => {
  const withPoint = (bytes: Uint8Array) => bytes.slice().fill(0, -32).with(-32, u);
  await expect(hybrid.encapsulate(withPoint(publicKey))).rejects.toThrow(/publicKey.*small order/);
  await expect(hybrid.decapsulate(withPoint(ciphertext), secretKey)).rejects.toThrow(
    DecapsulationError,
  );
});

test('all randomness comes from `random`, and a short answer is an error', async () => {
  const seeded = (calls = 0) => ({
    random: (outputLength: number) =>
      createHash('shake256', { outputLength }).update(String(calls++)).digest(),
  });
  expect(await hybrid.keygen(seeded())).toEqual(await hybrid.keygen(seeded()));
  const encapsulate = () => hybrid.encapsulate(publicKey, seeded());
  expect(await encapsulate()).toEqual(await encapsulate());

  const { random } = seeded();
  const short = (length: number) => random(length === 32 ? 31 : length);
  await expect(hybrid.keygen({ random: short })).rejects.toThrow(/random.*32/);
});

test('a wrong argument is named with the hybrid’s own length', async () => {
  await expect(hybrid.encapsulate(publicKey.subarray(0, 1158))).rejects.toThrow(/publicKey.*1190/);
  await expect(hybrid.encapsulate('key')).rejects.toThrow(TypeError);
  await expect(hybrid.decapsulate(secretKey, ciphertext)).rejects.toThrow(/ciphertext.*1071/);
  await expect(hybrid.decapsulate(ciphertext, publicKey)).rejects.toThrow(/secretKey.*1795/);
});
