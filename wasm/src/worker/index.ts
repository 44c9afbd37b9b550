// ntru-playground/worker: a KEM that computes off the main thread.
import { describe, checkBytes, checkInteger, type Bytes } from '../arguments.ts';
import { checkOptions, refuseSeed } from '../options.ts';
import { createKem, mostKeys, type Backend, type Encapsulation, type KeyPair } from '../kem.ts';
import { wholeModules } from '../load.ts';
import { startBest, type LoadOptions } from '../loader.ts';
import { fillFrom, seedOrFill, type RandomOptions, type SeedOptions } from '../random.ts';
import { findSet, type Lengths, type SetName } from '../sets.ts';
import { Connection } from './connection.ts';

export interface WorkerOptions extends LoadOptions {
  /** A copy of `ntru-playground/worker-script`, for pages whose policy forbids blob: workers. */
  workerUrl?: string | URL;
}

/** The methods of a `Kem`, as promises. Calls run one at a time, in the order made. */
export interface WorkerKem {
  readonly name: SetName;
  readonly backend: Backend;
  readonly lengths: Lengths;
  keygen(options?: Pick<SeedOptions, 'seed'>): Promise<KeyPair>;
  keygenBatch(count: number): Promise<KeyPair[]>;
  encapsulate(publicKey: Uint8Array, options?: Pick<SeedOptions, 'seed'>): Promise<Encapsulation>;
  decapsulate(ciphertext: Uint8Array, secretKey: Uint8Array): Promise<Bytes>;
  getPublicKey(secretKey: Uint8Array): Promise<Bytes>;
  /** Stops the worker at once. Pending and later calls reject. */
  close(): void;
}

/** Starts a worker for one parameter set, such as `'sntrup761'`. */
export async function loadKemInWorker(
  name: SetName,
  options: WorkerOptions = {},
): Promise<WorkerKem> {
  const set = findSet(name);
  checkOptions(options, '{ workerUrl }', ['backend', 'workerUrl']);
  refuseSeed(options);
  const url = options.workerUrl;
  if (url !== undefined && typeof url !== 'string' && describe(url) !== 'URL') {
    throw new TypeError(`workerUrl must be a string or a URL; got ${describe(url)}`);
  }

  let connection: Connection;
  const close = (): void => connection?.end(new Error("The KEM's worker was closed"));
  const { backend, version } = await startBest(wholeModules, set, options, async (...args) => {
    connection ??= new Connection(url);
    const version = await connection.call((kem) => kem.start(...args));
    // The first script skips the self-check, which then has to run on this thread.
    if (!version) await createKem(...args);
    return { backend: args[3], version };
  }).catch((error: unknown) => {
    close();
    throw error;
  });

  /** The first script would drop a seed in silence, and return a random key. */
  function requireCurrentScript(feature: string): void {
    if (version) return;
    const remedy = "Replace it with this release's ntru-playground/worker-script.";
    throw new Error(`The script at ${url} is too old for ${feature}. ${remedy}`);
  }

  function copyOfSeed(options: SeedOptions | undefined, call: string): Uint8Array | undefined {
    const seed = seedOrFill(options, call);
    refuseRandom(options);
    if (typeof seed === 'function') return undefined;
    requireCurrentScript('seed');
    return new Uint8Array(seed);
  }

  /** Posting a view would send the whole buffer under it. The copy of a secret is wiped later. */
  function checkedCopy(argument: keyof Lengths, bytes: Uint8Array): Uint8Array {
    checkBytes(argument, bytes, set.lengths[argument], name);
    return new Uint8Array(bytes);
  }

  return Object.freeze<WorkerKem>({
    name,
    backend,
    lengths: set.lengths,
    close,

    async keygen(options) {
      const seed = copyOfSeed(options, 'keygen(');
      return connection.call((kem) => kem.keygen(seed)).finally(() => seed?.fill(0));
    },

    async keygenBatch(count, options?: RandomOptions) {
      checkInteger('count', count, 0, mostKeys);
      fillFrom(options, 'keygenBatch(count, ');
      refuseRandom(options);
      return connection.call((kem) => kem.keygenBatch(count));
    },

    async encapsulate(publicKey, options) {
      const key = checkedCopy('publicKey', publicKey);
      const seed = copyOfSeed(options, 'encapsulate(publicKey, ');
      return connection.call((kem) => kem.encapsulate(key, seed)).finally(() => seed?.fill(0));
    },

    async decapsulate(ciphertext, secretKey, options?: unknown) {
      refuseSeed(options);
      const received = checkedCopy('ciphertext', ciphertext);
      const key = checkedCopy('secretKey', secretKey);
      return connection.call((kem) => kem.decapsulate(received, key)).finally(() => key.fill(0));
    },

    async getPublicKey(secretKey, options?: unknown) {
      refuseSeed(options);
      requireCurrentScript('getPublicKey');
      const key = checkedCopy('secretKey', secretKey);
      return connection.call((kem) => kem.getPublicKey(key)).finally(() => key.fill(0));
    },
  });
}

/** Ignoring `random` would give unrepeatable keys to a caller who meant to repeat them. */
function refuseRandom(options: RandomOptions | undefined): void {
  if (options?.random === undefined) return;
  throw new TypeError('random cannot be sent to a worker; give a seed, or use loadKem');
}
