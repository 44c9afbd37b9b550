// Seeds and recovered public keys, over the two back ends that the modules ship.
import { execFileSync } from 'node:child_process';
import { loadKem, parameterSets } from 'ntru-playground';
import { expect, test } from 'vitest';
import { hex, onePerScheme } from '../suite/conformance.ts';
import { buildProgram, describeBackend, sanitized } from './native.ts';
import { valgrind } from './valgrind.ts';

/** What the program must print. */
async function publicKeys(sets) {
  const seed = Uint8Array.from({ length: 32 }, (_, i) => i);
  const kems = await Promise.all(sets.map((name) => loadKem(name)));
  return kems.map((kem) => `${hex(kem.keygen({ seed }).publicKey)}\n`).join('');
}

for (const [backend, level] of [
  ['scalar', '-Os'],
  ['simd128', '-O3'],
]) {
  describeBackend(backend, () => {
    test(`Valgrind is silent under clang ${level}`, async () => {
      const { status, stderr, stdout } = valgrind('keys', backend, 'clang', level, onePerScheme);
      expect({ status, stderr: stderr.slice(0, 3000) }).toEqual({ status: 0, stderr: '' });
      expect(stdout).toBe(await publicKeys(onePerScheme));
    });

    test('the sanitizers are silent in every set', async () => {
      const sets = parameterSets.map(({ name }) => name);
      const printed = execFileSync(buildProgram('keys', backend, sanitized), sets);
      expect(String(printed)).toBe(await publicKeys(sets));
    });
  });
}
