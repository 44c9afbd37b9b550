import { existsSync } from 'node:fs';
import { readFile, writeFile } from 'node:fs/promises';
import { loadKem } from 'ntru-playground';
import { open, seal } from 'ntru-playground/seal';

const kem = await loadKem('sntrup761');

// Only the first run makes a key. A new one could not open the earlier boxes.
if (!existsSync('alice.key')) {
  await writeFile('alice.key', kem.keygen().secretKey, { mode: 0o600, flag: 'wx' });
}
const secretKey = await readFile('alice.key');
const publicKey = kem.getPublicKey(secretKey);

// Anyone with the public key can seal a file.
const file = await readFile('package.json');
await writeFile('package.json.sealed', await seal(kem, publicKey, file));

// Only the secret key opens it.
const opened = await open(kem, secretKey, await readFile('package.json.sealed'));
console.log(file.equals(opened)); // true
