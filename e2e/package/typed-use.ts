// Checked against the installed declarations, and never run.
import { loadKem } from 'ntru-playground';
import { loadSntrup761X25519 } from 'ntru-playground/hybrid';
import { readPem, writePem } from 'ntru-playground/pem';
import { seal } from 'ntru-playground/seal';
import { loadKemInWorker } from 'ntru-playground/worker';

const kems = [await loadKem('sntrup761'), await loadKemInWorker('sntrup761')];
for (const kem of [...kems, await loadSntrup761X25519()]) {
  const { publicKey } = await kem.keygen();
  new Blob([publicKey, await seal(kem, publicKey, new Uint8Array())]);
  // @ts-expect-error A string is not bytes.
  await seal(kem, publicKey, 'text');
}

const key = readPem('');
writePem(key) satisfies string;
(await loadKem(key.set)).encapsulate(key.bytes);
// @ts-expect-error A ciphertext has no PEM form.
writePem({ ...key, kind: 'ciphertext' });

for (const kem of kems) {
  const { secretKey } = await kem.keygen({ seed: new Uint8Array(32) });
  new Blob([await kem.getPublicKey(secretKey)]);
  // @ts-expect-error A batch takes no seed.
  await kem.keygenBatch(2, { seed: new Uint8Array(32) });
}

const element = document.createElement('ntru-kem');
element.addEventListener('exchange', ({ detail }) => detail.agreed satisfies boolean);
