import fc from 'fast-check';
import { inspect } from 'node:util';
import { expect, test } from 'vitest';
import { MAX_PASTE_LENGTH, parseBytes } from './parse-bytes.ts';
import { closedForms, dumps, seededBytes, swappedForms, wrap } from './printers.ts';

const key = Buffer.from(seededBytes('\0', 1039));
const hex = key.toString('hex');
const base64 = key.toString('base64');
const pairs = hex.match(/../g);
const hexOf = (text) => {
  const { bytes, problem } = parseBytes(text);
  return problem ?? Buffer.from(bytes).toString('hex');
};

test.each([
  ['hex', hex],
  ['upper case', hex.toUpperCase()],
  ['spaced', pairs.join(' ')],
  ['no-break spaces', pairs.join('\u00a0')],
  ['wrapped in mid-byte, by Windows', `\ufeff${wrap(hex, 75, '\r\n')}`],
  ['colons, as OpenSSL prints', `pub:\n${wrap(pairs.join(':'), 45, '\n    ')}`],
  ['colons, wrapped in mid-byte', wrap(pairs.join(':'), 64)],
  ['spaced, with one space lost', pairs.join(' ').replace(' ', '')],
  ['wrapped, then joined by spaces', wrap(hex, 75, ' ')],
  ['groups of four', wrap(hex, 4, ' ')],
  ['0x on each line', wrap(hex, 64).replace(/^(?=.)/gm, '0x')],
  ['one 0x, then spaced', `0x${pairs.join(' ')}`],
  [
    'strings joined by +',
    `String pk = "${wrap(hex, 70, '" +\n  "')}";`.replace(/" \+\n {2}"";$/, '";'),
  ],
  ['a call', `bytes.fromhex('${hex}')`],
  ['signed, one to a line', new Int8Array(key).join('\n')],
  ['signed, with true minus signs', new Int8Array(key).join(', ').replaceAll('-', '−')],
  ['octal', [...key].map((byte) => byte.toString(8).padStart(3, '0')).join(' ')],
  ['Node’s own print', inspect(new Uint8Array(key), { maxArrayLength: null })],
  ['a dump between prompts', `$ xxd key\n${dumps.xxd(key)}$ `],
  ['a dump whose spaces were squeezed', dumps.hexdumpC(key).replace(/ +/g, ' ')],
  ['dashes, as .NET prints', pairs.join('-')],
  ['one 0x', `0x${hex}`],
  ['a C array', `{ ${[...key].map((byte) => `0x${byte.toString(16)}`).join(', ')}, };`],
  ['a C array, wrapped in mid-byte', wrap(pairs.map((pair) => `0x${pair}`).join(', '), 80)],
  ['escapes', `"${pairs.map((pair) => `\\x${pair}`).join('')}"`],
  ['a line of a known-answer file', `ct = ${hex.toUpperCase()}\n`],
  ['a decimal array', JSON.stringify([...key])],
  ['base64', base64],
  ['base64, wrapped', wrap(base64, 64, '\r\n')],
  ['base64, quoted', `“${base64}”`],
  ['base64 after a name', `public key: ${base64}`],
  ['base64url', key.toString('base64url')],
  ['base64 between PEM lines', `-----BEGIN KEY-----\n${wrap(base64, 64, '\n')}-----END KEY-----\n`],
])('reads %s', (_, text) => {
  expect(hexOf(text)).toBe(hex);
});

test.each([
  [hex.slice(1), '2077 hex digits, an odd number'],
  [`${hex.slice(0, 10)}O${hex.slice(11)}`, '“O”, after 10 digits'],
  [`${hex.slice(0, 64)}…`, '“…”'],
  [`${base64.slice(0, 40)}*${base64.slice(41)}`, '“*” belongs to neither'],
  [base64.slice(0, 101), 'middle of a byte'],
  ['1, 256, 3', '256 is too large'],
  ['1, -129, 3', '-129 is too small'],
  ['[7.0, 180.0]', 'has a point'],
  [JSON.stringify(['NA', ...key]), 'other than a byte at its start'],
  [JSON.stringify([...key, 'NA']), 'other than a byte at its end'],
  ['200, -5, 3', 'both -5 and 200'],
  ['100, 2,, 3', 'missing between two commas'],
  ['[1f, 200, 3]', 'mixes hex'],
  [key.join(', ').replace(/\d+/, 'NaN'), 'Item 1 of this list, “NaN”'],
  [pairs.join(' ').replace(/[a-f]([a-f])/, '$1'), 'one hex digit'],
  ['[10, 20, 35]', 'decimal or hex'],
  [dumps.odDecimal(Buffer.from('ab12')), 'decimal or hex'],
  [dumps.odBytes(Buffer.alloc(100, 0xab)), 'hex or octal'],
  ['010 020 135', 'decimal or octal'],
  ['{ 0x07b4, 0xe0c4 }', 'order of its bytes'],
  [wrap(closedForms.go(key), 80), 'middle of a number'],
  [wrap(closedForms.java(key), 80), /middle of a number|is not a byte/],
  [Array.from(new Int8Array(key), (byte) => (byte >>> 0).toString(16)).join(''), 'ffffff'],
  [`${closedForms.c(key)}\n${closedForms.c(key)}`, 'one value alone'],
  [`${dumps.hexdumpC(key)}${dumps.hexdumpC(key)}`, 'one dump alone'],
  [dumps.xxd(key).replace(/(?<=00000010: )..../, '4142'), 'line 00000010'],
  ["b'caf\u00e9'", '“é” cannot stand'],
  ['00000000  00 01\n*\n7fffffff', 'more than 100,000 bytes'],
  ['0'.repeat(MAX_PASTE_LENGTH + 2), 'far longer'],
])('names the fault in bad input %#', (text, cause) => {
  expect(parseBytes(text).problem).toMatch(cause);
});

test.each([
  [hex, 'hex'],
  [base64, 'base64'],
  [closedForms.go(key), 'a list of decimal bytes'],
  [closedForms.java(key), 'a list of signed decimal bytes'],
  [closedForms.rustHex(key), 'a list of hex bytes'],
  [closedForms.python(key), 'Python’s bytes'],
  [closedForms.hexlify(key), 'hex inside Python’s bytes'],
  [dumps.xxd(key), 'a dump with offsets'],
])('says how it read input %#', (text, format) => {
  expect(parseBytes(text)).toMatchObject({ format });
  expect(parseBytes(text).caution).toBeUndefined();
});

test('the way out of an ambiguous list works', () => {
  expect(hexOf('bytes([10, 20, 35])')).toBe('0a1423');
  expect(hexOf('[0x10, 0x20, 0x35]')).toBe('102035');
  expect(hexOf('<Buffer 10 20 35>')).toBe('102035');
});

test('a doubt that the text cannot settle is stated', () => {
  expect(parseBytes(dumps.xxd(key.subarray(0, 64))).caution).toMatch('does not mark its end');
  expect(parseBytes(wrap(hex, 4, ' ')).caution).toMatch('in reverse');
});

test.each([
  [`"${hex}`, 'closing quote'],
  [`pk = '${base64}`, 'closing quote'],
  [`"${pairs.join(':')}`, 'closing quote'],
  [`${pairs.join(' ')}",`, 'opening quote'],
  [`["${base64}"`, 'closing bracket'],
  [`${hex})`, 'opening bracket'],
])('whole input %# that lacks a quote or a bracket is read, with a caution', (text, mark) => {
  expect(hexOf(text)).toBe(hex);
  expect(parseBytes(text).caution).toBe(`Its ${mark} is missing, so it may be cut short.`);
});

/** Random bytes, then a run that repeats or that looks like hex, quotes or brackets as text. */
const awkwardBytes = fc
  .record({
    seed: fc.string(),
    length: fc.integer({ min: 100, max: 200 }),
    run: fc.constantFrom('\0', 'a', 'ab 12 ', ' ', '|', "b'", '*', '...', '\\', '] //'),
    repeats: fc.integer({ min: 0, max: 70 }),
  })
  .map(({ seed, length, run, repeats }) =>
    Uint8Array.from([...seededBytes(seed, length), ...Buffer.from(run.repeat(repeats))]),
  );

test.each(Object.entries({ ...closedForms, ...dumps }))('any bytes survive %s', (_, print) => {
  const property = fc.property(awkwardBytes, fc.constantFrom('\n', '\r\n'), (bytes, end) => {
    expect(hexOf(print(bytes).replaceAll('\n', end))).toBe(Buffer.from(bytes).toString('hex'));
  });
  fc.assert(property, { seed: 18, numRuns: 25 });
});

test.each(['xxd', 'hexdumpC'])('%s of bytes whose text is all hex digits', (name) => {
  const letters = Buffer.from('ab12'.repeat(25));
  expect(hexOf(dumps[name](letters))).toBe(letters.toString('hex'));
});

test.each(Object.entries({ ...closedForms, hexdumpC: dumps.hexdumpC, od: dumps.odBytes }))(
  'a cut in %s is noticed wherever it falls',
  (name, print) => {
    const text = print(key.subarray(0, 64));
    const end = text.replace(/;?\s*(unsigned int.*\s*)?$/, '').length;
    for (let cut = Math.ceil(end / 2); cut < end; cut++) {
      // Just after an offset, what is left is the whole dump of fewer bytes.
      if (/\n\w{7,8} *$/.test(text.slice(0, cut))) continue;
      const { problem, caution } = parseBytes(text.slice(0, cut));
      // Base64 is read as far as it goes. All the others are refused.
      if (name === 'jsonString') expect(problem ?? caution).toMatch('cut short');
      else expect(problem, text.slice(0, cut)).toBeDefined();
    }
  },
);

test.each([
  [inspect(new Uint8Array(key)), '939 more items'],
  [inspect(key), '989 more bytes'],
  [closedForms.java(key).slice(0, -1), 'closing bracket'],
  [closedForms.java(key).slice(1), 'opening bracket'],
  [closedForms.python(key).slice(0, -9), 'closing quote'],
  [`"${hex.slice(0, -1)}`, 'closing quote'],
  [`"${key.join()}`, 'closing quote'],
  [closedForms.rustHex(key).slice(0, -1), 'closing bracket'],
  [closedForms.node(key).replace(/\n.*/, ''), 'declares 1,039 bytes, but has 1,027'],
  [closedForms.xxdInclude(key).replace(/\n.*/, ''), 'declares 1,039 bytes'],
  [
    closedForms.jsonOfTypedArray(new Uint8Array(key)).replace(/"5":\d+,/, ''),
    'item 6 stands where item 5',
  ],
  [dumps.xxd(key).replace(/00000020.*\n/, ''), 'offset 00000030 does not follow'],
  [dumps.xxd(key).replace(/.*\n/, ''), 'begins at 00000010'],
  [dumps.xxd(key).slice(0, -30), 'last line'],
  [dumps.hexdumpC(key.subarray(0, 64)).slice(0, -9), 'add the line 00000040'],
  [dumps.hexdumpC(new Uint8Array(64)).slice(0, -9), 'follows the last “*”'],
])('input %# is called cut short', (text, evidence) => {
  expect(parseBytes(text).problem).toMatch(/^This is cut short/);
  expect(parseBytes(text).problem).toMatch(evidence);
});

test.each(Object.entries(swappedForms))('the swapped words of %s are refused', (_, print) => {
  expect(parseBytes(print(key)).problem).toMatch('bytes of a word in reverse');
});
