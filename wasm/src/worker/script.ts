// The worker's side. It is sent a compiled module and its set, so it fetches nothing, and a copy that
// a site hosts still serves a later release with more sets.
import { expose, type Endpoint } from 'comlink';
import { createKem, type Kem } from '../kem.ts';

let kem: Kem;

const service = {
  async start(...args: Parameters<typeof createKem>): Promise<void> {
    kem = await createKem(...args);
  },
  keygen: () => kem.keygen(),
  keygenBatch: (count: number) => kem.keygenBatch(count),
  encapsulate: (publicKey: Uint8Array) => kem.encapsulate(publicKey),
  decapsulate: (ciphertext: Uint8Array, secretKey: Uint8Array) =>
    kem.decapsulate(ciphertext, secretKey),
};

export type KemService = typeof service;

const nodePort = globalThis.process?.getBuiltinModule('node:worker_threads').parentPort;
const endpoint = (nodePort ?? globalThis) as Endpoint;
// Crashing rejects the call, which would otherwise wait for ever.
endpoint.addEventListener('messageerror', () => {
  throw new Error('it could not read a request');
});
expose(service, endpoint);
