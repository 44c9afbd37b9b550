// ntru-playground/pem: keys in the PEM files that Bouncy Castle reads and writes.
import { checkBytes, checkChoice, describe, type Bytes } from '../arguments.ts';
import { parameterSets, type SetName } from '../sets.ts';
import { LABELS, unwrap, wrap, type KeyKind } from './armour.ts';
import { SET_IDENTIFIERS } from './identifiers.ts';
import { decodeKey, encodeKey } from './key-info.ts';

export interface PemKey {
  set: SetName;
  kind: KeyKind;
  /** The raw key, as the KEM of `set` takes it. */
  bytes: Bytes;
}

/** Reads the one key in `text`. Anything else is a `SyntaxError` that says what the text holds. */
export function readPem(text: string): PemKey {
  if (typeof text !== 'string') {
    throw new TypeError(`text must be a string, so decode a file first; got ${describe(text)}`);
  }
  const block = unwrap(text);
  const { set, kind, bytes } = decodeKey(block.der);
  if (kind !== block.kind) {
    throw new SyntaxError(
      `The BEGIN line says ${LABELS[block.kind]}, but the block holds a ${LABELS[kind]}.`,
    );
  }
  return { set: set.name, kind, bytes };
}

/** A public key as SubjectPublicKeyInfo, or a secret key as PKCS #8 without a password. */
export function writePem(key: Omit<PemKey, 'bytes'> & { bytes: Uint8Array }): string {
  if (describe(key) !== 'Object') {
    throw new TypeError(`key must be an object such as { set, kind, bytes }; got ${describe(key)}`);
  }
  const { set: name, kind, bytes } = key;
  if (name === 'sntrup4591761') {
    throw new RangeError(
      'set sntrup4591761 has no PEM form, because Bouncy Castle has no identifier for it; ' +
        'save its keys as raw bytes',
    );
  }
  checkChoice('set', name, Object.keys(SET_IDENTIFIERS));
  checkChoice('kind', kind, Object.keys(LABELS));
  const set = parameterSets.find((set) => set.name === name)!;
  checkBytes('bytes', bytes, set.lengths[kind], `a ${kind} of ${name}`);
  return wrap(kind, encodeKey(set, kind, bytes));
}
