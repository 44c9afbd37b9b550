// A value as source text that Python and Sage both read.
import { hex } from '@scure/base';
import { isScalar, itemsOf, type Scalar } from './contents.ts';
import type { Value } from './working.ts';
import { wrap } from './wrap.ts';

export const LINE_WIDTH = 88;
const INDENT = '    ';

/** Control characters are spelt out, so that none can end the line or reorder it. */
const quoted = (text: string): string =>
  `"${text
    .replace(/["\\]/g, '\\$&')
    .replace(
      /[\p{C}\p{Zl}\p{Zp}]/gu,
      (sign) => `\\U${sign.codePointAt(0)!.toString(16).padStart(8, '0')}`,
    )}"`;

function scalar(value: Scalar): string {
  if (typeof value === 'boolean') return value ? 'True' : 'False';
  if (typeof value === 'string') return quoted(value);
  return typeof value === 'bigint' || Number.isFinite(value) ? String(value) : `float("${value}")`;
}

const block = (open: string, lines: string[], close: string): string =>
  [open, ...lines.map((line) => line.replace(/^/gm, INDENT)), close].join('\n');

/** On one line if that takes at most `room` characters. */
export function literal(value: Value, room: number = LINE_WIDTH): string {
  if (isScalar(value)) return scalar(value);
  if (value instanceof Uint8Array) {
    const digits = hex.encode(value);
    const line = `bytes.fromhex("${digits}")`;
    if (line.length <= room || digits === '') return line;
    return block('bytes.fromhex(', digits.match(/.{1,64}/g)!.map(quoted), ')');
  }
  const items = itemsOf(value);
  const inner = LINE_WIDTH - 2 * INDENT.length;
  const parts = items.map((item) => literal(item, inner));
  const line = `[${parts.join(', ')}]`;
  if (line.length <= room) return line;
  const words = parts.map((part) => `${part},`);
  const isMatrix = parts.some((part) => part.length > 24);
  return block('[', isMatrix ? words : wrap(words, inner), ']');
}
