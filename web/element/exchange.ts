import { DecapsulationError, parameterSets, type Backend, type SetName } from 'ntru-playground';
import { loadKemInWorker } from 'ntru-playground/worker';

/** The `detail` of an `exchange` event. */
export interface Exchange {
  set: SetName;
  backend: Backend;
  publicKey: Uint8Array;
  /** As Alice received it: with one bit flipped if `tampered`. */
  ciphertext: Uint8Array;
  /** Bob's secret, from encapsulation. */
  sharedSecret: Uint8Array;
  /** Alice's secret, from decapsulation. Null if the set refuses a bad ciphertext outright. */
  decapsulatedSecret: Uint8Array | null;
  tampered: boolean;
  /** Whether the two secrets are equal. */
  agreed: boolean;
}

/** A worker lives for one exchange, so a page of idle elements holds no thread and no key. */
export async function runExchange(
  name: string,
  tampered: boolean,
  workerUrl: string | undefined,
): Promise<Exchange> {
  const names = parameterSets.map((candidate) => candidate.name);
  const set = names.find((candidate) => candidate === name);
  if (!set) throw new RangeError(`There is no set "${name}". The sets are ${names.join(', ')}.`);
  const kem = await loadKemInWorker(set, { workerUrl });
  try {
    const { publicKey, secretKey } = await kem.keygen();
    const { ciphertext: sent, sharedSecret } = await kem.encapsulate(publicKey);
    const ciphertext = sent.map((byte, index) => (tampered && index === 0 ? byte ^ 1 : byte));
    const decapsulatedSecret = await kem.decapsulate(ciphertext, secretKey).catch((error) => {
      if (error instanceof DecapsulationError) return null;
      throw error;
    });
    const agreed = sharedSecret.every((byte, index) => byte === decapsulatedSecret?.[index]);
    const { backend } = kem;
    return {
      set,
      backend,
      publicKey,
      ciphertext,
      sharedSecret,
      decapsulatedSecret,
      tampered,
      agreed,
    };
  } finally {
    kem.close();
  }
}
