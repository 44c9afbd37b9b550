// The letters and digits at the end of a link. docs/two-devices.md defines them.
import { sha256 } from '@noble/hashes/sha2.js';
import { concatBytes, utf8ToBytes } from '@noble/hashes/utils.js';
import { base58xmr } from '@scure/base';

/** Also the name of the address parameter that carries the token. */
export type Kind = 'invite' | 'reply';
export type Damage = 'cut' | 'altered' | 'newer';

const VERSION = 1;
const CHECKSUM_BYTES = 5;
/** The version, the body's length and a checksum: one block of 8 bytes. */
const HEAD_CHARACTERS = 11;

/** This base 58 has no character that Markdown reads, or that a chat program drops from a link. */
function writeChecked(kind: Kind, bytes: Uint8Array): string {
  const checksum = sha256(concatBytes(utf8ToBytes(kind), bytes)).subarray(0, CHECKSUM_BYTES);
  return base58xmr.encode(concatBytes(bytes, checksum));
}

function readChecked(kind: Kind, text: string, length: number): Uint8Array | Damage {
  const part = text.slice(0, length);
  if (part.length < length || /…|\.\.\./.test(part)) return 'cut';
  try {
    const bytes = base58xmr.decode(part).subarray(0, -CHECKSUM_BYTES);
    return writeChecked(kind, bytes) === part ? bytes : 'altered';
  } catch {
    return 'altered';
  }
}

/** The head has its own checksum, so a changed character is never taken for a cut or a new version. */
export function writeToken(kind: Kind, content: Uint8Array, version = VERSION): string {
  const body = writeChecked(kind, content);
  return writeChecked(kind, Uint8Array.of(version, body.length >> 8, body.length & 255)) + body;
}

/** Reads the token at the start of `text`. It states its own length, so anything may follow it. */
export function readToken(kind: Kind, text: string): Uint8Array | Damage {
  const head = readChecked(kind, text, HEAD_CHARACTERS);
  if (typeof head === 'string') return head;
  if (head[0] !== VERSION) return head[0]! > VERSION ? 'newer' : 'altered';
  return readChecked(kind, text.slice(HEAD_CHARACTERS), (head[1]! << 8) | head[2]!);
}
