// A KEM over one instance of a module. wasm/core/kem.c describes the layout of `io`.
import { checkBytes, checkInteger, type Bytes } from './arguments.ts';
import { DecapsulationError } from './errors.ts';
import { refuseSeed } from './options.ts';
import { fetchingAhead, fillFrom, seedOrFill } from './random.ts';
import type { Fill, RandomOptions, SeedOptions, Source } from './random.ts';
import type { Lengths, ParameterSet, SetName } from './sets.ts';

export type Backend = 'simd' | 'scalar';

export interface KeyPair {
  publicKey: Bytes;
  secretKey: Bytes;
}

export interface Encapsulation {
  ciphertext: Bytes;
  sharedSecret: Bytes;
}

/** Every array returned is the caller's own, and no argument is changed or kept. */
export interface Kem {
  readonly name: SetName;
  readonly backend: Backend;
  readonly lengths: Lengths;
  keygen(options?: SeedOptions): KeyPair;
  /** Up to 10,000 key pairs, sharing their inversions. */
  keygenBatch(count: number, options?: RandomOptions): KeyPair[];
  /** A fresh secret, and the ciphertext that carries it to the key's owner. */
  encapsulate(publicKey: Uint8Array, options?: SeedOptions): Encapsulation;
  /**
   * A wrong ciphertext or key gives an unrelated secret, not an error, except in sntrup4591761,
   * which throws DecapsulationError.
   */
  decapsulate(ciphertext: Uint8Array, secretKey: Uint8Array): Bytes;
  /** Throws a RangeError if the bytes do not work as a secret key of this set. */
  getPublicKey(secretKey: Uint8Array): Bytes;
}

interface Exports {
  memory: WebAssembly.Memory;
  io(): number;
  keygen(set: number, count: number): number;
  encapsulate(set: number): number;
  decapsulate(set: number): number;
  public_key(set: number): number;
  seed(length: number): void;
  wipe(ioBytes: number): void;
  self_check(set: number): number;
}

const keysPerCall = 32;
/** For the largest set, these take nearly the 65,536 bytes that getRandomValues gives at once. */
const keysPerFetch = 6;
export const mostKeys = 10_000;

/** The values of ntru_status. */
export const statuses = { ok: 0, randomFailed: 1, randomStuck: 2, invalidCiphertext: 3 };

export function statusError(status: number): Error {
  if (status === statuses.randomStuck)
    return new Error('random is stuck: it gives the same bytes again and again');
  if (status === statuses.invalidCiphertext)
    return new DecapsulationError('ciphertext is not valid for this secret key');
  return new Error(`The module failed with status ${status}`);
}

/** The random bytes that a key pair takes, unless a g has to be drawn again. */
function randomBytesOfKey({ name, family, n }: ParameterSet): number {
  if (family === 'ntru-hps') return 4.75 * (n - 1) + 32;
  if (family === 'ntru-hrss') return 2 * (n - 1) + 32;
  if (family === 'ntru-lprime') return 4 * n + 64;
  return 8 * n + (name === 'sntrup4591761' ? 0 : Math.ceil(n / 4));
}

/**
 * `index` is the set's place in the module's table. Given a `checksum`, the module must reproduce
 * it before it is trusted.
 */
export async function createKem(
  module: WebAssembly.Module,
  set: ParameterSet,
  index: number,
  backend: Backend,
  checksum?: number,
): Promise<Kem> {
  const { name, lengths } = set;
  const keyBytes = randomBytesOfKey(set);
  const ahead = new Uint8Array(keysPerFetch * keyBytes);
  let busy = false;
  let fill: Fill | undefined;
  let randomFailure: unknown;

  // An exception must not unwind through the C, which would skip its wiping.
  function random(_context: number, address: number, length: number): number {
    try {
      fill!(memory.subarray(address, address + length));
      return 0;
    } catch (error) {
      randomFailure = error;
      return 1;
    }
  }

  const instance = await WebAssembly.instantiate(module, { env: { random } });
  const core = instance.exports as unknown as Exports;
  if (checksum !== undefined) {
    core.seed(0);
    if (core.self_check(index) !== checksum) throw new Error('The module gave a wrong answer');
    core.wipe(2 * (lengths.publicKey + lengths.secretKey));
  }
  const memory = new Uint8Array(core.memory.buffer);
  const io = memory.subarray(core.io());
  const read = (offset: number, length: number): Bytes => io.slice(offset, offset + length);

  function check(status: number): void {
    if (status === statuses.randomFailed) throw randomFailure;
    if (status !== statuses.ok) throw statusError(status);
  }

  /** `label` names the operation to a seed. The two together are shorter than any `ioBytes`. */
  function operate<Result>(
    ioBytes: number,
    label: string,
    source: Source | undefined,
    body: () => Result,
  ): Result {
    if (busy) throw new Error('random must not call the KEM that it is serving');
    busy = true;
    try {
      if (typeof source === 'object') {
        const text = [...`${label}:${name}:`].map((letter) => letter.charCodeAt(0));
        io.set(text);
        io.set(source, text.length);
        core.seed(text.length + source.length);
      } else fill = source;
      return body();
    } finally {
      core.wipe(ioBytes);
      busy = false;
      fill = randomFailure = undefined;
    }
  }

  function makeKeys(count: number, source: Source): KeyPair[] {
    const { publicKey, secretKey } = lengths;
    return fetchingAhead(source, ahead.subarray(0, count * keyBytes), (fetched) =>
      operate(count * (publicKey + secretKey), 'keygen', fetched, () => {
        check(core.keygen(index, count));
        const pairs: KeyPair[] = [];
        for (let i = 0; i < count; i++) {
          pairs.push({
            publicKey: read(i * publicKey, publicKey),
            secretKey: read(count * publicKey + i * secretKey, secretKey),
          });
        }
        return pairs;
      }),
    );
  }

  return Object.freeze<Kem>({
    name,
    backend,
    lengths,

    keygen: (options) => makeKeys(1, seedOrFill(options, 'keygen('))[0]!,

    keygenBatch(count, options) {
      checkInteger('count', count, 0, mostKeys);
      const source = fillFrom(options, 'keygenBatch(count, ');
      const pairs: KeyPair[] = [];
      while (pairs.length < count) {
        pairs.push(...makeKeys(Math.min(keysPerCall, count - pairs.length), source));
      }
      return pairs;
    },

    encapsulate(publicKey, options) {
      checkBytes('publicKey', publicKey, lengths.publicKey, name);
      const secretAt = lengths.publicKey + lengths.ciphertext;
      const source = seedOrFill(options, 'encapsulate(publicKey, ');
      return operate(secretAt + lengths.sharedSecret, 'encaps', source, () => {
        io.set(publicKey);
        check(core.encapsulate(index));
        return {
          ciphertext: read(lengths.publicKey, lengths.ciphertext),
          sharedSecret: read(secretAt, lengths.sharedSecret),
        };
      });
    },

    decapsulate(ciphertext, secretKey, options?: unknown) {
      refuseSeed(options);
      checkBytes('ciphertext', ciphertext, lengths.ciphertext, name);
      checkBytes('secretKey', secretKey, lengths.secretKey, name);
      const secretAt = lengths.ciphertext + lengths.secretKey;
      return operate(secretAt + lengths.sharedSecret, '', undefined, () => {
        io.set(ciphertext);
        io.set(secretKey, lengths.ciphertext);
        check(core.decapsulate(index));
        return read(secretAt, lengths.sharedSecret);
      });
    },

    getPublicKey(secretKey, options?: unknown) {
      refuseSeed(options);
      checkBytes('secretKey', secretKey, lengths.secretKey, name);
      return operate(lengths.publicKey + lengths.secretKey, '', undefined, () => {
        io.set(secretKey, lengths.publicKey);
        if (core.public_key(index)) return read(0, lengths.publicKey);
        throw new RangeError(`secretKey is damaged, or is not a secret key of ${name}`);
      });
    },
  });
}
