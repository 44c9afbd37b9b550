import binaryen from 'binaryen';
import { readFileSync } from 'node:fs';
import { runInNewContext } from 'node:vm';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { loadKem, parameterSets } from './index.ts';
import { compileChunk } from './module.ts';

afterEach(() => {
  vi.restoreAllMocks();
  vi.unstubAllGlobals();
});

describe.each(['simd', 'scalar'] as const)('the %s module', (backend) => {
  test.each(parameterSets)('of $name is never handed a bad argument', async (set) => {
    const kem = await loadKem(set.name, { backend });
    const { publicKey, secretKey } = kem.keygen();
    const { ciphertext, sharedSecret } = kem.encapsulate(publicKey);
    const calls = {
      publicKey: (value) => kem.encapsulate(value),
      ciphertext: (value) => kem.decapsulate(value, secretKey),
      secretKey: (value) => kem.decapsulate(ciphertext, value),
    };
    for (const [argument, call] of Object.entries(calls)) {
      const length = set.lengths[argument];
      const message = new RegExp(`^${argument} .* ${length} bytes`);
      const ofOtherSet = parameterSets.find((other) => other !== set).lengths[argument];
      const wrongSizes = [0, length - 1, length + 1, ofOtherSet].map((n) => new Uint8Array(n));
      const wrongTypes = ['0'.repeat(length), Array(length).fill(0), new Uint16Array(length), null];
      for (const value of [...wrongSizes, ...wrongTypes]) {
        expect(() => call(value)).toThrow(value instanceof Uint8Array ? RangeError : TypeError);
        expect(() => call(value)).toThrow(message);
      }
    }
    expect(kem.decapsulate(ciphertext, secretKey)).toEqual(sharedSecret);
  });

  test('returns keys that later work cannot change, and never grows', async () => {
    const instantiate = vi.spyOn(WebAssembly, 'instantiate');
    const kem = await loadKem('ntruhps2048509', { backend });
    const { memory } = (await instantiate.mock.results[0].value).exports;
    const { buffer } = memory;
    const kept = kem.keygen();
    const copy = structuredClone(kept);
    expect(kept.secretKey.buffer.byteLength).toBe(kem.lengths.secretKey);

    expect(() => memory.grow(1)).toThrow(RangeError);
    kem.keygenBatch(40);
    let agreed = 0;
    for (let i = 0; i < 5000; i++) {
      const { ciphertext, sharedSecret } = kem.encapsulate(kept.publicKey);
      agreed += Number(!Buffer.compare(kem.decapsulate(ciphertext, kept.secretKey), sharedSecret));
    }
    expect(agreed).toBe(5000);
    expect(kept).toEqual(copy);
    expect(memory.buffer).toBe(buffer);
  });

  test(`has ${backend === 'simd' ? 'some' : 'no'} SIMD opcodes`, () => {
    const bytes = readFileSync(new URL(`../prebuilt/${backend}.wasm`, import.meta.url));
    const text = binaryen.readBinary(bytes).emitText();
    expect(/v128|[if]\d+x\d+\./.test(text)).toBe(backend === 'simd');
  });
});

test('a Buffer, a view and an array of another realm are all bytes', async () => {
  const kem = await loadKem('sntrup761');
  const { publicKey, secretKey } = kem.keygen();
  const view = Uint8Array.of(7, ...publicKey).subarray(1);
  const foreign = runInNewContext('new Uint8Array(key)', { key: publicKey });
  for (const key of [Buffer.from(publicKey), view, foreign]) {
    const { ciphertext, sharedSecret } = kem.encapsulate(key);
    expect(kem.decapsulate(ciphertext, secretKey)).toEqual(sharedSecret);
  }
});

test('without SIMD the scalar module loads, unless SIMD was demanded', async () => {
  vi.spyOn(WebAssembly, 'validate').mockReturnValue(false);
  expect((await loadKem('sntrup761')).backend).toBe('scalar');
  await expect(loadKem('sntrup761', { backend: 'simd' })).rejects.toThrow('no WebAssembly SIMD');
});

test('a platform without WebAssembly is told so', async () => {
  vi.stubGlobal('WebAssembly', undefined);
  await expect(loadKem('sntrup761')).rejects.toThrow('WebAssembly is missing');
});

test('a damaged module is not blamed on a content security policy', async () => {
  await expect(compileChunk({ default: 'AAAA' })).rejects.toThrow(WebAssembly.CompileError);
});
