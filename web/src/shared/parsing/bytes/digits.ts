// A run of hex or base64 digits, which may be spaced or wrapped anywhere.
import { base64nopad, hex } from '@scure/base';
import { allEqual, cutShort, quoted, Unreadable, wordOrder, type Reading } from './reading.ts';

/** A line of `od -An -x`, or of its wider words: a space before each, and 16 bytes in all. */
const OD_WORDS = /^(( [\da-f]{4}){8}|( [\da-f]{8}){4}|( [\da-f]{16}){2})$/m;
const WORDS = /^\s*(([\da-f]{4}){1,2} ){4}/i;
/** A negative byte that was widened to an int. Chance puts 16 of these in no key. */
const SIGN_EXTENDED = /ffffff[89a-e]/gi;

/** Refuses groups of digits that are not simply the bytes in order. */
function requirePlainGroups(text: string): void {
  if (OD_WORDS.test(text)) throw wordOrder();
  if ((text.match(SIGN_EXTENDED)?.length ?? 0) >= 16) {
    throw new Unreadable(
      'Many bytes here begin with ffffff, as signed bytes do when they are printed as int. Print each as “byte & 0xff”, with two digits.',
    );
  }
  // A line may begin or end in the middle of a group.
  const groups = text
    .split('\n')
    .flatMap((line) => (line.match(/[\da-fx]+/gi) ?? []).slice(1, -1))
    .filter((group) => group.length < 16);
  if (groups.length > 1 && !/[a-fx]/i.test(text)) {
    const large = groups.find((group) => Number(group) > 255) ?? groups[0]!;
    throw new Unreadable(`These look like numbers, but ${quoted(large)} is not a byte.`);
  }
  const odd = groups.find((group) => group.replace(/^0?x/i, '').length % 2 === 1);
  if (odd && !allEqual(groups.map((group) => group.length))) {
    throw new Unreadable(`${quoted(odd)} has an odd number of hex digits: each byte needs two.`);
  }
}

function readBase64(text: string): Reading {
  const letters = text.replace(/\s/g, '').replace(/={1,2}$/, '');
  const stray = /[^\w+/-]/u.exec(letters);
  if (stray) throw new Unreadable(`“${stray[0]}” belongs to neither hex nor base64.`);
  try {
    const bytes = base64nopad.decode(letters.replaceAll('-', '+').replaceAll('_', '/'));
    return { bytes, format: 'base64' };
  } catch {
    throw cutShort('it looks like base64, but it ends in the middle of a byte.');
  }
}

export function readDigits(text: string): Reading {
  const digits = text.replace(/\b0x|\\x|[\s,:-]/gi, '');
  const strays = digits.match(/[^\da-f]/giu) ?? [];
  // Two thirds of base64's characters are not hex digits. A few such are slips in hex.
  if (strays.length > 0 && strays.length >= digits.length / 10) return readBase64(text);
  if (strays[0]) {
    const place = digits.indexOf(strays[0]);
    throw new Unreadable(`“${strays[0]}”, after ${place} digits, is not a hex digit.`);
  }
  requirePlainGroups(text);
  if (digits.length % 2 === 1) {
    throw new Unreadable(
      `There are ${digits.length} hex digits, an odd number: each byte needs two.`,
    );
  }
  const reading = { bytes: hex.decode(digits), format: 'hex' };
  if (!WORDS.test(text)) return reading;
  const caution = 'If “od” or plain “hexdump” printed these groups, their bytes are in reverse.';
  return { ...reading, caution };
}
