// A list with one number for each byte. Its digits must show its base: the length is no evidence,
// since a list read in the wrong base may have the length of another set's key.
import { quoted, Unreadable, type Reading } from './reading.ts';

type Base = 8 | 10 | 16;
const BASE_NAMES = { 8: 'octal', 10: 'decimal', 16: 'hex' };

const PREFIXED = /^-?0x/i;
const digitsOf = (item: string): string => item.replace(/^-?(0x)?/i, '');

/** Whether `item` may stand for one byte. A fourth digit allows for a typing slip. */
export const isNumber = (item: string): boolean =>
  /^-?(0x[\da-f]+|[\da-f]{1,2}|\d{3,4})$/i.test(item);

function ambiguous(bases: string, wayOut: string): Unreadable {
  return new Unreadable(`This is ambiguous: the numbers may be ${bases}. ${wayOut}`);
}

/** The base of the numbers that have no 0x. */
function baseOf(numbers: string[], known?: Base): Base {
  const some = (pattern: RegExp): boolean => numbers.some((digits) => pattern.test(digits));
  if (some(/[a-f]/i)) {
    const long = numbers.find((digits) => digits.length > 2);
    if (!long) return 16;
    const lettered = numbers.find((digits) => /[a-f]/i.test(digits))!;
    throw new Unreadable(
      `This list mixes hex, ${quoted(lettered)}, with decimal, ${quoted(long)}.`,
    );
  }
  if (numbers.every((digits) => Number(digits) < 8)) return known ?? 10;
  if (numbers.every((digits) => /^[0-3][0-7]{2}$/.test(digits))) {
    if (some(/^(3|2[67]|25[67])/)) return 8;
    if (!known) throw ambiguous('decimal or octal', 'Print the bytes in hex.');
  }
  if (some(/\d{3}/)) return 10;
  if (known) return known;
  throw ambiguous(
    'decimal or hex',
    'If they are decimal, write bytes([…]) round them. If they are hex, put 0x before each.',
  );
}

/** `known` is the base that the surrounding text implies, for digits that suit several. */
export function readNumbers(items: string[], known?: Base): Reading {
  // 0x07b4 is a word, whose bytes may lie in either order.
  const wide = items.find((item) => PREFIXED.test(item) && digitsOf(item).length > 2);
  if (wide) {
    throw new Unreadable(
      `This is ambiguous: ${quoted(wide)} is more than one byte, and the order of its bytes is not known. Print single bytes.`,
    );
  }
  const bare = items.filter((item) => !PREFIXED.test(item)).map(digitsOf);
  // C's %#04x prints zero as 0000.
  const long = bare.find(
    (digits) => digits.length > 3 && (bare.length === items.length || +digits),
  );
  if (long) throw new Unreadable(`${quoted(long)} has too many digits for a byte.`);
  const nonzero = bare.filter((digits) => !/^0+$/.test(digits));
  const base = baseOf(bare.length < items.length ? nonzero : bare, known);
  if (base === 16 && bare.some((digits) => /^0./.test(digits))) {
    const lone = nonzero.find((digits) => digits.length === 1);
    if (lone) {
      throw new Unreadable(`${quoted(lone)} is one hex digit, where other bytes have two.`);
    }
  }

  const values = items.map((item) => parseInt(item, PREFIXED.test(item) ? 16 : base));
  const outside = values.findIndex((value) => value > 255 || value < -128);
  if (outside >= 0) {
    const size = values[outside]! > 0 ? 'large' : 'small';
    throw new Unreadable(`${items[outside]} is too ${size} for a byte.`);
  }
  const negative = values.find((value) => value < 0);
  const high = values.find((value) => value > 127);
  if (negative && high) {
    throw new Unreadable(
      `This list has both ${negative} and ${high}. Bytes run from 0 to 255, or from -128 to 127.`,
    );
  }
  const name = BASE_NAMES[nonzero.length === 0 && bare.length < items.length ? 16 : base];
  return {
    bytes: Uint8Array.from(values),
    format: `a list of ${negative ? 'signed ' : ''}${name} bytes`,
  };
}
