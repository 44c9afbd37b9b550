// Finds a value among what programs print round it: a name, a declaration, brackets and comments.
import { formatCount } from '../../text/format.ts';
import { cutShort, quoted, Unreadable } from './reading.ts';

export interface Wrapped {
  body: string;
  /** The base of bare numbers in this kind of wrapping. */
  base?: 10 | 16;
  /** The length in bytes that the wrapping states. */
  declared?: number;
  /** Half of a pair that is not there. Either the value was cut, or the selection missed it. */
  missing?: `${'opening' | 'closing'} ${'bracket' | 'quote'}`;
}

const QUOTES = `"'\`“”‘’`;
const BETWEEN_DELIMITERS = new RegExp(`[^[\\]{}()${QUOTES}]+`, 'g');
const COMMENT = /\/\*[^]*?(\*\/|$)|(\/\/|#).*/g;
/** A name before = or :, with a letter that hex lacks. Or the mark alone, after a quoted name. */
const NAME = /^\s*((?=[\w .]{0,60}[g-z_])[a-z_][\w .]{0,60})?(=\s*(?=[^\s=])|:=?)/i;

/** As in Uint8Array(9), pk[9] = {, [u8; 9], [9]uint8, pk_len = 9 and "key (9 bytes)". */
const DECLARED =
  /(?:Array|Buffer)\((\d+)\)|\w ?\[(\d+)\] ?=?\s?\{|; ?(\d+)\]|\[(\d+)\](?:byte|u?int8)|_len = (\d+)|\((\d+) bytes\)/;
const DECIMAL_WRAPPING = /(Array(\.\w+)?|bytes|bytearray) ?[([]|"Buffer"|\{\s*$/;
/** Enough bytes, outside the longest piece, to show that it is not the whole value. */
const ANOTHER_VALUE = /\\x[\da-f]{2}|[\da-f]{32}|[\w+/]{64}|(\b(0x)?[\da-f]{1,3}[\s,:-]+){8}/i;

/** JSON.stringify writes a Uint8Array as {"0":7,"1":180}. */
function withoutIndices(text: string): string {
  let next = 0;
  return text.replace(/"(\d+)": ?(?=-?\d)/g, (_, index: string) => {
    if (Number(index) === next++) return '';
    throw cutShort(`item ${index} stands where item ${next - 1} should.`);
  });
}

/** Rewrites each language's way with lists and strings as the plain one. */
function simplify(printed: string): string {
  // Base64 may hold //, but it holds no comma.
  const isList = /[\da-f] ?,\s*(\(byte\)|-?\d)/i.test(printed);
  return withoutIndices(isList ? printed.replace(COMMENT, ' ') : printed)
    .replace(/<Buffer([^<>]*)(>?)/, (_, items: string, end: string) => `[${items}${end && ']'}`)
    .replace(/\(byte\) ?|\.toByte\(\)/g, '')
    .replace(/(["'])(0x[\da-f]{1,2}|[\da-f]{1,3})\1(?=[,\]])/gi, '$2')
    .replace(/(?<=[\w+/=-])(\\n)?(["'])\s*(\+\s*)?\2(?=[\w+/\\=-])/g, '');
}

function requireNoOmission(text: string): void {
  const more = /(?:\.\.\.|…) ?(\d+) more (item|byte)/.exec(text);
  if (more) {
    throw cutShort(
      `it leaves out ${formatCount(Number(more[1]))} more ${more[2]}${more[1] === '1' ? '' : 's'}. In Node, print Buffer.from(bytes).toString('hex').`,
    );
  }
  const dots = /\.\.\.|…/.exec(text);
  if (dots) throw cutShort(`${quoted(dots[0])} stands for a part that was left out.`);
}

/** `head` and `tail` are the text before and after the value. */
function missingMark(head: string, tail: string): Wrapped['missing'] {
  const count = (pattern: RegExp): number => (head + tail).match(pattern)?.length ?? 0;
  const unclosed = count(/[[{(]/g) - count(/[\]})]/g);
  if (unclosed !== 0) return unclosed > 0 ? 'closing bracket' : 'opening bracket';
  if (tail === '' && /(^|[\s=:])["'`“‘]$/.test(head)) return 'closing quote';
  if (head === '' && /^["'`”’][\s,;]*$/.test(tail)) return 'opening quote';
  return undefined;
}

export function unwrap(printed: string): Wrapped {
  const text = simplify(printed);
  // Go declares an array as [...]byte.
  requireNoOmission(text.replace('[...]byte', ''));
  const size = (piece: string): number => piece.replace(/\s/g, '').length;
  let [start, piece, longest] = [0, '', 0];
  for (const match of text.matchAll(BETWEEN_DELIMITERS)) {
    if (size(match[0]) > longest) [start, piece, longest] = [match.index, match[0], size(match[0])];
  }
  const [head, tail] = [text.slice(0, start), text.slice(start + piece.length)];
  const itemBefore = head !== '' && /^\s*,/.test(piece);
  if (itemBefore || (piece.trimEnd().endsWith(',') && /^[[{("']/.test(tail))) {
    throw new Unreadable(
      `This list holds something other than a byte at its ${itemBefore ? 'start' : 'end'}.`,
    );
  }
  if (ANOTHER_VALUE.test(head) || ANOTHER_VALUE.test(tail) || /^.\w/.test(tail)) {
    const mark = ANOTHER_VALUE.test(head) ? head.at(-1) : tail[0];
    throw new Unreadable(`There are bytes on both sides of “${mark}”. Paste one value alone.`);
  }

  const declared = DECLARED.exec(`${head}${tail}`.replace(/\s+/g, ' '))?.slice(1).find(Boolean);
  return {
    body: piece.replace(NAME, '').replace(/(?<![\s,;])[\s,;]+$/, ''),
    base: printed.includes('<Buffer') ? 16 : DECIMAL_WRAPPING.test(head) ? 10 : undefined,
    declared: declared === undefined ? undefined : Number(declared),
    missing: missingMark(head, tail),
  };
}
