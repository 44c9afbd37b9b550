// The output of xxd, hexdump -C and od: on each line an offset, some bytes, and perhaps the same
// bytes as text. The offsets and the text are checked, so a lost line or a swapped byte shows.
import { hex } from '@scure/base';
import { formatBytes } from '../../text/format.ts';
import { isNumber, readNumbers } from './numbers.ts';
import { allEqual, cutShort, quoted, Unreadable, wordOrder, type Reading } from './reading.ts';

/** A `*` stands for any number of lines, so a short dump can describe a huge file. */
const MAX_BYTES = 100_000;

const ROW = /^(?:0x)?([\da-f]{2,16})(:(?= )| -(?= )|(?<=[\da-f]{4})(?= |$))(.*)$/i;

interface Row {
  offset: string;
  /** Whether a colon or a hyphen follows the offset, as in dumps that do not mark their end. */
  punctuated: boolean;
  rest: string;
  /** Whether a `*` follows: the row repeats until the next offset. */
  repeats?: boolean;
}

function rowOf(line: string): Row | undefined {
  const [, offset, mark, rest] = ROW.exec(line) ?? [];
  return offset ? { offset, punctuated: mark !== '', rest: rest!.trim() } : undefined;
}

/** Whether the first column counts bytes, and is not itself data. */
function isDump(rows: Row[]): boolean {
  const [first] = rows;
  if (!first) return false;
  const standsOut = first.punctuated || first.offset.length !== first.rest.split(' ')[0]!.length;
  if (/^0{4,}$/.test(first.offset) && standsOut) return true;
  const offsets = rows.map(({ offset }) => parseInt(offset, 16));
  const steps = offsets.slice(1).map((offset, i) => offset - offsets[i]!);
  const small = steps.filter((step) => step >= 4 && step <= 256);
  return small.length >= 3 && small.length > steps.length / 2;
}

/** The rows, without the shell's prompts before and after them. */
function findRows(text: string): Row[] | undefined {
  const lines = text
    .split('\n')
    .map((line) => line.trim())
    .filter(Boolean);
  const parsed = lines.map(rowOf);
  if (!isDump(parsed.filter((row): row is Row => Boolean(row?.rest)))) return undefined;
  const rows: Row[] = [];
  for (const [i, line] of lines.entries()) {
    const row = parsed[i];
    const atEdge = rows.length === 0 || i === lines.length - 1;
    if (row) rows.push(row);
    else if (line === '*' && rows.length > 0) rows.at(-1)!.repeats = true;
    else if (/^[\da-f]+:?$|^…|^\.\.\./i.test(line))
      throw cutShort(`it breaks off at ${quoted(line)}.`);
    else if (!atEdge) throw new Unreadable(`${quoted(line)} is not a line of this dump.`);
  }
  return rows;
}

/** The bytes of a row whose text column shows those same bytes. Spacing is ignored. */
function checkedBytes({ rest }: Row): Uint8Array | undefined {
  const groups = rest.replaceAll('…', '...').split(/ +|(?<=^(?:\w\w ){7}\w\w)-/);
  let digits = '';
  let shown = '';
  // The text may look like hex too, so try each place where it could begin.
  for (const [i, group] of groups.slice(0, 256).entries()) {
    if (!/^([\da-f]{2})+$/i.test(group)) break;
    digits += group;
    for (const byte of hex.decode(group)) {
      if (byte !== 32) shown += byte > 32 && byte < 127 ? String.fromCharCode(byte) : '.';
    }
    if (groups.length - i - 1 > shown.length + 2) continue;
    const column = groups.slice(i + 1).join('');
    if ([shown, `|${shown}|`, `>${shown}<`].includes(column)) return hex.decode(digits);
  }
  return undefined;
}

function bytesBesideText(rows: Row[]): Uint8Array[] {
  return rows.map((row, i) => {
    const bytes = checkedBytes(row);
    if (bytes) return bytes;
    if (i > 0 && i === rows.length - 1) {
      throw cutShort(`the last line, ${row.offset}, is not whole, or disagrees with its own text.`);
    }
    throw new Unreadable(
      `On line ${row.offset} of this dump, the bytes disagree with the text beside them. Print it again with plain “xxd” or “hexdump -C”.`,
    );
  });
}

function bytesAlone(rows: Row[]): Uint8Array[] {
  const cells = rows.map(({ rest }) => rest.split(/ +/));
  const all = cells.flat();
  // Of the programs that group digits, only xxd keeps their order, and only it writes a colon.
  if (rows[0]!.punctuated && all.every((cell) => /^([\da-f]{2}){1,2}$/i.test(cell))) {
    return cells.map((row) => hex.decode(row.join('')));
  }
  if (all.some((cell) => /\w{4}/.test(cell) && !/^0x..$/.test(cell))) throw wordOrder();
  const { bytes } = readNumbers(all);
  let end = 0;
  return cells.map(({ length }) => bytes.subarray(end, (end += length)));
}

/** Joins the rows, or gives the index of the first offset that is wrong in `base`. */
function assemble(rows: Row[], contents: Uint8Array[], base: number): number[] | number {
  const bytes: number[] = [];
  for (const [i, { offset }] of rows.entries()) {
    const start = parseInt(offset, base);
    const repeated = rows[i - 1]?.repeats ? contents[i - 1] : undefined;
    while (repeated && bytes.length < start) repeated.forEach((byte) => bytes.push(byte));
    if (bytes.length !== start) return i;
    contents[i]?.forEach((byte) => bytes.push(byte));
  }
  return bytes;
}

/** The bytes in order, and the base of the offsets: od counts in octal unless told otherwise. */
function join(rows: Row[], contents: Uint8Array[]): { bytes: number[]; base: number } {
  const attempts = [16, 10, 8].map((base) => ({ base, bytes: assemble(rows, contents, base) }));
  const fits = attempts.flatMap(({ base, bytes }) =>
    Array.isArray(bytes) ? [{ base, bytes }] : [],
  );
  if (!fits[0]) {
    const wrong = Math.max(...attempts.map(({ bytes }) => bytes as number));
    const [before, after] = [rows[wrong - 1]!.offset, rows[wrong]!.offset];
    throw cutShort(
      `offset ${after} does not follow from line ${before}. A part is missing or repeated.`,
    );
  }
  const countsInHex = rows[0]!.punctuated || rows[0]!.rest.endsWith('|');
  if (countsInHex || allEqual(fits.map(({ bytes }) => bytes.length))) return fits[0];
  throw new Unreadable(
    'This is ambiguous: the offsets may be hex or octal, so “*” has no clear length. Print every line, with “od -v”.',
  );
}

/** Reads `text` if it is a dump. */
export function readDump(text: string): Reading | undefined {
  const rows = findRows(text);
  if (!rows) return undefined;
  const [first, last] = [rows[0]!, rows.at(-1)!];
  if (/[^0]/.test(first.offset)) throw cutShort(`the dump begins at ${first.offset}, not at 0.`);
  if (last.repeats) throw cutShort('no offset follows the last “*”.');
  const isHuge = rows.some(({ offset }) => parseInt(offset, 16) > MAX_BYTES);
  if (isHuge && rows.some(({ repeats }) => repeats)) {
    throw new Unreadable(`This dump describes more than ${formatBytes(MAX_BYTES)}.`);
  }
  const hasEnd = last.rest === '';
  const filled = hasEnd ? rows.slice(0, -1) : rows;
  if (filled.some(({ rest }) => rest === '')) {
    throw new Unreadable('This dump goes on after its end. Paste one dump alone.');
  }

  const isCell = (cell: string): boolean => isNumber(cell) || /^[\da-f]+$/i.test(cell);
  const hasText =
    filled.every(checkedBytes) || filled.some(({ rest }) => !rest.split(/ +/).every(isCell));
  const contents = hasText ? bytesBesideText(filled) : bytesAlone(filled);
  const { bytes, base } = join(rows, contents);
  const reading = { bytes: Uint8Array.from(bytes), format: 'a dump with offsets' };
  const endsInMidRow = contents.at(-1)!.length < contents[0]!.length;
  if (hasEnd || (hasText && endsInMidRow)) return reading;
  if (first.punctuated) {
    return {
      ...reading,
      caution: 'This dump does not mark its end, so check that you copied it all.',
    };
  }
  const end = bytes.length.toString(base);
  throw cutShort(
    `the dump does not end with its length. If nothing is missing, add the line ${end.padStart(first.offset.length, '0')}.`,
  );
}
