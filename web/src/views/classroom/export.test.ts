import fc from 'fast-check';
import { parsePolynomial } from 'ntru-playground/teach';
import { expect, test } from 'vitest';
import { exportPolynomial, formats } from './export.ts';

test('writes each format', () => {
  const written = formats.map((format) => exportPolynomial([-1, 0, 12, -1], format, 'descending'));
  expect(written).toEqual([
    '-x^3 + 12x^2 - 1',
    '-x^{3} + 12x^{2} - 1',
    '[-1, 0, 12, -1]',
    '-x^3 + 12*x^2 - 1',
  ]);
});

test('whatever is copied can be pasted back', () => {
  const polynomial = fc.array(
    fc.oneof(fc.integer({ min: -1, max: 1 }), fc.integer({ min: -9999, max: 9999 })),
    { minLength: 2, maxLength: 30 },
  );
  const order = fc.constantFrom('ascending', 'descending');
  fc.assert(
    fc.property(polynomial, fc.constantFrom(...formats), order, (a, format, direction) => {
      expect(parsePolynomial(exportPolynomial(a, format, direction), a.length)).toEqual(a);
    }),
    { seed: 7 },
  );
});
