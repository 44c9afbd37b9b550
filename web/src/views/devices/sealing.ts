// The real exchange. Every random byte comes from the platform.
import { utf8ToBytes } from '@noble/hashes/utils.js';
import { loadKem, type SetName } from 'ntru-playground';
import { open, OpenError, seal, type SealingKem } from 'ntru-playground/seal';
import { fingerprintOf } from './formats/fingerprint.ts';
import type { Invitation, Reply } from './formats/links.ts';
import { readKey, writeKey } from './formats/stored-key.ts';

/** Keeps a box that was sealed for another purpose from opening as a reply. */
const aad = utf8ToBytes('ntru-playground reply 1');

export async function sealWith(kem: SealingKem, to: Invitation, message: string): Promise<Reply> {
  const box = await seal(kem, to.publicKey, utf8ToBytes(message), { aad });
  return { kind: 'reply', fingerprint: to.fingerprint, box };
}

/** Null if the box does not open. */
export async function openWith(
  kem: SealingKem,
  secretKey: Uint8Array,
  { box }: Reply,
): Promise<string | null> {
  try {
    const message = await open(kem, secretKey, box, { aad });
    return new TextDecoder('utf-8', { ignoreBOM: true }).decode(message);
  } catch (error) {
    if (error instanceof OpenError) return null;
    throw error;
  }
}

/** A new key pair, as the text to store. */
export async function makeKey(set: SetName): Promise<{ fingerprint: string; stored: string }> {
  const pair = (await loadKem(set)).keygen();
  const stored = writeKey(set, pair, Date.now());
  pair.secretKey.fill(0);
  return { fingerprint: fingerprintOf(set, pair.publicKey), stored };
}

export async function sealReply(to: Invitation, message: string): Promise<Reply> {
  return sealWith(await loadKem(to.set), to, message);
}

export async function openReply(stored: string, reply: Reply): Promise<string | null> {
  const { key, secretKey } = readKey(reply.fingerprint, stored);
  if (key.status !== 'kept' || !secretKey) throw new Error('The key is no longer in this browser.');
  try {
    return await openWith(await loadKem(key.invitation.set), secretKey, reply);
  } finally {
    secretKey.fill(0);
  }
}
