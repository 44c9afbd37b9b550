// The text of a PEM file (RFC 7468): base64 between a BEGIN line and an END line.
import { base64, base64nopad } from '@scure/base';
import { REFUSALS } from './refusals.ts';

export const LABELS = { publicKey: 'PUBLIC KEY', secretKey: 'PRIVATE KEY' } as const;
export type KeyKind = keyof typeof LABELS;

/** The longest key takes about 4,300 characters. The rest is for text around it. */
const MAX_LENGTH = 100_000;

const BOUNDARY = /-----(BEGIN|END)\s?([A-Z\d][A-Z\d\s#.-]{0,60}?)-----/g;
const OPENSSH = /(ssh-[a-z\d]{3,7}|ecdsa-sha2-nistp\d{3})\S{0,30} AAAA|BEGIN SSH2 |BEGIN OPENSSH /;

/** What a block gathers in a string of JSON or of a program, and in a quoted mail. */
const PACKAGING = /\\{1,2}[rnt]|\\(?=[/\r\n])|["']\s*(\+\s*)?["']|^[ \t>]+/gm;

/** Labels that show a block to hold no key of ours, the most telling first. */
const OTHER_LABELS: [RegExp, string][] = [
  [/ENCRYPTED/, REFUSALS.encrypted],
  [/REQUEST/, 'This is a request for a certificate, not a key.'],
  [/CERTIFICATE/, REFUSALS.certificate],
  [/^PGP/, REFUSALS.algorithm('OpenPGP')],
  [/^RSA/, REFUSALS.algorithm('RSA')],
  [/^DSA/, REFUSALS.algorithm('DSA')],
  [/^EC /, REFUSALS.algorithm('EC (elliptic curves)')],
];

const squeeze = (text: string): string => text.replace(/[\s\u200b-\u200d\u00ad]/g, '');

function findBlock(text: string): { label: string; body: string } {
  const boundaries = [...text.matchAll(BOUNDARY)];
  const labels = boundaries.filter(([, edge]) => edge === 'BEGIN').map((line) => line[2]!);
  if (labels.length > 1) {
    const listed = labels.slice(0, 3).join(', ') + (labels.length > 3 ? ' and more' : '');
    throw new SyntaxError(
      `There are ${labels.length} PEM blocks here (${listed}). Give one block at a time.`,
    );
  }
  const [begin, end] = boundaries;
  if (!begin) {
    throw new SyntaxError(
      text.includes('\0')
        ? 'This text has NUL characters. Decode the file as UTF-16 if PowerShell wrote it. A binary file is not PEM.'
        : 'There is no line such as -----BEGIN PUBLIC KEY-----, with five hyphens on each side.',
    );
  }
  if (begin[1] === 'END') throw new SyntaxError('This PEM is cut short: it has no BEGIN line.');
  if (!end) throw new SyntaxError('This PEM is cut short: it has no END line.');
  if (squeeze(begin[2]!) !== squeeze(end[2]!)) {
    throw new SyntaxError(`The BEGIN line says ${begin[2]}, but the END line says ${end[2]}.`);
  }
  return { label: begin[2]!, body: text.slice(begin.index + begin[0].length, end.index) };
}

function decodeBody(body: string): Uint8Array {
  const letters = squeeze(body.replace(PACKAGING, '')).replace(/={1,2}$/, '');
  if (/…|\.\.\./.test(letters)) {
    throw new SyntaxError('This PEM is cut short: “…” stands for a part that was left out.');
  }
  const stray = /[^a-zA-Z\d+/]/u.exec(letters);
  if (stray) throw new SyntaxError(`This PEM is damaged: “${stray[0]}” is not a base64 digit.`);
  try {
    return base64nopad.decode(letters);
  } catch {
    throw new SyntaxError('This PEM is damaged or cut short: it ends in the middle of a byte.');
  }
}

/** The one block in `text`, and the kind of key that its label promises. */
export function unwrap(text: string): { kind: KeyKind; der: Uint8Array } {
  if (text.length > MAX_LENGTH) {
    throw new RangeError(`text must be at most ${MAX_LENGTH} characters; got ${text.length}`);
  }
  if (OPENSSH.test(text) && !/BEGIN (PUBLIC|PRIVATE)/.test(text)) {
    throw new SyntaxError(REFUSALS.openSsh);
  }
  const { label, body } = findBlock(text);
  if (body.includes('4,ENCRYPTED')) throw new SyntaxError(REFUSALS.encrypted);
  const kinds = Object.keys(LABELS) as KeyKind[];
  const kind = kinds.find((kind) => squeeze(LABELS[kind]) === squeeze(label));
  if (kind) return { kind, der: decodeBody(body) };
  throw new SyntaxError(
    OTHER_LABELS.find(([pattern]) => pattern.test(label))?.[1] ??
      `The BEGIN line says ${label}, not PUBLIC KEY or PRIVATE KEY.`,
  );
}

export function wrap(kind: KeyKind, der: Uint8Array): string {
  const lines = base64.encode(der).replace(/.{1,64}/g, '$&\n');
  return `-----BEGIN ${LABELS[kind]}-----\n${lines}-----END ${LABELS[kind]}-----\n`;
}
