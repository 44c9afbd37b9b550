// A user's program that touches every entry point. It runs as it is in Node and in any bundler.
import { DecapsulationError, loadKem } from 'ntru-playground';
import 'ntru-playground/element';
import { loadSntrup761X25519 } from 'ntru-playground/hybrid';
import { readPem, writePem } from 'ntru-playground/pem';
import { open, seal } from 'ntru-playground/seal';
import { loadKemInWorker } from 'ntru-playground/worker';

export async function roundTrip() {
  const [kem, inWorker] = await Promise.all([loadKem('sntrup761'), loadKemInWorker('sntrup761')]);
  const { publicKey, secretKey } = kem.keygen();
  const { ciphertext, sharedSecret } = await inWorker.encapsulate(publicKey);
  const saved = readPem(writePem({ set: kem.name, kind: 'secretKey', bytes: secretKey }));
  const agreed = kem.decapsulate(ciphertext, saved.bytes).join() === sharedSecret.join();
  inWorker.close();

  const hybrid = await loadSntrup761X25519();
  const keys = await hybrid.keygen();
  const box = await seal(hybrid, keys.publicKey, new TextEncoder().encode('hello'));
  const opened = new TextDecoder().decode(await open(hybrid, keys.secretKey, box));

  const strict = await loadKemInWorker('sntrup4591761');
  const refused = await strict
    .decapsulate(new Uint8Array(strict.lengths.ciphertext), (await strict.keygen()).secretKey)
    .catch((error) => error instanceof DecapsulationError);
  strict.close();

  return `${kem.backend} ${inWorker.backend} ${agreed} ${opened} ${refused}`;
}
