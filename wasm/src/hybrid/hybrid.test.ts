import { createHash, createPrivateKey, createPublicKey, diffieHellman } from 'node:crypto';
import { expect, onTestFinished, test, vi } from 'vitest';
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
    .update(x25519(secretKey.subarray(1763), ciphertext.subarray(1039)))
    .digest();
  expect(sharedSecret).toEqual(new Uint8Array(expected));
  expect(await hybrid.decapsulate(ciphertext, secretKey)).toEqual(sharedSecret);
  expect(x25519PublicValue(secretKey.subarray(1763))).toEqual(publicKey.subarray(1158));
});

/** The same function in OpenSSL. */
function expectedX25519(scalar, point) {
  const der = (prefix, bytes) => Buffer.concat([Buffer.from(prefix, 'hex'), bytes]);
  const [ours, theirs] = [
    der('302e020100300506032b656e04220420', scalar),
    der('302a300506032b656e032100', point),
  ];
  const privateKey = createPrivateKey({ key: ours, format: 'der', type: 'pkcs8' });
  const publicKey = createPublicKey({ key: theirs, format: 'der', type: 'spki' });
  return new Uint8Array(diffieHellman({ privateKey, publicKey }));
}

test('X25519 agrees with OpenSSL on strings with zeros at either end, and on unreduced points', () => {
  const noise = () => new Uint8Array(createHash('sha256').update('any bytes').digest());
  const strings = [
    noise().fill(0, 0, 1),
    noise().fill(0, 0, 9),
    noise().fill(0, 31),
    noise().fill(255),
  ];
  const basePoint = new Uint8Array(32).with(0, 9);
  for (const scalar of [...strings, new Uint8Array(32)]) {
    expect(x25519PublicValue(scalar)).toEqual(expectedX25519(scalar, basePoint));
    for (const point of strings)
      expect(x25519(scalar, point)).toEqual(expectedX25519(scalar, point));
  }
});

test('no other failure of X25519 passes for a point of small order', () => {
  expect(() => x25519(new Uint8Array(31), publicKey.slice(-32))).toThrow(/32/);
});

test('it needs no crypto.subtle, which a page on plain HTTP lacks', async () => {
  vi.stubGlobal('crypto', { getRandomValues: crypto.getRandomValues.bind(crypto) });
  onTestFinished(() => void vi.unstubAllGlobals());
  const plain = await loadSntrup761X25519();
  const keys = await plain.keygen();
  const sent = await plain.encapsulate(keys.publicKey);
  expect(await plain.decapsulate(sent.ciphertext, keys.secretKey)).toEqual(sent.sharedSecret);
});

test.each([0, 1039])('a flip in byte %i gives another secret, and no error', async (at) => {
  const changed = ciphertext.with(at, ciphertext[at] ^ 1);
  expect(await hybrid.decapsulate(changed, secretKey)).not.toEqual(sharedSecret);
});

const p = 2n ** 255n - 19n;
const ofOrder8 = [
  325606250916557431795983626356110631294008115727848805560023387167927233504n,
  39382357235489614581723060781553021112529911719440698176882885853963445705823n,
];
const smallOrder = [0n, 1n, p - 1n, p, p + 1n, ...ofOrder8].flatMap((u) => [u, u + 2n ** 255n]);

test.each(smallOrder)('the small-order point %s is refused', async (u) => {
  const point = Buffer.from(u.toString(16).padStart(64, '0'), 'hex').reverse();
  const withPoint = (bytes: Uint8Array) => Buffer.concat([bytes.subarray(0, -32), point]);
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
  await expect(hybrid.keygen(new Uint8Array(32))).rejects.toThrow('as in keygen({ random })');
  await expect(hybrid.decapsulate(secretKey, ciphertext)).rejects.toThrow(/ciphertext.*1071/);
  await expect(hybrid.decapsulate(ciphertext, publicKey)).rejects.toThrow(/secretKey.*1795/);
});
