import { loadKem } from 'ntru-playground';
import { readPem } from 'ntru-playground/pem';
import { expect, test } from 'vitest';
import { inspect } from './inspect.ts';
import { readKeyFile } from './key-file.ts';
import { seededBytes } from './printers.ts';

const hex = (bytes) => Buffer.from(bytes).toString('hex');
const { publicKey, secretKey } = (await loadKem('sntrup761')).keygen({ seed: seededBytes('', 32) });
const { pem } = await inspect(hex(secretKey), 'secretKey', 'plain');

test('a secret key gives its PEM and its public key, unless it is damaged', async () => {
  expect(readPem(pem).bytes).toEqual(secretKey);
  expect((await inspect(pem, 'secretKey', 'plain')).publicKey).toEqual(publicKey);
  expect((await inspect(pem, 'publicKey', 'plain')).offer.text).toBe(hex(publicKey));
  const damaged = await inspect(hex(secretKey.with(0, 0)), 'secretKey', 'plain');
  expect([damaged.set.name, damaged.publicKey]).toEqual(['sntrup761', undefined]);
  expect(damaged.description).toMatch('it is damaged');
  expect((await inspect(pem, 'secretKey', 'plain')).description).not.toMatch('damaged');
});

test('the sntrup761 part of a hybrid value is offered where it fits', async () => {
  const hybrid = hex(publicKey) + '09'.repeat(32);
  expect((await inspect(hybrid, 'publicKey', 'plain')).offer.text).toBe(hex(publicKey));
  expect((await inspect('a7'.repeat(1071), 'ciphertext', 'sntrup653')).offer).toBeUndefined();
  expect(await inspect(hybrid, 'publicKey', 'with hybrid')).toMatchObject({ pem: undefined });
});

const read = (content) => readKeyFile(new File([content], 'key'));
const utf16 = (text) => Buffer.from(text, 'utf16le');

test.each([
  ['PEM', pem],
  ['UTF-16, as PowerShell writes', utf16(`\ufeff${pem.replaceAll('\n', '\r\n')}`)],
  ['big-endian UTF-16', utf16(`\ufeff${pem}`).swap16()],
  ['UTF-16 without a mark', utf16(hex(secretKey))],
  ['a Latin-1 note', Buffer.from(`Clé\n${pem}`, 'latin1')],
  ['DER', Buffer.from(pem.replace(/-.*-/g, ''), 'base64')],
  ['raw bytes', secretKey],
])('a file of %s gives the key', async (_, content) => {
  expect((await inspect(await read(content), 'secretKey', 'plain')).bytes).toEqual(secretKey);
});

test('a raw key that begins like a byte order mark stays raw', async () => {
  const key = publicKey.with(0, 0xff).with(1, 0xfe);
  expect(await read(key)).toBe(hex(key));
});

test('a file that cannot be a key is explained', async () => {
  await expect(read('')).rejects.toThrow('empty');
  await expect(readKeyFile({ size: 2 ** 30 })).rejects.toThrow('far more than any key');
  const redirected = utf16(`\ufeff${Buffer.from(publicKey).toString('latin1')}\r\n`);
  await expect(read(redirected)).rejects.toThrow('PowerShell');
});
