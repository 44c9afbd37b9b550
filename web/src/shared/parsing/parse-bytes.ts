import { formatBytes } from '../text/format.ts';
import { readDigits } from './bytes/digits.ts';
import { readDump } from './bytes/dump.ts';
import { readList } from './bytes/list.ts';
import { readPythonBytes } from './bytes/python.ts';
import { cutShort, Unreadable, type Reading } from './bytes/reading.ts';
import { unwrap } from './bytes/wrapping.ts';

/** The longest key is 3,059 bytes, and a byte on an indented line of its own takes about 17. */
export const MAX_PASTE_LENGTH = 100_000;

export type ParsedBytes = Reading | { problem: string };

/** One kind of line break and one of space, and nothing invisible. */
function tidy(text: string): string {
  return text
    .replace(/[\u200b-\u200d\u00ad\ufeff]/g, '')
    .replace(/\r\n?/g, '\n')
    .replace(/[^\S\n]/g, ' ');
}

function readValue(text: string): Reading {
  const { body, base, declared, lacksOpening } = unwrap(text);
  const list = readList(body, base);
  if (list && lacksOpening) throw cutShort('its opening bracket or quote is missing.');
  const reading = list ?? readDigits(body);
  if (lacksOpening) reading.caution = 'A bracket or quote closes here that never opened.';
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
    return (
      readDump(text) ??
      readPython(text) ??
      readValue(text.replace(/-----[A-Z\d -]{1,60}-----/g, ''))
    );
  } catch (error) {
    if (error instanceof Unreadable) return { problem: error.message };
    throw error;
  }
}
