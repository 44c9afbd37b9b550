// The rivals that the page can time. None is fetched until it is raced.
import {
  kemTimers,
  liboqsMethods,
  nobleRival,
  type MlKemSet,
  type Rival,
  type Timer,
} from '@benches';

/** Rivals that are timed together: one size of ML-KEM in WebAssembly, or the `others`. */
export type RivalSubject = MlKemSet | 'others';

function awaiting(operation: () => Promise<unknown>): Timer {
  return async (calls) => {
    const start = performance.now();
    for (let call = 0; call < calls; call++) await operation();
    return 1000 * (performance.now() - start);
  };
}

const x25519: Rival = {
  set: 'X25519',
  implementation: 'Web Crypto',
  async load() {
    if (!crypto.subtle) throw new Error('browsers hide Web Crypto from a page on plain HTTP');
    const attempt = (): Promise<CryptoKeyPair> =>
      crypto.subtle.generateKey('X25519', false, ['deriveBits']) as Promise<CryptoKeyPair>;
    // WebKitGTK fails on about one key in 256, and a race makes hundreds.
    const keygen = (): Promise<CryptoKeyPair> => attempt().catch(attempt).catch(attempt);
    const [ours, theirs] = [await keygen(), await keygen()];
    const derive = ({ privateKey }: CryptoKeyPair): Promise<ArrayBuffer> =>
      crypto.subtle.deriveBits({ name: 'X25519', public: theirs.publicKey }, privateKey, 256);
    return {
      keygen: awaiting(keygen),
      encaps: awaiting(async () => derive(await keygen())),
      decaps: awaiting(() => derive(ours)),
    };
  },
};

const liboqs = (set: MlKemSet): Rival => ({
  set,
  implementation: '@oqs/liboqs-js',
  async load() {
    const { createMlKem } = await import('./liboqs-ml-kem.ts');
    return kemTimers(liboqsMethods(await createMlKem[set]()));
  },
});

export const rivalsOf = (subject: RivalSubject): Rival[] =>
  subject === 'others' ? [nobleRival, x25519] : [liboqs(subject)];
