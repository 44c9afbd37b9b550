// Takes a raw key out of its containers: PEM, DER in any printed form, or an SSH string.
import { base64, hex } from '@scure/base';
import { readPem, type PemKey } from 'ntru-playground/pem';
import type { Reading } from './bytes/reading.ts';
import { afterSshLength } from './hybrid.ts';
import { BANNER, MAX_PASTE_LENGTH, parseBytes } from './parse-bytes.ts';

/** PEM and DER state the set and the kind of key. For other text, only the length tells. */
export type ParsedKey = (Reading & { stated?: PemKey }) | { problem: string };

/** A BEGIN or END line, even with its hyphens mangled, or a public key of OpenSSH. */
const ARMOUR = /[-–—]{2} ?(BEGIN|END) ?[A-Z]{2}|(ssh-|ecdsa-sha2-)\S{3,40} AAAA/;
/** The labels of other formats, whose content may by chance be as long as a key of ours. */
const OTHER_FORMAT = /CERT|ENCRYPTED|OPENSSH PRIVATE|SSH2|PGP|[RD]SA|\bEC /;

/** How a long key or certificate begins in DER. About one raw key in 2³¹ begins so. */
const DER_OPENING = /^3082....(30[0-7].06|02010[01]|308[12])/;

function isDer(bytes: Uint8Array): boolean {
  const isShortSequence =
    bytes[0] === 0x30 &&
    (bytes[1] === 0x81 ? bytes[2] === bytes.length - 3 : bytes[1] === bytes.length - 2);
  return isShortSequence || DER_OPENING.test(hex.encode(bytes.subarray(0, 8)));
}

function fromPem(text: string, format: string): ParsedKey {
  try {
    const stated = readPem(text);
    return { bytes: stated.bytes, format, stated };
  } catch (error) {
    if (error instanceof SyntaxError || error instanceof RangeError) {
      return { problem: error.message };
    }
    throw error;
  }
}

function fromDer({ bytes, format }: Reading): ParsedKey {
  // PKCS #8 begins with its version, which is an INTEGER.
  const label = bytes[4] === 0x02 ? 'PRIVATE KEY' : 'PUBLIC KEY';
  const pem = `-----BEGIN ${label}-----${base64.encode(bytes)}-----END ${label}-----`;
  return fromPem(pem, `DER, written as ${format}`);
}

/** For text that is not strictly PEM: a raw key or DER, under any label, perhaps with a line lost. */
function fromLooseBlock(text: string): ParsedKey | undefined {
  const banners = text.match(BANNER)?.join() ?? '';
  const edges = banners.match(/BEGIN|END/g)?.join() ?? '';
  const isOneBlock = ['BEGIN,END', 'BEGIN', 'END'].includes(edges);
  if (!isOneBlock || OTHER_FORMAT.test(banners) || ARMOUR.test(text.replace(BANNER, ''))) return;
  const raw = parseBytes(text);
  if ('problem' in raw) return;
  // DER states its own length, so it needs no END line to show that it is whole.
  if (isDer(raw.bytes)) return fromDer(raw);
  const caution =
    edges === 'BEGIN,END'
      ? 'It is a bare key, without the header that names its set. If Bouncy Castle saved it, its first lines are missing.'
      : `Its ${edges === 'END' ? 'BEGIN' : 'END'} line is missing, so it may be cut short.`;
  return { ...raw, format: `${raw.format} in a PEM block`, caution };
}

function fromArmour(text: string): ParsedKey {
  const strict = fromPem(text, 'PEM');
  const loose = 'problem' in strict && fromLooseBlock(text);
  return loose && !('problem' in loose) ? loose : strict;
}

export function parseKey(text: string): ParsedKey {
  if (text.length <= MAX_PASTE_LENGTH && ARMOUR.test(text)) return fromArmour(text);
  const parsed = parseBytes(text);
  if ('problem' in parsed) return parsed;
  if (isDer(parsed.bytes)) return fromDer(parsed);
  const bytes = afterSshLength(parsed.bytes);
  if (!bytes) return parsed;
  return { ...parsed, bytes, format: `${parsed.format}, less SSH’s 4 bytes of length` };
}
