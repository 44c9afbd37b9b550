// The public key of a secret key.
import { describe, expect, test } from 'vitest';
import { loadKem, parameterSets } from './index.ts';

const seedOf = (number) => new Uint8Array(32).fill(number);

describe.each(['simd', 'scalar'])('%s', (backend) => {
  test.each(parameterSets)(
    '$name recovers it, and leaves the secret key alone',
    async ({ name }) => {
      const kem = await loadKem(name, { backend });
      for (const { publicKey, secretKey } of [
        kem.keygen({ seed: seedOf(1) }),
        ...kem.keygenBatch(3),
      ]) {
        const copy = Buffer.from(secretKey);
        expect(Buffer.compare(kem.getPublicKey(copy), publicKey)).toBe(0);
        expect(copy.equals(secretKey)).toBe(true);
      }
    },
  );
});

/** A byte inside each part of a secret key that can be checked, and one of the rejection key. */
function places({ name, family, n, lengths }) {
  const [end, small, trits] = [lengths.secretKey, Math.ceil(n / 4), Math.floor((n + 3) / 5)];
  if (name.startsWith('ntruh')) return [[5, trits + 5, 2 * trits + 5, end - 40], end - 5];
  if (family === 'ntru-lprime') return [[5, small + 5, small + 100, end - 5], end - 40];
  if (name === 'sntrup4591761') return [[5, small + 5, 2 * small + 7]];
  return [[5, small + 5, 2 * small + 5, end - 5], end - 40];
}

test.each(parameterSets)('$name refuses bytes that are no secret key', async (set) => {
  const kem = await loadKem(set.name);
  const { publicKey, secretKey } = kem.keygen({ seed: seedOf(2) });
  const damagedAt = (place) => secretKey.with(place, secretKey[place] ^ 0x1b);
  const [checked, inRejectionKey] = places(set);
  const filled = [0, 0x55, 0xff].map((byte) => new Uint8Array(secretKey.length).fill(byte));
  for (const bytes of [...filled, secretKey.toReversed(), ...checked.map(damagedAt)]) {
    expect(() => kem.getPublicKey(bytes)).toThrow(
      new RangeError(`secretKey is damaged, or is not a secret key of ${set.name}`),
    );
  }
  expect(() => kem.getPublicKey(publicKey)).toThrow(`must be ${secretKey.length} bytes`);
  expect(() => kem.getPublicKey([...secretKey])).toThrow(TypeError);
  expect(kem.getPublicKey(inRejectionKey ? damagedAt(inRejectionKey) : secretKey)).toEqual(
    publicKey,
  );
});
