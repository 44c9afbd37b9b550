// ntru-playground/seal: public-key encryption of any bytes, with a KEM, HKDF and AES-GCM.
import { concatBytes } from '@noble/hashes/utils.js';
import { describe, isBytes, checkBytes, type Bytes } from '../arguments.ts';
import { checkOptions, refuseSeed } from '../options.ts';
import { DecapsulationError } from '../errors.ts';
import type { Encapsulation } from '../kem.ts';
import type { Lengths } from '../sets.ts';
import { requireWebCrypto } from '../web-crypto.ts';
import { deriveKey, headerFor, transformSegments } from './box.ts';

/** What `loadKem`, `loadKemInWorker` and `loadSntrup761X25519` all give. */
export interface SealingKem {
  readonly name: string;
  readonly lengths: Lengths;
  encapsulate(publicKey: Uint8Array): Encapsulation | Promise<Encapsulation>;
  decapsulate(ciphertext: Uint8Array, secretKey: Uint8Array): Uint8Array | Promise<Uint8Array>;
}

export interface SealOptions {
  /** Bytes that the box does not hold, but that `open` must be given again. */
  aad?: Uint8Array;
}

/** The one error for every box that does not open. It says no more, so a forger learns nothing. */
export class OpenError extends Error {
  override readonly name = 'OpenError';

  constructor() {
    super('This box does not open: it was changed, or sealed for another key, set or aad');
  }
}

/** Encrypts `plaintext` so that only the secret key of `publicKey` opens it. */
export async function seal(
  kem: SealingKem,
  publicKey: Uint8Array,
  plaintext: Uint8Array,
  options?: SealOptions,
): Promise<Bytes> {
  requireKem(kem);
  const aad = aadOf(options);
  const message = copyOf('plaintext', plaintext);
  try {
    const { ciphertext, sharedSecret } = await kem.encapsulate(publicKey);
    const preamble = concatBytes(headerFor(kem.name), ciphertext);
    const key = await deriveKey(sharedSecret, preamble);
    return concatBytes(preamble, ...(await transformSegments('encrypt', key, message, aad)));
  } finally {
    message.fill(0);
  }
}

/** Returns the plaintext of `box`, or rejects with an `OpenError`. */
export async function open(
  kem: SealingKem,
  secretKey: Uint8Array,
  box: Uint8Array,
  options?: SealOptions,
): Promise<Bytes> {
  requireKem(kem);
  checkBytes('secretKey', secretKey, kem.lengths.secretKey, kem.name);
  const aad = aadOf(options);
  const bytes = copyOf('box', box);
  const header = headerFor(kem.name);
  const bodyStart = header.length + kem.lengths.ciphertext;
  if (bytes.length < bodyStart || header.some((byte, index) => byte !== bytes[index])) {
    throw new OpenError();
  }
  try {
    const sharedSecret = await kem.decapsulate(bytes.subarray(header.length, bodyStart), secretKey);
    const key = await deriveKey(sharedSecret, bytes.subarray(0, bodyStart));
    return concatBytes(
      ...(await transformSegments('decrypt', key, bytes.subarray(bodyStart), aad)),
    );
  } catch (error) {
    const badTag = (error as Error).name === 'OperationError';
    throw badTag || error instanceof DecapsulationError ? new OpenError() : error;
  }
}

function requireKem(kem: SealingKem): void {
  requireWebCrypto();
  if (typeof kem?.encapsulate === 'function') return;
  throw new TypeError(`kem must be a KEM, as "await loadKem(name)" gives; got ${describe(kem)}`);
}

/** The work is asynchronous, and the caller may reuse an array as soon as the call returns. */
function copyOf(name: string, bytes: Uint8Array): Bytes {
  if (!isBytes(bytes)) throw new TypeError(`${name} must be a Uint8Array; got ${describe(bytes)}`);
  return new Uint8Array(bytes);
}

function aadOf(options: SealOptions = {}): Bytes {
  checkOptions(options, '{ aad }', ['aad']);
  refuseSeed(options);
  return copyOf('aad', options.aad ?? new Uint8Array());
}
