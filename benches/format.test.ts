import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { partOfKernel, rowSchema } from './format.ts';
import { readResults } from './write-results.ts';

const row = { set: 'sntrup761', operation: 'encaps', implementation: 'tuned', kind: 'modelled' };
const breakdown = { products: 60, inversions: 0, sorting: 10, hashing: 20, rest: 10 };

test.each([
  [{}, 'cycles, microseconds or both'],
  [{ cycles: 1, kind: 'published' }, 'needs a source'],
  [{ cycles: 1, kind: 'measured', q1: 1, samples: 3 }, 'needs q3'],
  [{ cycles: 200, microseconds: 100, breakdown }, 'sum to 100, not to 200 cycles'],
])('refuses a row with %j', (fields, message) => {
  expect(rowSchema.safeParse({ ...row, ...fields }).error?.message).toContain(message);
});

test('accepts a breakdown in the unit of its row', () => {
  expect(rowSchema.parse({ ...row, microseconds: 100, breakdown }).breakdown).toEqual(breakdown);
});

test('files each kernel under its part', () => {
  const kernels = ['ntru_mul3', 'invert_phi', 'sort', 'sha512_compress', 'sample_small'];
  expect(kernels.map(partOfKernel).join()).toBe('products,inversions,sorting,hashing,rest');
});

test('the committed results are in the format, each under the name of its platform', () => {
  const ours = /^(browser|node|avx2|cortex-m4|avr)(?=\.json$)/;
  for (const platform of readdirSync('benches/results').flatMap(
    (file) => ours.exec(file)?.[0] ?? [],
  )) {
    expect(readResults(platform).platform).toBe(platform);
  }
});
