// The hybrid KEM, over a sntrup761 from any entry point.
import { sha512 } from '@noble/hashes/sha2.js';
import { concatBytes } from '@noble/hashes/utils.js';
import { checkBytes, type Bytes } from '../arguments.ts';
import { DecapsulationError } from '../errors.ts';
import type { Backend, Encapsulation, Kem, KeyPair } from '../kem.ts';
import { refuseSeed } from '../options.ts';
import { fillFrom, type RandomOptions } from '../random.ts';
import type { Lengths } from '../sets.ts';
import { wiping } from '../wiping.ts';
import { x25519, x25519Bytes, x25519PublicValue } from './x25519.ts';

const name = 'sntrup761x25519-sha512';

/** Each key and ciphertext is sntrup761's, followed by 32 bytes for X25519. */
export interface HybridKem {
  readonly name: typeof name;
  readonly backend: Backend;
  readonly lengths: Lengths;
  keygen(options?: RandomOptions): Promise<KeyPair>;
  encapsulate(publicKey: Uint8Array, options?: RandomOptions): Promise<Encapsulation>;
  decapsulate(ciphertext: Uint8Array, secretKey: Uint8Array): Promise<Bytes>;
}

export function withX25519(sntrup: Kem): HybridKem {
  const lengths = Object.freeze({
    publicKey: sntrup.lengths.publicKey + x25519Bytes,
    secretKey: sntrup.lengths.secretKey + x25519Bytes,
    ciphertext: sntrup.lengths.ciphertext + x25519Bytes,
    sharedSecret: 64,
  });

  /** The sntrup761 part is a view, to be used at once. The X25519 part is a copy. */
  function split(argument: keyof Lengths, bytes: Uint8Array): [Uint8Array, Bytes] {
    checkBytes(argument, bytes, lengths[argument], name);
    return [bytes.subarray(0, -x25519Bytes), new Uint8Array(bytes.subarray(-x25519Bytes))];
  }

  return Object.freeze<HybridKem>({
    name,
    backend: sntrup.backend,
    lengths,

    async keygen(options) {
      const fill = fillFrom(options, 'keygen(');
      const { publicKey, secretKey } = sntrup.keygen(options);
      const scalar = new Uint8Array(x25519Bytes);
      return wiping([secretKey, scalar], () => {
        fill(scalar);
        return {
          publicKey: concatBytes(publicKey, x25519PublicValue(scalar)),
          secretKey: concatBytes(secretKey, scalar),
        };
      });
    },

    async encapsulate(publicKey, options) {
      const [key, point] = split('publicKey', publicKey);
      const fill = fillFrom(options, 'encapsulate(publicKey, ');
      const { ciphertext, sharedSecret } = sntrup.encapsulate(key, options);
      const scalar = new Uint8Array(x25519Bytes);
      return wiping([sharedSecret, scalar], () => {
        fill(scalar);
        const agreed = x25519(scalar, point);
        if (!agreed) throw new RangeError('publicKey ends in an X25519 point of small order');
        return {
          sharedSecret: combine(sharedSecret, agreed),
          ciphertext: concatBytes(ciphertext, x25519PublicValue(scalar)),
        };
      });
    },

    async decapsulate(ciphertext, secretKey, options?: unknown) {
      refuseSeed(options);
      const [capsule, point] = split('ciphertext', ciphertext);
      const [key, scalar] = split('secretKey', secretKey);
      const sharedSecret = sntrup.decapsulate(capsule, key);
      return wiping([sharedSecret, scalar], () => {
        const agreed = x25519(scalar, point);
        if (agreed) return combine(sharedSecret, agreed);
        throw new DecapsulationError('ciphertext ends in an X25519 point of small order');
      });
    },
  });
}

function combine(fromSntrup: Uint8Array, fromX25519: Uint8Array): Bytes {
  const both = concatBytes(fromSntrup, fromX25519);
  return wiping([fromX25519, both], () => sha512(both));
}
