// Finds the items of a printed list, and refuses one whose line breaks may have split a number.
import { isNumber, readNumbers } from './numbers.ts';
import { allEqual, quoted, Unreadable, type Reading } from './reading.ts';

/** Hyphens between the items, as .NET prints them. In any other list they are minus signs. */
const HYPHENATED = /^\s*((0x)?[\da-f]{2}( - |-)){2}/i;
/** The type that Rust may write after a number. */
const SUFFIX = /_?[ui]8\b/g;

const itemsOf = (text: string): string[] => text.match(/[^\s,;:]+/g) ?? [];

/** A terminal breaks lines at one width, even inside a number. Programs break between numbers. */
function requireWholeNumbers(text: string): void {
  const lines = text
    .split('\n')
    .map((line) => line.trim())
    .filter(Boolean);
  const inner = lines.slice(1, -1);
  const isTable = allEqual(inner.map((line) => itemsOf(line).length));
  const bareBreaks = lines.slice(1).filter((line, i) => /^\w\w$/.test(lines[i]!.at(-1)! + line[0]));
  const widths = inner.map((line) => line.length);
  const maySplit = /[,;:]/.test(lines[0]! + lines[1])
    ? bareBreaks.length < lines.length - 1 || !isTable
    : !isTable && Math.max(...widths) - Math.min(...widths) <= 2;
  if (bareBreaks.length > 0 && maySplit) {
    throw new Unreadable(
      `This is ambiguous: the line break before ${quoted(bareBreaks[0]!)} may be in the middle of a number. Copy the list as one line, or put a comma after every number.`,
    );
  }
}

/** Reads `body` if it is a list with a number for each byte. */
export function readList(body: string, known?: 10 | 16): Reading | undefined {
  const text = body.replace(/[−-]/g, HYPHENATED.test(body) ? ':' : '-').replace(SUFFIX, '');
  // A line may break anywhere in 0x07, even before its x.
  const unbroken = itemsOf(text.replaceAll('\n', ''));
  const isPrefixed = unbroken.every((item) => /^0x[\da-f]{2}$/i.test(item));
  const items = isPrefixed ? unbroken : itemsOf(text);
  const fraction = items.find((item) => /^-?\d+\.\d+$/.test(item));
  if (fraction) throw new Unreadable(`${quoted(fraction)} has a point. A byte is a whole number.`);
  const strays = items.filter((item) => !isNumber(item));
  if (items.length < 2 || strays.length > items.length / 10) return undefined;
  // Long runs of digits after 0x are hex in the order written, not numbers.
  if (/0x[\da-f]{17}/i.test(text)) return undefined;

  // Pairs of hex digits mean the same wherever the lines break.
  const rejoined = itemsOf(text.replace(/\b([\da-f])\n *([\da-f])\b/gi, '$1$2'));
  const isPairs = rejoined.every((item) => /^(0x)?([\da-f]{2})+$/i.test(item));
  if (isPairs && /[a-f]/i.test(text) && !/0x[\da-f]{3}|\b0000\b/i.test(text)) {
    if (rejoined.every(isNumber) && !/\d{4}/.test(text)) return readNumbers(rejoined, known);
    if (!/0x/i.test(text)) return undefined;
  }
  if (strays[0]) {
    const place = items.indexOf(strays[0]) + 1;
    throw new Unreadable(`Item ${place} of this list, ${quoted(strays[0])}, is not a byte.`);
  }
  if (/,\s*,/.test(text)) throw new Unreadable('A number is missing between two commas.');
  const reading = readNumbers(items, known ?? (text.includes(':') ? 16 : undefined));
  const isFixedWidth = allEqual(items.map((item) => item.length));
  if (!isFixedWidth) requireWholeNumbers(text);
  return reading;
}
