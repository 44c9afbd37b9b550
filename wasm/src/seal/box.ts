// Version 1 of the sealed box. docs/sealed-box.md defines it.
import type { Bytes } from '../arguments.ts';

const version = 1;
const tagBytes = 16;
const segmentBytes = 1 << 20;
const ascii = (text: string): Bytes => new TextEncoder().encode(text);

export function headerFor(setName: string): Bytes {
  return Uint8Array.of(version, setName.length, ...ascii(setName));
}

/** Wipes the secret. The salt is the header and the KEM's ciphertext, and so authenticates them. */
export async function deriveKey(sharedSecret: Uint8Array, salt: Bytes): Promise<CryptoKey> {
  const secret = await crypto.subtle.importKey('raw', sharedSecret as Bytes, 'HKDF', false, [
    'deriveKey',
  ]);
  sharedSecret.fill(0);
  return crypto.subtle.deriveKey(
    { name: 'HKDF', hash: 'SHA-256', salt, info: ascii('ntru-playground seal') },
    secret,
    { name: 'AES-GCM', length: 256 },
    false,
    ['encrypt', 'decrypt'],
  );
}

/**
 * Encrypts or decrypts in segments, since one Web Crypto call takes less than 2 GiB. A nonce holds
 * the segment's position and whether it is the last, so segments cannot be moved or dropped.
 */
export async function transformSegments(
  direction: 'encrypt' | 'decrypt',
  key: CryptoKey,
  input: Bytes,
  aad: Bytes,
): Promise<Uint8Array[]> {
  const size = direction === 'encrypt' ? segmentBytes : segmentBytes + tagBytes;
  const count = Math.max(1, Math.ceil(input.length / size));
  const segments: Uint8Array[] = [];
  for (let index = 0; index < count; index++) {
    const nonce = new DataView(new ArrayBuffer(12));
    nonce.setUint32(7, index);
    nonce.setUint8(11, index === count - 1 ? 1 : 0);
    const algorithm = { name: 'AES-GCM', iv: nonce, additionalData: aad };
    const segment = input.subarray(index * size, (index + 1) * size);
    segments.push(new Uint8Array(await crypto.subtle[direction](algorithm, key, segment)));
  }
  return segments;
}
