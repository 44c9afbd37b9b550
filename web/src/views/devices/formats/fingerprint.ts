import { sha256 } from '@noble/hashes/sha2.js';
import { concatBytes, utf8ToBytes } from '@noble/hashes/utils.js';
import { hex } from '@scure/base';
import type { SetName } from 'ntru-playground';

/**
 * Almost 80 bits. A forger must match one given key, so the birthday bound does not help, but each
 * try may cost as little as one hash. Digits can be read aloud in any language.
 */
export const FINGERPRINT_DIGITS = 24;

export const fingerprintLabel = (set: SetName): Uint8Array =>
  utf8ToBytes(`ntru-playground fingerprint ${set} `);

/** Covers the set and the public key, which is all that an invitation holds. */
export function fingerprintOf(set: SetName, publicKey: Uint8Array): string {
  const digest = sha256(concatBytes(fingerprintLabel(set), publicKey));
  const number = BigInt(`0x${hex.encode(digest)}`) % 10n ** BigInt(FINGERPRINT_DIGITS);
  return String(number).padStart(FINGERPRINT_DIGITS, '0');
}

export const groupsOf = (fingerprint: string): string[] => fingerprint.match(/.{4}/g)!;
