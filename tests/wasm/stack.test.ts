// How much of its stack each shipped module uses, and what becomes of an overflow.
import { loadKem, parameterSets } from 'ntru-playground';
import { describe, expect, test, vi } from 'vitest';

/** Half the stack must stay free. */
const MOST_BYTES = 4096;
const PAINT = 0xc5;

/** A KEM whose `wipe`, which would clear the evidence, first notes how far down the stack was used. */
async function loadWatched(name, backend) {
  const instantiate = WebAssembly.instantiate;
  const watched = { deepest: 0 };
  vi.spyOn(WebAssembly, 'instantiate').mockImplementationOnce(async (...args) => {
    const { exports } = await instantiate(...args);
    // The stack lies first in memory, and grows down towards 0.
    const stack = new Uint8Array(exports.memory.buffer, 0, exports.emscripten_stack_get_current());
    function wipe(ioBytes) {
      const used = stack.length - stack.findIndex((byte) => byte !== PAINT);
      watched.deepest = Math.max(watched.deepest, used);
      exports.wipe(ioBytes);
      stack.fill(PAINT);
    }
    Object.assign(watched, { exports, stack: stack.fill(PAINT) });
    return { exports: { ...exports, wipe } };
  });
  return Object.assign(watched, { kem: await loadKem(name, { backend }) });
}

/** Words from which the sampler makes g = 0. */
const zeroPolynomial = (length) =>
  new Uint8Array(Uint32Array.from({ length: length / 4 }, (_, i) => 2 ** 29 + i).buffer);

describe.each(['simd', 'scalar'])('%s', (backend) => {
  test.for(parameterSets)(
    '$name leaves half the stack unused',
    async ({ name, family }, { task }) => {
      const watched = await loadWatched(name, backend);
      const { kem } = watched;
      const { publicKey, secretKey } = kem.keygen();
      kem.decapsulate(kem.encapsulate(publicKey).ciphertext, secretKey);
      kem.getPublicKey(kem.keygen({ seed: new Uint8Array(64) }).secretKey);
      // A batch recurses most deeply when it is full and one g has no inverse.
      let badRequests = family === 'streamlined-ntru-prime' ? 1 : 0;
      const random = (length) =>
        badRequests-- > 0 ? zeroPolynomial(length) : crypto.getRandomValues(new Uint8Array(length));
      kem.keygenBatch(32, { random });

      task.meta.stackBytes = watched.deepest; // For --reporter=json.
      expect(watched.stack).toHaveLength(2 * MOST_BYTES);
      expect(watched.deepest).toBeGreaterThan(100);
      expect(watched.deepest).toBeLessThanOrEqual(MOST_BYTES);
    },
  );

  test('traps when the stack overflows', async () => {
    const { kem, exports } = await loadWatched('ntruhrss1373', backend);
    exports._emscripten_stack_restore(64);
    expect(() => kem.encapsulate(new Uint8Array(kem.lengths.publicKey))).toThrow(/out of bounds/);
  });
});
