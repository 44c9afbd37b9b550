import { readFile, writeFile } from 'node:fs/promises';
import { loadKem } from 'ntru-playground';
import { open, seal } from 'ntru-playground/seal';

const kem = await loadKem('sntrup761');
const { publicKey, secretKey } = kem.keygen();
await writeFile('alice.key', secretKey, { mode: 0o600 });

// Anyone with the public key can seal a file.
const file = await readFile('package.json');
await writeFile('package.json.sealed', await seal(kem, publicKey, file));

// Only the secret key opens it.
const box = await readFile('package.json.sealed');
const opened = await open(kem, await readFile('alice.key'), box);
console.log(file.equals(opened)); // true
