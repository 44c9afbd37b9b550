import { describe, expect, test } from 'vitest';
import { gaussSteps, shortestVector } from '../../../shared/lab/plane.ts';
import { breakIntegerKey, publicKeyOf } from './integer-ntru.ts';
import { parseBasis } from './parse-basis.ts';
import { marksOf, REACH, zoomFor } from './scale.ts';
import { keyVerdict } from './text.ts';

const reduce = (basis) => gaussSteps(basis).at(-1).basis;
const attack = (basis, e) => breakIntegerKey(publicKeyOf(basis), shortestVector(reduce(basis)), e);
const gcd = (a, b) => (b === 0 ? a : gcd(b, a % b));
const below = (square) => Array.from({ length: Math.ceil(Math.sqrt(square)) - 1 }, (_, i) => i + 1);
const basisOf = (h, q) => [
  [1, h],
  [0, q],
];

describe('NTRU on whole numbers', () => {
  test.each(['1,100,0,131', '0,131,1,100', '100,1,131,0', '1,-31,0,131', '1,231,0,131'])(
    'the basis %s gives f = 4 and g = 7',
    (text) => {
      const found = attack(parseBasis(text).basis);
      expect(found).toMatchObject({ f: 4n, g: 7n, flaw: undefined });
      expect(found.decryption.m).toBe(found.sent.m);
    },
  );

  test("Hoffstein, Pipher and Silverman's key and message are recovered", () => {
    expect(attack(basisOf(39245579300, 122430513841), 18357558717n)).toMatchObject({
      f: 231231n,
      g: 195698n,
      decryption: { m: 123456n, valid: true },
    });
  });

  test.each([9, 64, 100, 131, 257])('modulo %i, "broken" is said of exactly the true keys', (q) => {
    const keys = below(q / 2)
      .flatMap((f) => below(q / 2).map((g) => [f, g]))
      .filter(([f, g]) => 4 * g * g > q && gcd(f, q * g) === 1);
    for (let h = 0; h < q; h++) {
      const key = keys.find(([f, g]) => (f * h - g) % q === 0);
      const found = attack(basisOf(h, q));
      expect(keyVerdict(found).title === 'The key is broken', `h = ${h}`).toBe(Boolean(key));
      if (!key) continue;
      expect([found.f, found.g]).toEqual(key.map(BigInt));
      // Zero is let through, as a message and as r.
      const sent = new Map(
        [0, ...below(q / 4)].flatMap((m) =>
          [0, ...below(q / 2)].map((r) => [(r * h + m) % q, BigInt(m)]),
        ),
      );
      const read = Array.from({ length: q }, (_, e) => [
        e,
        attack(basisOf(h, q), BigInt(e)).decryption,
      ]);
      expect(new Map(read.filter(([, { valid }]) => valid).map(([e, { m }]) => [e, m]))).toEqual(
        sent,
      );
    }
  });

  test('a vector that is no key says what it can do', () => {
    const bodyOf = (h, q) => keyVerdict(attack(basisOf(h, q))).body;
    expect(bodyOf(31, 131)).toMatch(/opposite signs.*decrypts this ciphertext all the same/);
    expect(bodyOf(0, 131)).toMatch(/cannot decrypt/);
    expect(bodyOf(2, 131)).toMatch(/is not above.*gets this message wrong/);
  });
});

describe('a typed basis', () => {
  test.each([
    '(1, 100), (0, 131)',
    '(1,100) and (0,131).',
    '[[1, 100], [0, 131]]',
    '[1 100; 0 131]',
    '1\t100↵0\t131',
    '{(1,100),(0,131)}',
    'v1 = (1, 100), v2 = (0, 131)',
    'b₁ = （１，１００）, b₂ = ⟨0, 131⟩',
    String.raw`$\mathbf{b}_{1}=\left(1,100\right), \vec b_2=(0,131)$`,
    String.raw`B = \begin{pmatrix} 1 & 100 \\ 0 & 131 \end{pmatrix}`,
    'matrix(ZZ, [[1,100],[0,131]])',
    'np.array([[1, 100], [0, 131]])',
    'h = 100, q = 131',
    'Q=131 and H=100',
  ])('reads %s', (text) => expect(parseBasis(text)).toEqual({ basis: basisOf(100, 131) }));

  test('reads signs, and the thousands of a named number', () => {
    expect(parseBasis('(−4, - 7), (+13, –10)').basis).toEqual([
      [-4, -7],
      [13, -10],
    ]);
    expect(parseBasis('h = 1,234, q = 56 789').basis).toEqual(basisOf(1234, 56789));
  });

  test.each([
    ['(1, 100), (0, ', 'this has 3'],
    ['', 'this has 0'],
    ['(1, 1,234), (0, 5,678)', 'between thousands'],
    ['(1.5, 2), (3, 4)', '“1.5” is not a whole number'],
    ['(1, h), (0, q)', '“h” is not a whole number'],
    ['(1, 101₂), (0, 131)', '“101₂” is not a whole number'],
    ['(1, 3), (0, 2⁸)', 'no powers'],
    ['(1, 3), (0, 2^8)', 'no powers'],
    [String.raw`(1, \sqrt{2}), (0, 5)`, 'is not a whole number'],
    ['(1, 3), (0, 1000000000000001)', 'up to 10¹⁵'],
    ['1 '.repeat(10_000), 'at most 400 characters'],
  ])('refuses %s', (text, reason) => expect(parseBasis(text).error).toContain(reason));
});

describe('the scale', () => {
  test('shows every vector, and is the closest view for small ones', () => {
    expect(zoomFor([REACH, [0, 0]])).toBe(1);
    for (const y of [12, 131, 1100, 1101, 122430513841, 1e15]) {
      const slack = (zoomFor([[0, -y]]) * REACH[1]) / y;
      expect(slack).toBeGreaterThanOrEqual(1);
      expect(slack).toBeLessThan(1.34);
    }
  });

  test('draws exactly the dots in view, or else rows or a tint', () => {
    const { points } = marksOf(reduce(basisOf(100, 131)), [40, 30], 5);
    const expected = [];
    for (let x = -40; x <= 40; x++) {
      for (let y = -30; y <= 30; y++) if ((100 * x - y) % 131 === 0) expected.push(`${x},${y}`);
    }
    expect(points.map(String).sort()).toEqual(expected.sort());
    expect(
      marksOf(
        [
          [1, 0],
          [0, 1e9],
        ],
        [2e9, 1.2e9],
        1e-7,
      ).ends,
    ).toHaveLength(3);
    expect(marksOf(reduce(basisOf(39245579300, 122430513841)), [2e11, 1e11], 1e-9).kind).toBe(
      'wash',
    );
  });
});
