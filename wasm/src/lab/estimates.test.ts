import { loadLab } from 'ntru-playground/lab';
import { describe, expect, test } from 'vitest';

const lab = await loadLab();
const hybridBits = (n, q, t) =>
  lab.estimateSecurity({ ring: 'prime', n, q, weight: 2 * t }).hybrid.bits;

describe('estimateSecurity', () => {
  // From Appendix P of the NTRU Prime paper.
  test.each([
    [467, 3911, 122, 130],
    [613, 3319, 103, 174],
    [653, 4621, 144, 199],
    [761, 4091, 127, 229],
    [761, 7883, 246, 248],
    [823, 4513, 141, 255],
    [967, 8243, 257, 338],
  ])('is within a bit of the paper for (%i, %i, %i)', (p, q, t, bits) => {
    expect(Math.abs(Math.round(hybridBits(p, q, t)) - bits)).toBeLessThanOrEqual(1);
  });

  test("puts (761, 4591) on the line through the paper's rows of the same q and t", () => {
    const between = 199 + ((255 - 199) * (761 - 653)) / (823 - 653);
    expect(Math.abs(hybridBits(761, 4591, 143) - between)).toBeLessThan(2);
  });

  test('follows equation (1) for meeting in the middle', () => {
    const loops = Math.sqrt((330 * 2 ** 4) / (2 * (11 - 2)));
    const { bits } = lab.estimateSecurity({
      ring: 'prime',
      n: 11,
      q: 67,
      weight: 4,
    }).meetInTheMiddle;
    expect(bits).toBeCloseTo(Math.log2(loops * 11 * 2), 9);
  });

  // John Schanck, "Category 5 NTRU parameters", pqc-forum, 21 June 2021.
  test.each([
    [1061, 806],
    [1123, 855],
    [1229, 939],
  ])("gives the NTRU team's block size for n = %i, with both weights 510", (n, block) => {
    const { coreSvp } = lab.estimateSecurity({
      ring: 'cyclic',
      n,
      q: 4096,
      weight: 510,
      gWeight: 510,
    });
    expect(Math.abs(coreSvp.blockSize - block)).toBeLessThanOrEqual(2);
    expect(coreSvp.bits).toBeCloseTo(0.292 * coreSvp.blockSize);
  });

  test('guesses g where that is sparser than f', () => {
    const estimate = (weight, gWeight) =>
      lab.estimateSecurity({ ring: 'cyclic', n: 509, q: 2048, weight, gWeight });
    const { meetInTheMiddle, hybrid } = estimate(254, 339);
    expect(estimate(339, 254)).toMatchObject({ meetInTheMiddle, hybrid });
  });

  test('gives a finite cost or null at the edges of its range', () => {
    for (const n of [2, 24, 25, 30, 61, 300]) {
      for (const q of [3, 64, 65536]) {
        for (const weight of [1, n]) {
          const estimates = lab.estimateSecurity({ ring: 'prime', n, q, weight });
          for (const estimate of Object.values(estimates).filter(Boolean)) {
            expect(estimate.bits).toBeGreaterThanOrEqual(0);
            expect(estimate.bits).toBeLessThan(1000);
          }
        }
      }
    }
  });
});

describe('searchParameters', () => {
  test("finds just the paper's rows in a sample of its range", () => {
    const search = (n, q) =>
      lab
        .searchParameters({ n, q })
        .map(({ n, q, weight, keyBits }) => [n, q, weight / 2, keyBits]);
    expect(search([466, 480], [3850, 3950])).toEqual([[467, 3911, 122, 5573]]);
    expect(search([523, 523], [7100, 7200])).toEqual([
      [523, 7151, 174, 6697],
      [523, 7159, 174, 6698],
    ]);
    expect(search([761, 761], [4550, 4600])).toEqual([[761, 4591, 143, 9258]]);
  });

  test('agrees with the factorisation, and reports its progress to the end', () => {
    let last;
    const found = lab.searchParameters({ n: [7, 7], q: [0, 300], onProgress: (p) => (last = p) });
    expect(found.map(({ q }) => q)).toContain(199);
    for (const { q } of found) expect(lab.factorDegrees({ ring: 'prime', n: 7, q })).toEqual([7]);
    expect(last).toEqual({ tested: 51, total: 51, found });
  });
});

describe('failureRate', () => {
  test('is zero from the bound of Theorem 2.1 on, and not before', () => {
    const rate = (q) => lab.failureRate({ ring: 'prime', n: 11, q, weight: 4 });
    expect(rate(65)).toMatchObject({ bound: 32, perCoefficient: 0, perMessage: 0 });
    expect(rate(64).perCoefficient).toBeGreaterThan(0);
  });

  test('counts -q/2 as wrapped, and q/2 as not', () => {
    // 3·r·g is 0 or ±3 and f·m is a trit, so each of ±4 has chance 1/12.
    const rate = (q) => lab.failureRate({ ring: 'cyclic', n: 2, q, weight: 1 }).perCoefficient;
    expect([7, 8, 9].map((q) => Math.round(12 * rate(q)))).toEqual([2, 1, 0]);
  });
});
