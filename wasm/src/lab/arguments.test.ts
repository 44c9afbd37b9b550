import fc from 'fast-check';
import * as entryPoint from 'ntru-playground/lab';
import { describe, expect, test } from 'vitest';
import { rust } from './bindings.ts';

const lab = await entryPoint.loadLab();

const key = { ring: 'cyclic', n: 7, q: 41, h: [30, 26, 8, 38, 2, 40, 20] };
const sizes = { ring: 'prime', n: 61, q: 251, weight: 14 };
const valid = {
  recoverKey: key,
  guessKey: { ...key, weight: 5 },
  failureRate: sizes,
  estimateSecurity: sizes,
  searchParameters: { n: [7, 7], q: [190, 200] },
  factorDegrees: { ring: 'negacyclic', n: 8, q: 17 },
};
const callAll = () => Object.entries(valid).map(([method, options]) => lab[method](options));
const answers = callAll();

test('the entry point exports what it documents, and no more', () => {
  expect(Object.keys(entryPoint).sort()).toEqual(['labLimits', 'loadLab']);
  expect(Object.keys(lab)).toEqual(Object.keys(valid));
});

describe.each(Object.entries(valid))('%s', (method, options) => {
  test('names a missing or mistyped argument', () => {
    expect(() => lab[method]()).toThrow(/^options must be an object/);
    for (const name of Object.keys(options)) {
      for (const wrong of [undefined, null, true]) {
        const call = () => lab[method]({ ...options, [name]: wrong });
        expect(call).toThrow(TypeError);
        expect(call).toThrow(new RegExp(`^${name} must be`));
      }
    }
  });
});

test.each([
  ['recoverKey', { n: 257 }, RangeError, /^n must be .* to 256/],
  ['recoverKey', { q: 65537 }, RangeError, /^q must be .* to 65536/],
  ['recoverKey', { ring: 'phi' }, RangeError, /^ring must be one of cyclic, prime/],
  ['recoverKey', { h: '1 + x' }, TypeError, /^h must be an array/],
  ['recoverKey', { h: [1, 2.5] }, RangeError, /^Coefficient 1 of h/],
  ['recoverKey', { h: Array(8).fill(1) }, RangeError, /^h has 8 coefficients/],
  ['recoverKey', { scale: 82 }, RangeError, /^scale = 82 has no inverse/],
  ['recoverKey', { timeLimit: NaN }, RangeError, /^timeLimit/],
  ['recoverKey', { timeLimit: '5' }, TypeError, /^timeLimit/],
  ['recoverKey', { maxBlockSize: 61 }, RangeError, /^maxBlockSize/],
  ['recoverKey', { onProgress: 1 }, TypeError, /^onProgress/],
  ['guessKey', { n: 30 }, RangeError, /^n must be .* to 29/],
  ['guessKey', { q: 15 }, RangeError, /^q must be .* from 16/],
  ['guessKey', { weight: 8 }, RangeError, /^weight/],
  ['guessKey', { method: 'luck' }, RangeError, /^method/],
  ['failureRate', { gWeight: 62 }, RangeError, /^gWeight must be .* to 61/],
  ['estimateSecurity', { n: 1501 }, RangeError, /^n must be .* to 1500/],
  ['estimateSecurity', { weight: 62 }, RangeError, /^weight must be .* to 61/],
  ['searchParameters', { n: 761 }, TypeError, /^n must be a range/],
  ['searchParameters', { n: [9, 5] }, RangeError, /^The greatest n/],
  ['searchParameters', { q: [0, 1e9] }, RangeError, /^The greatest q/],
  ['factorDegrees', { q: 32 }, RangeError, /multiple of 2/],
])('%s refuses %j', (method, change, type, message) => {
  const call = () => lab[method]({ ...valid[method], ...change });
  expect(call).toThrow(type);
  expect(call).toThrow(message);
});

test('no accepted argument makes the Rust panic', () => {
  const inputs = fc.integer({ min: 2, max: 12 }).chain((n) =>
    fc.record({
      ring: fc.constantFrom('cyclic', 'prime'),
      n: fc.constant(n),
      q: fc.oneof(fc.integer({ min: 2, max: 40 }), fc.constantFrom(256, 65521, 65535, 65536)),
      p: fc.constantFrom(2, 3, 6, 65536),
      scale: fc.integer(),
      h: fc.array(fc.oneof(fc.nat(1), fc.maxSafeInteger()), { maxLength: n }),
      weight: fc.integer({ min: 1, max: Math.min(n, 4) }),
      gWeight: fc.integer({ min: 1, max: n }),
    }),
  );
  const property = fc.property(inputs, (options) => {
    for (const method of Object.keys(valid).filter((name) => name !== 'searchParameters')) {
      try {
        lab[method](options);
      } catch (error) {
        expect(error, method).toBeInstanceOf(RangeError);
      }
    }
  });
  fc.assert(property, { seed: 1, numRuns: Number(process.env.FUZZ_RUNS ?? 100) });
});

test("every method works after a listener's exception, and after panics", () => {
  const stop = new Error('Stop');
  const onProgress = () => {
    throw stop;
  };
  for (let i = 0; i < 100; i++) {
    expect(() => lab.recoverKey({ ...key, onProgress })).toThrow(stop);
    expect(() => rust.factorDegrees(rust.Ring.Prime, 0, 7)).toThrow(WebAssembly.RuntimeError);
  }
  expect(callAll()).toEqual(answers);
});
