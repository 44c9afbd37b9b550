// All that a field shows of pasted text: what it is, how to save it, and a way on if it is refused.
import { hex } from '@scure/base';
import { loadKem, parameterSets, type SetName } from 'ntru-playground';
import { writePem } from 'ntru-playground/pem';
import { HYBRID, HYBRID_CORE } from './hybrid.ts';
import { identifyPaste, type Paste, type Sized } from './identify-paste.ts';
import type { Part } from './parts.ts';

/** Which sets a field takes: the 19, those and the hybrid, or one. */
export type Accepted = 'plain' | 'with hybrid' | SetName;

export interface Inspection<Scheme = Sized> extends Omit<Paste<Scheme>, 'instead'> {
  /** The key as a PEM file, if its set has that form. */
  pem?: string;
  /** Text that the field could hold in place of the refused text. */
  offer?: { label: string; done: string; text: string };
  /** The public key of a sound secret key. */
  publicKey?: Uint8Array;
}

const UNSOUND = 'But a trial exchange with it fails: it is damaged, or only has that length.';

async function publicKeyOf(set: Sized, secretKey: Uint8Array): Promise<Uint8Array | undefined> {
  if (set === HYBRID) return undefined;
  const kem = await loadKem(set.name as SetName);
  try {
    return kem.getPublicKey(secretKey);
  } catch (error) {
    if (error instanceof RangeError) return undefined;
    throw error;
  }
}

async function offerFor(
  { set, part, bytes }: NonNullable<Paste['instead']>,
  wanted: Part,
  sets: readonly Sized[],
): Promise<Inspection['offer']> {
  if (set === HYBRID && part === wanted && sets.includes(HYBRID_CORE)) {
    const text = hex.encode(bytes.subarray(0, HYBRID_CORE.lengths[part]));
    return { label: 'Use the sntrup761 part', done: 'The X25519 part was left out.', text };
  }
  const publicKey =
    part === 'secretKey' && wanted === 'publicKey' && (await publicKeyOf(set, bytes));
  if (!publicKey) return undefined;
  const done = 'The secret key was replaced by its public key.';
  return { label: 'Use its public key', done, text: hex.encode(publicKey) };
}

export async function inspect(text: string, part: Part, accepted: Accepted): Promise<Inspection> {
  const sets: readonly Sized[] =
    accepted === 'with hybrid'
      ? [...parameterSets, HYBRID]
      : parameterSets.filter(({ name }) => accepted === 'plain' || name === accepted);
  const { instead, ...paste } = identifyPaste(text, part, sets);
  const { set, bytes } = paste;
  if (!set || !bytes) return { ...paste, offer: instead && (await offerFor(instead, part, sets)) };
  const hasPem = part !== 'ciphertext' && set !== HYBRID && set.name !== 'sntrup4591761';
  const isChecked = part === 'secretKey' && set !== HYBRID;
  const publicKey = isChecked ? await publicKeyOf(set, bytes) : undefined;
  return {
    ...paste,
    description: isChecked && !publicKey ? `${paste.description} ${UNSOUND}` : paste.description,
    pem: hasPem ? writePem({ set: set.name as SetName, kind: part, bytes }) : undefined,
    publicKey,
  };
}
