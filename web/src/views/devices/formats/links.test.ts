import { createHash } from 'node:crypto';
import { parameterSets } from 'ntru-playground';
import { describe, expect, test } from 'vitest';
import { expectLinearTime } from '../../../../../tests/linear-time.ts';
import { findLink, invitationTo, routeOf } from './links.ts';
import samples from './samples-1.json';
import { writeToken } from './token.ts';

const SITE = 'https://example.org/course/#';
const bytes = (...parts) => Uint8Array.from(Buffer.concat(parts.map((part) => Buffer.from(part))));

describe.each(['invite', 'reply'])('the stored %s link', (kind) => {
  const link = SITE + samples[kind];
  const whole = findLink(link);
  const tokenStart = link.indexOf('=') + 1;
  const wrapped = (joint) => link.match(/.{1,38}/g).join(joint);

  test('is read, is written the same again, and has only letters and digits', () => {
    expect(whole).toMatchObject({ kind, fingerprint: samples.fingerprint });
    expect(routeOf(whole)).toBe(samples[kind]);
    expect(link.slice(tokenStart)).toMatch(/^[A-Za-z\d]+$/);
  });

  test.each(
    Object.entries({
      'a full stop': `${link}.`,
      'a sentence round it': `Here is my reply (${link})! See you at 3... 100% sure?`,
      'angle brackets': `<${link}>`,
      'Markdown’s emphasis': `__${link}__ and _more_`,
      'Markdown’s escapes': link.replace(/[#=.]/g, '\\$&'),
      'a Markdown link with shortened text': `[${link.slice(0, 80)}…](${link})`,
      'line breaks': wrapped('\r\n'),
      'hyphenated lines': wrapped('-\n'),
      'a quoted mail': `> > ${wrapped('\n> > ')}`,
      'zero-width spaces and soft hyphens': wrapped('\u200b\u00ad'),
      'encoded line breaks': wrapped('%0D%0A'),
      'encoded zero-width spaces': wrapped('%E2%80%8B'),
      'a redirector': `https://example.com/?u=${encodeURIComponent(link)}&h=AT0`,
      'two redirectors': encodeURIComponent(encodeURIComponent(link)),
      'tracking after it': `${link}&utm_source=chat&fbclid=IwAR_0`,
      'tracking after a second question mark': `${link}?utm_source=chat`,
      'tracking before the hash': link.replace('#', '?fbclid=IwAR_0#'),
    }),
  )('survives %s', (_, text) => expect(findLink(text)).toEqual(whole));

  test('is said to be cut short at every length that still names its kind', () => {
    for (let length = 0; length < link.length; length++) {
      const expected = length > link.indexOf('?') + 1 ? { kind, damage: 'cut' } : undefined;
      expect(findLink(link.slice(0, length)), `${length}`).toEqual(expected);
      if (length < tokenStart) continue;
      for (const ending of ['…', '... see you', '&utm_source=a-long-name-of-a-chat-program']) {
        // With one character left to go, "." stands in its place.
        if (
          ending[0] === '.' &&
          [link.length, tokenStart + 11].some((end) => [1, 2].includes(end - length))
        )
          continue;
        expect(findLink(link.slice(0, length) + ending), `${length} ${ending}`).toEqual(expected);
      }
    }
  });

  test('is said to be altered whichever character is changed', () => {
    for (let at = tokenStart; at < link.length; at++) {
      // One of the alphabet, and one from outside it.
      for (const other of [link[at] === '2' ? '3' : '2', '0Ol_-.é&'[at % 8]]) {
        const changed = link.slice(0, at) + other + link.slice(at + 1);
        expect(findLink(changed), `${other} at ${at}`).toEqual({ kind, damage: 'altered' });
      }
    }
  });

  test('is not read as the other kind, in lower case, or with a line missing', () => {
    const other = kind === 'invite' ? 'reply' : 'invite';
    expect(findLink(link.replace(kind, other))).toEqual({ kind: other, damage: 'altered' });
    expect(findLink(link.toLowerCase())).toEqual({ kind, damage: 'altered' });
    expect(findLink(link.slice(0, 300) + link.slice(372))).toEqual({ kind, damage: 'cut' });
  });

  test('is told from one of a newer version, and from well-summed nonsense', () => {
    const read = (content, version) => findLink(`${kind}=${writeToken(kind, content, version)}`);
    expect(read(bytes('anything'), 2)).toEqual({ kind, damage: 'newer' });
    for (const content of [
      bytes(),
      bytes([9], 'sntrup761', 'short'),
      new Uint8Array(800).fill(255),
    ]) {
      expect(read(content)).toEqual({ kind, damage: 'altered' });
    }
  });
});

test('an invitation to a set that this copy lacks comes from a newer version', () => {
  const token = writeToken('invite', bytes([10], 'sntrup9999', new Uint8Array(900)));
  expect(findLink(`invite=${token}`)).toEqual({ kind: 'invite', damage: 'newer' });
});

test('every set has an invitation, whose fingerprint is the documented hash of set and key', () => {
  for (const { name, lengths } of parameterSets) {
    const publicKey = new Uint8Array(lengths.publicKey).fill(7);
    const hash = createHash('sha256')
      .update(`ntru-playground fingerprint ${name} `)
      .update(publicKey);
    const fingerprint = `${BigInt(`0x${hash.digest('hex')}`)}`.slice(-24);
    const read = findLink(routeOf(invitationTo(name, publicKey)));
    expect(read).toEqual({ kind: 'invite', set: name, publicKey, fingerprint });
  }
});

test('finding a link takes linear time', () => {
  const head = samples.invite.slice(0, samples.invite.indexOf('=') + 12);
  const pieces = ['reply=', head, '%25', '%', '?', '&', 'a', '-', '\n', '.'];
  expectLinearTime(findLink, { pieces, longest: 100_000 });
});
