// For tests: bytes as other programs print them.
import { shake256 } from '@noble/hashes/sha3.js';
import { base64, hex } from '@scure/base';

type Printer = (bytes: Uint8Array) => string;

export const seededBytes = (seed: string, dkLen: number): Uint8Array =>
  shake256(new TextEncoder().encode(seed), { dkLen });

export const wrap = (text: string, width: number, end = '\n'): string =>
  text.replace(new RegExp(`.{1,${width}}`, 'g'), `$&${end}`);

const pair = (byte: number): string => byte.toString(16).padStart(2, '0');
const signed = (byte: number): number => (byte << 24) >> 24;
const isPrintable = (byte: number): boolean => byte >= 32 && byte < 127;
const each = (bytes: Uint8Array, print: (byte: number) => unknown, between: string): string =>
  Array.from(bytes, print).join(between);
const shown = (row: Uint8Array): string =>
  each(row, (byte) => (isPrintable(byte) ? String.fromCharCode(byte) : '.'), '');

function rows(bytes: Uint8Array, size: number): Uint8Array[] {
  const count = Math.ceil(bytes.length / size);
  return Array.from({ length: count }, (_, i) => bytes.subarray(i * size, (i + 1) * size));
}

const table = (bytes: Uint8Array, print: (byte: number) => string): string =>
  rows(bytes, 12)
    .map((row) => `  ${each(row, print, ', ')}`)
    .join(',\n');

/** As hexdump and od lay out their lines: a `*` for repeated rows, and the length at the end. */
function squeezed(bytes: Uint8Array, offset: (at: number) => string, print: Printer): string {
  const lines = rows(bytes, 16).map((row, i, all) =>
    String(row) === String(all[i - 1]) ? '*' : offset(16 * i) + print(row),
  );
  const kept = lines.filter((line, i) => line !== '*' || lines[i - 1] !== '*');
  return `${kept.join('\n')}\n${offset(bytes.length)}\n`;
}

const hexOffset = (at: number): string => at.toString(16).padStart(8, '0');
const octalOffset = (at: number): string => at.toString(8).padStart(7, '0');
const swapped = (row: Uint8Array): string =>
  rows(row, 2)
    .map(([low, high = 0]) => ` ${pair(high)}${pair(low!)}`)
    .join('');

function pythonByte(byte: number): string {
  const named = { 9: '\\t', 10: '\\n', 13: '\\r', 39: "\\'", 92: '\\\\' }[byte];
  return named ?? (isPrintable(byte) ? String.fromCharCode(byte) : `\\x${pair(byte)}`);
}

/** Forms that mark where they begin and end. */
export const closedForms: Record<string, Printer> = {
  java: (bytes) => `[${each(bytes, signed, ', ')}]`,
  javaSource: (bytes) => `new byte[] { ${each(bytes, (byte) => `(byte) 0x${pair(byte)}`, ', ')} };`,
  go: (bytes) => `2024/05/06 07:08:09 [${bytes.join(' ')}]\n`,
  goSource: (bytes) => `[]byte{${each(bytes, (byte) => `0x${byte.toString(16)}`, ', ')}}`,
  rust: (bytes) => `PublicKey([${bytes.join(', ')}])`,
  rustPretty: (bytes) => `[\n${each(bytes, (byte) => `    ${byte},\n`, '')}]`,
  rustHex: (bytes) => `[${each(bytes, pair, ', ')}]`,
  rustBareHex: (bytes) => `[${each(bytes, (byte) => byte.toString(16), ', ')}]`,
  rustSource: (bytes) => `const PK: [u8; ${bytes.length}] = [${bytes.join('u8, ')}u8];`,
  json: (bytes) => JSON.stringify({ key: [...bytes] }),
  jsonOfTypedArray: (bytes) => JSON.stringify(bytes),
  jsonOfBuffer: (bytes) => JSON.stringify({ type: 'Buffer', data: [...bytes] }),
  jsonString: (bytes) => JSON.stringify({ publicKey: base64.encode(bytes) }),
  python: (bytes) => `b'${each(bytes, pythonByte, '')}'`,
  bytearray: (bytes) => `>>> key\nbytearray(b'${each(bytes, pythonByte, '')}')\n`,
  hexlify: (bytes) => `b'${hex.encode(bytes)}'`,
  node: (bytes) =>
    `Uint8Array(${bytes.length}) [\n${table(bytes, (byte) => String(byte).padStart(3))}\n]`,
  buffer: (bytes) => `<Buffer ${each(bytes, pair, ' ')}>`,
  c: (bytes) =>
    `#include <stdint.h>\n/* Alice's key, 1, 2 */\nstatic const uint8_t pk[${bytes.length}] = { // [0]\n` +
    `${table(bytes, (byte) => `0x${pair(byte)}`)}\n};`,
  xxdInclude: (bytes) =>
    `unsigned char pk[] = {\n${table(bytes, (byte) => `0x${pair(byte)}`)}\n};\n` +
    `unsigned int pk_len = ${bytes.length};\n`,
};

export const dumps = {
  xxd: (bytes) =>
    rows(bytes, 16)
      .map(
        (row, i) =>
          `${hexOffset(16 * i)}: ${wrap(hex.encode(row), 4, ' ').padEnd(41)}${shown(row)}\n`,
      )
      .join(''),
  hexdumpC: (bytes) =>
    squeezed(bytes, hexOffset, (row) => {
      const cells = wrap(`${each(row, pair, ' ')} `, 24, ' ');
      return `  ${cells.padEnd(50)}|${shown(row)}|`;
    }),
  odBytes: (bytes) => squeezed(bytes, octalOffset, (row) => ` ${each(row, pair, ' ')}`),
  odDecimal: (bytes) => squeezed(bytes, octalOffset, (row) => ` ${row.join(' ')}`),
} satisfies Record<string, Printer>;

/** Forms that show 16-bit words, as a little-endian computer prints them. */
export const swappedForms: Record<string, Printer> = {
  hexdump: (bytes) => squeezed(bytes, (at) => hexOffset(at).slice(1), swapped),
  od: (bytes) => squeezed(bytes, octalOffset, swapped),
  odWithoutOffsets: (bytes) => rows(bytes, 16).map(swapped).join('\n').trim(),
};
