// Python's b'…', in which a byte is an ASCII character or an escape.
import { cutShort, quoted, Unreadable } from './reading.ts';

/** The first quote of the text, if it opens such a literal. */
const OPENING = /^[^'"]{0,200}?\bb(?=['"])/;
const PIECE = /\\x[\da-fA-F]{2}|\\[0-3][0-7]{2}|\\[0-7]{1,2}|\\?[^]/uy;
/** pprint writes a long value as several literals. */
const NEXT_LITERAL = / *b(?=['"])/y;
const ESCAPES: Record<string, number> = { a: 7, b: 8, t: 9, n: 10, v: 11, f: 12, r: 13 };

function byteOf(piece: string): number {
  if (/^[ -~]$/.test(piece) || /^\\['"\\]$/.test(piece)) return piece.charCodeAt(piece.length - 1);
  if (/^\\x../.test(piece)) return parseInt(piece.slice(2), 16);
  if (/^\\[0-7]/.test(piece)) return parseInt(piece.slice(1), 8);
  const escaped = piece[0] === '\\' ? ESCAPES[piece.slice(1)] : undefined;
  if (escaped) return escaped;
  throw new Unreadable(`${quoted(piece)} cannot stand in Python’s b'…'.`);
}

/** The bytes of `printed`, if it is such a literal. */
export function readPythonBytes(printed: string): Uint8Array | undefined {
  let opening: RegExpExecArray | null = OPENING.exec(printed);
  if (!opening) return undefined;
  // Python writes the byte 10 as \n, so a line break is only where the text was wrapped.
  const text = printed.slice(opening[0].length).replaceAll('\n', '');
  const bytes: number[] = [];
  const lastQuote = Math.max(text.lastIndexOf("'"), text.lastIndexOf('"'));
  const brackets = opening[0].split(/[([{]/).length - opening[0].split(/[)\]}]/).length;
  let at = 0;
  while (opening) {
    const quote = text[at++]!;
    while (at < lastQuote && text[at] !== quote) {
      PIECE.lastIndex = at;
      const [piece] = PIECE.exec(text)!;
      bytes.push(byteOf(piece));
      at += piece.length;
    }
    if (text[at] !== quote) throw cutShort('its closing quote is missing.');
    NEXT_LITERAL.lastIndex = ++at;
    opening = NEXT_LITERAL.exec(text);
    at += opening?.[0].length ?? 0;
  }
  const rest = text.slice(at);
  if (/[^\s),;\]}>]/.test(rest)) {
    throw new Unreadable(
      `${quoted(rest.trim())} follows the closing quote. Paste one value alone.`,
    );
  }
  const closed = rest.split(/[)\]}]/).length - 1;
  if (closed !== brackets) {
    throw cutShort(`its ${closed < brackets ? 'closing' : 'opening'} bracket is missing.`);
  }
  return Uint8Array.from(bytes);
}
