import { expect, test } from 'vitest';
import { parseInteger } from './parse-integer.ts';

test.each([
  '4591',
  ' 4591 ',
  '+4591',
  '04591',
  '4,591',
  '4 591',
  '4\u202f591',
  "4'591",
  '４５９１',
])('%j is 4591', (text) => expect(parseInteger(text)).toBe(4591));

test('any minus sign will do', () => {
  expect(['-7', '−7', '–7', '-0'].map(parseInteger)).toEqual([-7, -7, -7, 0]);
});

test.each(['', '-', '4.591', '4,5', '0,591', '1234,567', '1e3', '0x10', '4 5', '2¹¹', '101₂', '②'])(
  '%j is not guessed at',
  (text) => expect(parseInteger(text)).toBeUndefined(),
);
