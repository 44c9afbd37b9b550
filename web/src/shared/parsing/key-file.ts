// Turns a chosen file into text for a field, so that one reader serves files and the clipboard.
import { hex } from '@scure/base';
import { formatBytes } from '../text/format.ts';
import { MAX_PASTE_LENGTH } from './parse-bytes.ts';

/** The longest paste, in UTF-16 with a byte order mark. */
export const MAX_KEY_FILE_BYTES = 2 * MAX_PASTE_LENGTH + 2;

/** Of random bytes, 38% are printable ASCII. Printed bytes are nearly all so. */
const LEAST_ASCII = 0.75;

/** The text in `bytes`, unless they are binary. A raw key may begin like a byte order mark. */
export function printedText(bytes: Uint8Array): string | undefined {
  return ['utf-8', 'utf-16le', 'utf-16be']
    .map((encoding) => new TextDecoder(encoding).decode(bytes))
    .find((text) => text.replace(/[^ -~\s]/g, '').length >= LEAST_ASCII * text.length);
}

/** A text file as it is, and a binary file as hex. */
export async function readKeyFile(file: File): Promise<string> {
  if (file.size > MAX_KEY_FILE_BYTES) {
    throw new Error(`It has ${formatBytes(file.size)}, far more than any key or ciphertext.`);
  }
  const bytes = new Uint8Array(await file.arrayBuffer());
  const text = printedText(bytes);
  if (text?.trim() === '') throw new Error('It is empty.');
  if (text) return text;
  const digits = hex.encode(bytes);
  if (digits.startsWith('fffe') && digits.endsWith('0d000a00')) {
    throw new Error(
      'It holds binary data that was saved as UTF-16 text, as PowerShell’s > does, which changes the bytes. Let the program write the file itself.',
    );
  }
  return digits;
}
