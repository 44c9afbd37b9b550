// X25519 on raw 32-byte strings, by Web Crypto.
import { concatBytes } from '@noble/hashes/utils.js';
import type { Bytes } from '../arguments.ts';

export const x25519Bytes = 32;

const basePoint = Uint8Array.from({ length: x25519Bytes }, (_, index) => (index === 0 ? 9 : 0));
// Web Crypto imports a private key only inside this PKCS #8 wrapping (RFC 8410).
const pkcs8Prefix = Uint8Array.of(48, 46, 2, 1, 0, 48, 5, 6, 3, 43, 101, 110, 4, 34, 4, 32);

/** Null if the result is all zero, as it is for every point of small order. */
export async function x25519(scalar: Uint8Array, point: Bytes): Promise<Uint8Array | null> {
  try {
    return await multiply(scalar, point);
  } catch (error) {
    // Firefox refuses such a point on import, and the others on use.
    if (['DataError', 'OperationError'].includes((error as Error).name)) return null;
    throw error;
  }
}

export function x25519PublicValue(scalar: Uint8Array): Promise<Uint8Array> {
  return multiply(scalar, basePoint);
}

export async function requireX25519(): Promise<void> {
  try {
    await crypto.subtle.importKey('raw', basePoint, 'X25519', false, []);
  } catch (cause) {
    throw new Error('The hybrid needs X25519 in Web Crypto, which this browser lacks.', { cause });
  }
}

async function multiply(scalar: Uint8Array, point: Bytes): Promise<Uint8Array> {
  const wrapped = concatBytes(pkcs8Prefix, scalar);
  const ours = await crypto.subtle.importKey('pkcs8', wrapped, 'X25519', false, ['deriveBits']);
  wrapped.fill(0);
  const theirs = await crypto.subtle.importKey('raw', point, 'X25519', false, []);
  const algorithm = { name: 'X25519', public: theirs };
  return new Uint8Array(await crypto.subtle.deriveBits(algorithm, ours, 8 * x25519Bytes));
}
