import { shake256 } from '@noble/hashes/sha3.js';
import { describe, expect, test } from 'vitest';
import { loadTeaching, NoInverseError, parsePolynomial } from './index.ts';

const teaching = await loadTeaching();

function seededRandom() {
  const stream = shake256.create();
  return (length) => stream.xof(length);
}

// The running example of Wikipedia's article NTRUEncrypt.
const sizes = { n: 11, p: 3, q: 32 };
const f = [-1, 1, 1, 0, -1, 0, 1, 0, 0, 1, -1];
const g = [-1, 0, 1, 1, 0, 1, 0, 0, -1, 0, -1];
const m = [-1, 0, 0, 1, -1, 0, 0, 0, -1, 1, 1];
const r = [-1, 0, 1, 1, 1, -1, 0, -1];
const h = [8, 25, 22, 20, 12, 24, 15, 19, 12, 19, 16];
const e = [14, 11, 26, 24, 14, 16, 30, 7, 25, 6, 19];

test("Wikipedia's example", () => {
  expect(teaching.textbook({ ...sizes, f, g, m, r })).toMatchObject({
    fp: [1, 2, 0, 2, 2, 1, 0, 2, 1, 2, 0],
    fq: [5, 9, 6, 16, 4, 15, 16, 22, 20, 18, 30],
    a: [3, -7, -10, -11, 10, 7, 6, 7, 5, -3, -7],
    ...{ h, e, decrypted: m, wrapped: [] },
  });
});

describe('a partial exercise', () => {
  test('f and e', () => {
    expect(teaching.textbook({ ...sizes, f, e })).toMatchObject({
      h: null,
      decrypted: m,
      wrapped: null,
    });
  });

  test('h, m and r, with h centred', () => {
    const centred = h.map((x) => (x > 16 ? x - 32 : x));
    expect(teaching.textbook({ ...sizes, h: centred, m, r })).toMatchObject({
      h,
      e,
      fp: null,
      a: null,
    });
  });

  test('decryption needs no inverse modulo q', () => {
    const result = teaching.textbook({ n: 7, p: 3, q: 32, f: [1, 1, 0, -1], e: [1] });
    expect(result).toMatchObject({ fq: null, decrypted: [1, 0, 0, 0, 0, 0, 0] });
  });

  test('a given value that contradicts the others is used, with a remark', () => {
    const result = teaching.textbook({ ...sizes, f, g, m, r, e: [1] });
    expect(result.wrapped).toBeNull();
    expect(result.trace.remarks).toEqual([expect.stringMatching(/given e/)]);
  });
});

test.each([
  ['positive', [15, 16, -15], [-15, 16]],
  ['negative', [15, -16, -15], [-16, 15]],
])('q/2 lifts to the %s end', (halfQ, a, window) => {
  const result = teaching.textbook({ n: 3, p: 3, q: 32, f: [1], e: [15, 16, 17], halfQ });
  expect([result.a, result.trace.window]).toEqual([a, window]);
});

test('the window decides whether a coefficient of -q/2 decrypts', () => {
  const input = {
    ...{ n: 17, p: 7, q: 64, f, g },
    m: [-1, 0, 0, -1, 0, 1, 1, 1, 0, 1, -1, 1, 1, -1],
    r: [-1, 1, -1, -1, 0, 1, 0, -1, 1, 0, 1],
  };
  expect(teaching.textbook(input)).toMatchObject({ wrapped: [5], trace: { decrypts: false } });
  expect(teaching.textbook({ ...input, halfQ: 'negative' })).toMatchObject({
    wrapped: [],
    trace: { decrypts: true },
  });
});

test.each([
  ['0', /modulo 3: it is zero.*modulo 32: modulo 2, it is zero/],
  ['1 - x', /modulo 3: its coefficients sum to 0.*modulo 32: .*factor x - 1/],
  [
    '1 + x - x^3',
    /^f has no inverse modulo 32: modulo 2, it shares the factor 1 \+ x \+ x\^3 with/,
  ],
])('f = %s names the modulus and the reason', (text, message) => {
  const call = () => teaching.textbook({ n: 7, p: 3, q: 32, f: parsePolynomial(text, 7), g: [1] });
  expect(call).toThrow(NoInverseError);
  expect(call).toThrow(message);
});

test.each([
  [{ n: 706, p: 289, q: 129 }, /q = 129 is neither a prime nor a prime power/],
  [{ p: 3, q: 33 }, /must be coprime/],
  [{ p: 6, q: 35 }, /p = 6 is neither/],
  [{ n: 1501 }, /N must be/],
  [{ q: 2 ** 21 }, /q must be/],
  [{ weights: { g: [6, 6] } }, /weights of g.*more than N = 11/],
  [{ weights: { f: [3, 3] } }, /f\(1\) = 0/],
  [{ weights: { f: [4, 2] } }, /f\(1\) = 2.*modulo 32/],
  [{ weights: { f: [11, 0] } }, /None of 64/],
])('%j is refused with the broken condition', (change, message) => {
  expect(() => teaching.sampleTextbook({ ...sizes, ...change })).toThrow(message);
});

test.each([
  { n: 7, p: 2, q: 127 },
  { n: 12, p: 4, q: 3 ** 7 },
  { n: 706, p: 289, q: 2 ** 20 },
  { n: 1500, p: 9, q: 1048573 },
])('%j decrypts under both conventions', (parameters) => {
  const sample = teaching.sampleTextbook({ ...parameters, random: seededRandom() });
  for (const foldP of [true, false]) {
    expect(teaching.textbook({ ...parameters, ...sample, foldP }).decrypted).toEqual(sample.m);
  }
});

test("a few messages fail with Wikipedia's key, and each failure has a wrapped coefficient", () => {
  const random = seededRandom();
  let failures = 0;
  for (let trial = 0; trial < 1000; trial++) {
    const sample = teaching.sampleTextbook({ ...sizes, random });
    const { decrypted, wrapped, trace } = teaching.textbook({ ...sizes, ...sample, f, g });
    const failed = String(decrypted) !== String(sample.m);
    expect(wrapped.length > 0).toBe(failed);
    for (const i of wrapped) expect(trace.exact[i] > 16 || trace.exact[i] < -15).toBe(true);
    failures += Number(failed);
  }
  expect(failures).toBeGreaterThan(25);
  expect(failures).toBeLessThan(75);
});

test('three spellings of f give one trace', () => {
  const [first, ...others] = [
    '−1 + X + X² − X⁴ + X⁶ + X⁹ − X¹⁰',
    '-x**10 + x**9 + x**6 - x**4 + x**2 + x - 1',
    String(f),
  ].map((text) => teaching.textbook({ ...sizes, f: parsePolynomial(text, 11), g, m, r }));
  expect(others).toEqual([first, first]);
});
