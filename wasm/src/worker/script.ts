// The worker's side. It is sent a compiled module and its set, so it fetches nothing, and a copy that
// a site hosts still serves a later release with more sets.
import { expose, type Endpoint } from 'comlink';
import { createKem, type Kem } from '../kem.ts';
import { wiping } from '../wiping.ts';

let kem: Kem;

// A secret that arrives in a message is a copy, which the caller cannot reach to wipe.
const service = {
  /** Answers with this script's version. The first had no seeds or self-check, and gave no answer. */
  async start(...args: Parameters<typeof createKem>): Promise<number | undefined> {
    kem = await createKem(...args);
    return 2;
  },
  keygen: (seed?: Uint8Array) => wiping([seed], () => kem.keygen({ seed })),
  keygenBatch: (count: number) => kem.keygenBatch(count),
  encapsulate: (publicKey: Uint8Array, seed?: Uint8Array) =>
    wiping([seed], () => kem.encapsulate(publicKey, { seed })),
  decapsulate: (ciphertext: Uint8Array, secretKey: Uint8Array) =>
    wiping([secretKey], () => kem.decapsulate(ciphertext, secretKey)),
  getPublicKey: (secretKey: Uint8Array) => wiping([secretKey], () => kem.getPublicKey(secretKey)),
};

export type KemService = typeof service;

const nodePort = globalThis.process?.getBuiltinModule('node:worker_threads').parentPort;
const endpoint = (nodePort ?? globalThis) as Endpoint;
// Crashing rejects the call, which would otherwise wait for ever.
endpoint.addEventListener('messageerror', () => {
  throw new Error('it could not read a request');
});
expose(service, endpoint);
