// A key pair as the browser stores it. docs/two-devices.md defines the format.
import { sha256 } from '@noble/hashes/sha2.js';
import { base64, hex } from '@scure/base';
import { parameterSets, type KeyPair, type SetName } from 'ntru-playground';
import * as v from 'valibot';
import { invitationTo, type Invitation } from './links.ts';

/** The rest of an item's name is its key's fingerprint. One item each, so two tabs cannot clash. */
export const KEY_PREFIX = 'ntru-playground-key-';

const VERSION = 1;

/** All that is left of an erased key. It lets a late reply be told from one for another device. */
export const ERASED = JSON.stringify({ version: VERSION, erased: true });

export interface KeptKey {
  status: 'kept';
  invitation: Invitation;
  /** In milliseconds since 1970. */
  made: number;
}

export interface LostKey {
  status: 'erased' | 'damaged' | 'newer';
}

/** A KEM decapsulates with a damaged secret key too, so the reply would get the blame. */
const checksumOf = (secretKey: Uint8Array): string => hex.encode(sha256(secretKey).subarray(0, 8));

const bytesSchema = v.pipe(v.string(), v.transform(base64.decode));
const keySchema = v.object({
  version: v.literal(VERSION),
  set: v.picklist(parameterSets.map(({ name }) => name)),
  made: v.pipe(v.number(), v.minValue(0), v.maxValue(8.64e15)),
  publicKey: bytesSchema,
  secretKey: bytesSchema,
  checksum: v.string(),
});

export function writeKey(set: SetName, { publicKey, secretKey }: KeyPair, made: number): string {
  return JSON.stringify({
    version: VERSION,
    set,
    made,
    publicKey: base64.encode(publicKey),
    secretKey: base64.encode(secretKey),
    checksum: checksumOf(secretKey),
  });
}

export function readKey(
  fingerprint: string,
  text: string,
): { key: KeptKey | LostKey; secretKey?: Uint8Array } {
  try {
    const stored = JSON.parse(text);
    if (stored.version > VERSION) return { key: { status: 'newer' } };
    if (stored.erased === true) return { key: { status: 'erased' } };
    const { set, made, publicKey, secretKey, checksum } = v.parse(keySchema, stored);
    const invitation = invitationTo(set, publicKey);
    if (invitation.fingerprint === fingerprint && checksum === checksumOf(secretKey)) {
      return { key: { status: 'kept', invitation, made }, secretKey };
    }
  } catch {
    // Not JSON, not base64, or a field is missing.
  }
  return { key: { status: 'damaged' } };
}
