import fc from 'fast-check';
import { parameterSets } from 'ntru-playground';
import { expect, test } from 'vitest';
import { expectLinearTime } from '../../../../tests/linear-time.ts';
import { identifyPaste } from './identify-paste.ts';
import { MAX_PASTE_LENGTH } from './parse-bytes.ts';
import { parseInteger } from './parse-integer.ts';

const pieces = [
  ...'- ----- 0 0x \\x 12 255 a Z pk = : , ; " ] [ _ + / … \u0301\u0316'.split(' '),
  ...'b\' \' \\ { } ( ) /* // # * | <Buffer 0000 00000000: 3082 "0": ssh-rsa'.split(' '),
  '-----BEGIN PUBLIC KEY-----',
  '-----END PUBLIC KEY-----',
  ' ',
  '\n',
];
const identify = (text) => identifyPaste(text, 'publicKey', parameterSets);

test('any text is a key, a number or neither, and nothing is thrown', () => {
  const unit = fc.oneof(fc.constantFrom(...pieces), fc.string({ unit: 'binary', maxLength: 1 }));
  const property = fc.property(fc.string({ unit }), (text) => {
    if (text.trim()) expect(identify(text).problem).toMatch(/^(?!.*(undefined|NaN)).+\W$/s);
    expect(Number.isInteger(parseInteger(text) ?? 0)).toBe(true);
  });
  fc.assert(property, { seed: 5, numRuns: 2000 });
});

test('the time is in proportion to the length', () => {
  const known = [
    ['', ' ', '!'],
    ['a', ',', 'a'],
    ['1,2', '/*', ''],
    ['', "b'' ", ''],
    ['00000000: ', '41 ', ''],
    ['', '00000000: 41\n*\n', ''],
    ['', '1\n', ''],
    ['-----BEGIN KEY-----', 'A', '-----END KEY-----'],
    ['-----BEGIN PUBLIC KEY-----', '" ', '-----END PUBLIC KEY-----'],
    ['1', '\u0301\u0316', ''],
  ];
  const parse = (text) => [identify(text), parseInteger(text)];
  expectLinearTime(parse, { pieces, known, longest: MAX_PASTE_LENGTH });
}, 120_000);
