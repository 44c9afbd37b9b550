import { formatBytes } from '../text/format.ts';
import { readDigits } from './bytes/digits.ts';
import { readDump } from './bytes/dump.ts';
import { readList } from './bytes/list.ts';
import { readPythonBytes } from './bytes/python.ts';
import { allEqual, cutShort, Unreadable, type Reading } from './bytes/reading.ts';
import { unwrap, type Wrapped } from './bytes/wrapping.ts';

/** The longest key is 3,059 bytes, and a byte on an indented line of its own takes about 17. */
export const MAX_PASTE_LENGTH = 100_000;

/** A line such as -----BEGIN KEY-----. */
export const BANNER = /-----[A-Z\d -]{1,60}-----/g;

export type ParsedBytes = Reading | { problem: string };

/** One kind of line break and one of space, and nothing invisible. */
function tidy(text: string): string {
  return text
    .replace(/[\u200b-\u200d\u00ad\ufeff]/g, '')
    .replace(/\r\n?/g, '\n')
    .replace(/[^\S\n]/g, ' ');
}

/**
 * Hex and base64 do not mark their ends even when bare, so they are read with a caution. A list is
 * refused if it lacks a bracket, or if a cut could have made 21 of 213.
 */
function readUnclosed({ body, base, missing }: Wrapped): Reading {
  const caution = `Its ${missing} is missing, so it may be cut short.`;
  try {
    const list = readList(body, base);
    if (!list) return { ...readDigits(body), caution };
    const isFixedWidth = allEqual(body.match(/\w+/g)!.map((item) => item.length));
    if (isFixedWidth && missing!.endsWith('quote')) return { ...list, caution };
  } catch (error) {
    // Whatever else is wrong, the cut is its likeliest cause.
    if (!(error instanceof Unreadable)) throw error;
  }
  throw cutShort(`its ${missing} is missing. If nothing else was lost, add it.`);
}

function readValue(text: string): Reading {
  const wrapped = unwrap(text);
  const { body, base, declared, missing } = wrapped;
  const reading = missing ? readUnclosed(wrapped) : (readList(body, base) ?? readDigits(body));
  const { length } = reading.bytes;
  if (declared === undefined || declared === length) return reading;
  const sizes = `declares ${formatBytes(declared)}, but has ${formatBytes(length)}.`;
  throw declared > length ? cutShort(`it ${sizes}`) : new Unreadable(`This ${sizes}`);
}

function readPython(text: string): Reading | undefined {
  const bytes = readPythonBytes(text);
  if (!bytes) return undefined;
  // b64encode and hexlify return their text as bytes.
  const inner = new TextDecoder().decode(bytes);
  if (!/^[\w+/=\n-]{32,}$/.test(inner)) return { bytes, format: 'Python’s bytes' };
  const reading = readDigits(inner);
  return { ...reading, format: `${reading.format} inside Python’s bytes` };
}

/** Reads bytes as programs print them, and says how. docs/keys.md lists the forms. */
export function parseBytes(pasted: string): ParsedBytes {
  if (pasted.length > MAX_PASTE_LENGTH) {
    return { problem: 'This is far longer than any key or ciphertext.' };
  }
  const text = tidy(pasted);
  try {
    // A dump's text and Python's bytes may hold any character, so they are recognised first.
    return readDump(text) ?? readPython(text) ?? readValue(text.replace(BANNER, ''));
  } catch (error) {
    if (error instanceof Unreadable) return { problem: error.message };
    throw error;
  }
}
