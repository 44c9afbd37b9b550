// OpenSSH's sntrup761x25519, as far as a reader of pasted bytes needs to know it.
import { parameterSets, type Lengths } from 'ntru-playground';

const X25519_BYTES = 32;

/** Each value of the hybrid is a value of this set, followed by one of X25519. */
export const HYBRID_CORE = parameterSets.find(({ name }) => name === 'sntrup761')!;

const lengthOf = (part: keyof Lengths): number => HYBRID_CORE.lengths[part] + X25519_BYTES;

/** Stands here so that recognising a key does not load the hybrid. */
export const HYBRID = {
  name: 'sntrup761x25519-sha512',
  lengths: {
    publicKey: lengthOf('publicKey'),
    secretKey: lengthOf('secretKey'),
    ciphertext: lengthOf('ciphertext'),
    sharedSecret: 64,
  },
} as const;

/** SSH sends a value after its length, in four big-endian bytes. Gives such a value of the hybrid. */
export function afterSshLength(bytes: Uint8Array): Uint8Array | undefined {
  const { publicKey, secretKey, ciphertext } = HYBRID.lengths;
  const length = bytes.length - 4;
  if (![publicKey, secretKey, ciphertext].includes(length)) return undefined;
  const stated = new DataView(bytes.buffer, bytes.byteOffset).getUint32(0);
  return stated === length ? bytes.slice(4) : undefined;
}
