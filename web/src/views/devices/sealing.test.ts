import { loadKem } from 'ntru-playground';
import { seal } from 'ntru-playground/seal';
import { expect, test } from 'vitest';
import { findLink, routeOf } from './formats/links.ts';
import samples from './formats/samples-1.json';
import { ERASED, readKey } from './formats/stored-key.ts';
import { playStory } from './middle/story.ts';
import { makeKey, openReply, sealReply } from './sealing.ts';

const storedKey = JSON.stringify(samples.key);
const statusOf = (text, fingerprint = samples.fingerprint) => readKey(fingerprint, text).key.status;

test('the stored key gives the stored invitation, and opens the stored reply', async () => {
  expect(routeOf(readKey(samples.fingerprint, storedKey).key.invitation)).toBe(samples.invite);
  expect(await openReply(storedKey, findLink(samples.reply))).toBe(samples.message);
});

test('a stored key that is erased, newer or damaged is told apart', () => {
  expect(statusOf(JSON.stringify(samples.erasedKey))).toBe('erased');
  expect(statusOf(ERASED)).toBe('erased');
  expect(statusOf('{"version":2}')).toBe('newer');
  const changed = (text) => text.slice(0, 40) + (text[40] === 'A' ? 'B' : 'A') + text.slice(41);
  const damaged = [
    { publicKey: changed(samples.key.publicKey) },
    { secretKey: changed(samples.key.secretKey) },
    { secretKey: 'not base64' },
    { set: 'sntrup761' },
    { made: 1e99 },
    { version: 0 },
  ].map((change) => JSON.stringify({ ...samples.key, ...change }));
  for (const text of [...damaged, '', 'null', '[]', storedKey.slice(0, -1)]) {
    expect(statusOf(text), text.slice(0, 80)).toBe('damaged');
  }
  expect(statusOf(storedKey, '0'.repeat(24))).toBe('damaged');
});

test.each(['ntruhps2048509', 'ntruhrss1373', 'sntrup761', 'ntrulpr653', 'sntrup4591761'])(
  'a new %s key opens each of its replies exactly, and no altered one',
  async (set) => {
    const { fingerprint, stored } = await makeKey(set);
    expect((await makeKey(set)).fingerprint).not.toBe(fingerprint);
    const invitation = findLink(routeOf(readKey(fingerprint, stored).key.invitation));
    for (const message of ['x', '\ufeff <b>שלום</b>\r\n🔑 ']) {
      const reply = findLink(routeOf(await sealReply(invitation, message)));
      expect(await openReply(stored, reply)).toBe(message);
      reply.box[40] ^= 1;
      expect(await openReply(stored, reply)).toBeNull();
    }
  },
);

test('a box sealed to the key for another purpose does not open as a reply', async () => {
  const { set, publicKey, fingerprint } = findLink(samples.invite);
  const box = await seal(await loadKem(set), publicKey, Uint8Array.of(65));
  expect(await openReply(storedKey, { kind: 'reply', fingerprint, box })).toBeNull();
});

test('the attacks of the story end as its sentences say, and a seed repeats them', async () => {
  const story = await playStory('1');
  expect(story).toMatchObject({
    swapped: { mallory: 'Meet at noon', alice: 'Meet at dusk' },
    honest: { mallory: null, alice: 'Meet at noon' },
    forged: 'Send me money',
    stolen: { kept: 'Meet at noon', erased: null },
  });
  expect(new Set(Object.values(story.fingerprints)).size).toBe(3);
  expect(await playStory('1')).toEqual(story);
  expect((await playStory('2')).fingerprints.alice).not.toBe(story.fingerprints.alice);
});
