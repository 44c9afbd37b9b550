import { expect, test } from 'vitest';
import { parsePolynomial } from './index.ts';

test.each([
  '2 - x + 3x^3',
  '3*t**3 - t + 2;',
  'sage: R([2, -1, 0, 3])',
  '%12 = Mod(3, 7)*x^3 + Mod(-1, 7)*x + Mod(2, 7)',
  'Mod(3*x^3 - x + 2, x^4 - 1)',
  'Pol([3, 0, -1, 2])',
  'Polrev([2, -1, 0, 3])',
  'Poly(3*x**3 - x + 2, x, modulus=7)',
  'Poly([3, 0, -1, 2], x)',
  'f = np.poly1d([3, 0, -1, 2])',
  "Polynomial([ 2., -1.,  0.,  3.], domain=[-1,  1], window=[-1,  1], symbol='x')",
  '2.0 - 1.0·x + 0.0·x² +\n3.0·x³',
  '[ 2.e+00 -1.e+00  0.e+00\n  3.e+00]',
  '[np.int64(2), np.int64(-1), np.int64(0), np.int64(3)]',
  '(2, − 1, 0, 3,)',
  '2\t-1\t0\t3\r\n',
  '2\n-1\n0\n3',
  '2; -1; 0; 3',
  '\\[ f_{p}(x) \\equiv 3 \\, x^{3} - x + 2 \\pmod{7}. \\]',
  '\\begin{aligned} h &= 2 - x \\\\ &\\quad + 3 \\cdot x^3 \\end{aligned}',
  '$\\left(2,\\,-1,\\,0,\\,3\\right)$',
  '\\begin{pmatrix} 2 & -1 & 0 & 3 \\end{pmatrix}',
  'f = 2 − X + 3 X 3 {\\displaystyle {\\textbf {f}}=2-X+3X^{3}}',
  'h = p·f_q·g (mod q) = 2 – 𝑥 + 3𝑥³ (mod 32).',
  '2 &minus; x + 3x<sup>3</sup>',
  '\ufeff２\u00a0−\u2009x + 3\u2062xˆ3 mod 7',
  '3\\alpha^3 - \\alpha + 2',
  '2 + x(3x^2 - 1)',
  '-(x - 2) + x^(3)*3',
  'Out[4]= {2, -1, 0, 3}',
])('reads %j', (text) => {
  expect(parsePolynomial(text, 5)).toEqual([2, -1, 0, 3, 0]);
});

test('zero has no sign', () => {
  expect(parsePolynomial('[-0., 0]', 2)).toEqual([0, 0]);
});

test.each([
  [' ', /empty/],
  ['x^5', /exponent 5 is too large: the highest allowed is 4/],
  ['1 1 1 1 1 1', /6 coefficients .* at most 5/],
  ['1 + X 2', /superscripts are lost/],
  ['x + X', /two different variables, x and X/],
  ['[1, 2.5]', /2\.5 is not an integer/],
  ['x/2', /fraction/],
  ['x⁻¹', /negative exponent/],
  ['x^1.5', /whole number/],
  ['1 + x -', /missing after the last -/],
  ['1 + x + \\cdots + x^4', /abbreviated/],
  ['1, 2, …', /abbreviated/],
  ['1,,2', /missing between two commas/],
  ['1,024', /thousands/],
  ['1,5x + 1', /entry 5x/],
  ['f(x)', /two different variables, f and x/],
  ['x^2 3', /missing between 2 and 3/],
  ['(1 + x', /never closed/],
  ['[1, 2', /bracket \[ is never closed/],
  ['(1 + x)(1 - x)', /Multiply out/],
  ['(1 + x)^2', /Only the variable/],
  ['x^2 + 1 = 0', /symbol =/],
  ['   2\n1 x + 2 x + 3', /line of their own/],
  ['9007199254740993', /too large/],
  ['('.repeat(5000) + 'x', /nested too deeply|never closed/],
  ['1+'.repeat(60000), /too long/],
])('refuses case %#', (text, message) => {
  expect(() => parsePolynomial(text, 5)).toThrow(message);
});
