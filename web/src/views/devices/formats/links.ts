// What an invitation and a reply hold, and finding one in whatever a chat program made of it.
import { concatBytes, utf8ToBytes } from '@noble/hashes/utils.js';
import { hex } from '@scure/base';
import { parameterSets, type SetName } from 'ntru-playground';
import { FINGERPRINT_DIGITS, fingerprintOf } from './fingerprint.ts';
import { readToken, writeToken, type Damage, type Kind } from './token.ts';

export interface Invitation {
  kind: 'invite';
  set: SetName;
  publicKey: Uint8Array;
  fingerprint: string;
}

export interface Reply {
  kind: 'reply';
  /** Of the key that the box is sealed to. */
  fingerprint: string;
  box: Uint8Array;
}

export interface DamagedLink {
  kind: Kind;
  damage: Damage;
}

export type Reading = Invitation | Reply | DamagedLink;

const KINDS = ['invite', 'reply'] as const;
/** Two digits to a byte. */
const FINGERPRINT_BYTES = FINGERPRINT_DIGITS / 2;

export function invitationTo(set: SetName, publicKey: Uint8Array): Invitation {
  return { kind: 'invite', set, publicKey, fingerprint: fingerprintOf(set, publicKey) };
}

/** The link's route, from the `#` on. */
export function routeOf(link: Invitation | Reply): string {
  const content =
    link.kind === 'invite'
      ? concatBytes(Uint8Array.of(link.set.length), utf8ToBytes(link.set), link.publicKey)
      : concatBytes(hex.decode(link.fingerprint), link.box);
  return `/devices?${link.kind}=${writeToken(link.kind, content)}`;
}

function readInvitation(content: Uint8Array): Invitation | Damage {
  const keyStart = 1 + (content[0] ?? 0);
  const name = new TextDecoder().decode(content.subarray(1, keyStart));
  const set = parameterSets.find((known) => known.name === name);
  if (!set) return /^[a-z][a-z\d-]+$/.test(name) ? 'newer' : 'altered';
  const publicKey = content.slice(keyStart);
  return publicKey.length === set.lengths.publicKey ? invitationTo(set.name, publicKey) : 'altered';
}

function readReply(content: Uint8Array): Reply | Damage {
  const fingerprint = hex.encode(content.subarray(0, FINGERPRINT_BYTES));
  const box = content.slice(FINGERPRINT_BYTES);
  return box.length > 0 && /^\d+$/.test(fingerprint)
    ? { kind: 'reply', fingerprint, box }
    : 'altered';
}

function readAfterMarker(kind: Kind, text: string): Reading {
  const [beforeTracking = ''] = text.split(/[&?#][\w.;-]*=/, 1);
  const content = readToken(kind, beforeTracking);
  const read = kind === 'invite' ? readInvitation : readReply;
  const link = typeof content === 'string' ? content : read(content);
  return typeof link === 'string' ? { kind, damage: link } : link;
}

function percentDecoded(text: string): string {
  return text.replace(/(%[\da-f]{2})+/gi, (run) =>
    new TextDecoder().decode(hex.decode(run.replaceAll('%', ''))),
  );
}

/** Line breaks and their hyphens, invisible characters, a mail's `>` and Markdown's backslashes. */
const WRAPPING = /-[\r\n↵]|[\s\p{Cf}↵>+\\]/gu;

/** The first whole link in `text`, or else the first damaged one. Undefined if there is neither. */
export function findLink(text: string): Reading | undefined {
  // Each redirector that a link passes through encodes it once more.
  const plain = percentDecoded(percentDecoded(percentDecoded(text))).replace(WRAPPING, '');
  const pieces = plain.split(/(invite|reply)=/);
  let damaged: Reading | undefined;
  for (let i = 1; i < pieces.length; i += 2) {
    const reading = readAfterMarker(pieces[i] as Kind, pieces[i + 1]!);
    if (!('damage' in reading)) return reading;
    damaged ??= reading;
  }
  const stump = /\?([a-z]+)$/.exec(plain)?.[1];
  const kind = stump ? KINDS.find((name) => name.startsWith(stump)) : undefined;
  return damaged ?? (kind && { kind, damage: 'cut' });
}
