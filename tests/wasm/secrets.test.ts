// What the shipped modules do with secrets: no division, and nothing left in memory.
import binaryen from 'binaryen';
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { loadKem, parameterSets } from 'ntru-playground';
import { describe, expect, test, vi } from 'vitest';

const folder = process.env.NTRU_PREBUILT ?? 'wasm/prebuilt';

/** Each division or remainder, with the start of its dividend. */
const divisions = (text) => text.match(/\([if](?:32|64|\d+x\d+)\.(?:div|rem)\w*\s+\([^()]*/g) ?? [];
const isReciprocal = (division) => /^\(i32\.div_u\s+\(i32\.const -1$/.test(division);

async function loadWithMemory(name, backend) {
  const instantiate = vi.spyOn(WebAssembly, 'instantiate');
  const kem = await loadKem(name, { backend });
  const { exports } = await instantiate.mock.results[0].value;
  const [module, imports] = instantiate.mock.calls[0];
  instantiate.mockRestore();
  const unused = new WebAssembly.Instance(module, imports).exports.memory;
  return { kem, memory: exports.memory, fresh: Buffer.from(unused.buffer) };
}

describe.each(['simd', 'scalar'])('%s', (backend) => {
  test("divides only to find the reciprocal of an encoding's modulus", () => {
    const module = binaryen.readBinary(readFileSync(`${folder}/${backend}.wasm`));
    const found = divisions(module.emitText());
    expect(found.some(isReciprocal)).toBe(true);
    expect(found.filter((division) => !isReciprocal(division))).toEqual([]);
    const planted = divisions('(i32.rem_s\n (local.get $0)\n (i32.const 3))');
    expect(planted.map(isReciprocal)).toEqual([false]);
  });

  test.each(parameterSets)('$name leaves the memory exactly as it was loaded', async ({ name }) => {
    const { kem, memory, fresh } = await loadWithMemory(name, backend);
    const isFresh = () => fresh.equals(Buffer.from(memory.buffer));

    const { publicKey, secretKey } = kem.keygen();
    expect(isFresh()).toBe(true);
    const { ciphertext } = kem.encapsulate(publicKey);
    expect(isFresh()).toBe(true);
    kem.decapsulate(ciphertext, secretKey);
    expect(isFresh()).toBe(true);
    kem.keygenBatch(3);
    expect(isFresh()).toBe(true);
    const seed = new Uint8Array(64).fill(7);
    kem.keygen({ seed });
    expect(isFresh()).toBe(true);
    kem.encapsulate(publicKey, { seed });
    expect(isFresh()).toBe(true);
    kem.getPublicKey(secretKey);
    expect(isFresh()).toBe(true);
    expect(() => kem.getPublicKey(secretKey.toReversed())).toThrow('damaged');
    expect(isFresh()).toBe(true);

    // Halfway through a failing call the secrets are there to see, and afterwards they are gone.
    let requests = 0;
    let freshHalfway;
    const random = (length) => {
      if (requests++ === 0) return crypto.getRandomValues(new Uint8Array(length));
      freshHalfway = isFresh();
      throw new Error('no entropy');
    };
    expect(() => kem.keygen({ random })).toThrow('no entropy');
    expect([freshHalfway, isFresh()]).toEqual([false, true]);
  });
});

test.each(parameterSets)(
  '$name fetches the bytes of a key at once, and wipes them',
  async (set) => {
    const kem = await loadKem(set.name);
    // Under this source no set has to draw g again.
    const stream = (length) => createHash('shake256', { outputLength: length }).digest();
    const fetches = vi.spyOn(crypto, 'getRandomValues').mockImplementation((target) => {
      target.set(stream(target.length));
      return target;
    });
    const pair = kem.keygen();
    const targets = fetches.mock.calls.map(([target]) => target);
    fetches.mockRestore();
    expect(targets.map((target) => target.some(Boolean))).toEqual([false]);

    let used = 0;
    const random = (length) => stream((used += length)).subarray(-length);
    expect(kem.keygen({ random })).toEqual(pair);
    expect(used).toBe(targets[0].length);
  },
);

test('a batch never uses a fetched byte twice', async () => {
  const pairs = (await loadKem('sntrup1277')).keygenBatch(40);
  // f, 1/g and the rejection key are each 320 bytes. This set fetches the most.
  const secrets = pairs.flatMap(({ secretKey }) =>
    [0, 320, 640 + 2067].map((at) => secretKey.subarray(at, at + 320).join()),
  );
  expect(new Set(secrets).size).toBe(120);
});

test('100,000 exchanges agree, in memory that does not grow', async () => {
  const { kem, memory } = await loadWithMemory('ntruhps2048509', 'simd');
  const size = memory.buffer.byteLength;
  const first = kem.keygen();
  const kept = structuredClone(first);
  let disagreements = 0;
  for (const { publicKey, secretKey } of [first, ...kem.keygenBatch(99)]) {
    for (let i = 0; i < 1000; i++) {
      const { ciphertext, sharedSecret } = kem.encapsulate(publicKey);
      if (Buffer.compare(kem.decapsulate(ciphertext, secretKey), sharedSecret)) disagreements++;
    }
  }
  expect(disagreements).toBe(0);
  expect(memory.buffer.byteLength).toBe(size);
  expect(first).toEqual(kept);
});
