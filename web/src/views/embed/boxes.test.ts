import { parameterSets } from 'ntru-playground';
import { expect, test } from 'vitest';
import samples from '../../../../wasm/src/seal/samples.json';
import { makeSample, openBox, sealBox } from './boxes.ts';

const { publicKey, secretKey, box } = await makeSample('sntrup761', 'hello');

test.each(parameterSets)('the length of a key identifies $name', async ({ name }) => {
  const sample = await makeSample(name, '');
  const sealed = await sealBox(sample.publicKey, 'clé 🔑');
  expect(await openBox(sample.secretKey, sealed.text)).toMatchObject({ set: name, text: 'clé 🔑' });
});

test('a hybrid key works too, in wrapped hex', async () => {
  const sample = samples.find(({ set }) => set.includes('x25519'));
  const hex = Buffer.from(sample.publicKey, 'base64').toString('hex').replace(/.{64}/g, '$&\r\n');
  const { file } = await sealBox(hex, 'hello');
  expect(await openBox(sample.secretKey, file)).toMatchObject({ set: sample.set, text: 'hello' });
});

test('a file keeps its name and bytes', async () => {
  const bytes = Uint8Array.of(255, 0, 254, 0);
  const sealed = await sealBox(publicKey, new File([bytes], 'photo.sealed.jpg'));
  const { file, text } = await openBox(secretKey, sealed.file);
  expect([sealed.file.name, file.name, text]).toEqual([
    'photo.sealed.jpg.sealed',
    'photo.sealed.jpg',
    undefined,
  ]);
  expect(new Uint8Array(await file.arrayBuffer())).toEqual(bytes);
});

test('a box that was saved as text opens', async () => {
  expect((await openBox(secretKey, new File([`\ufeff${box}\r\n`], 'box.txt'))).text).toBe('hello');
});

test('bad input is explained', async () => {
  const huge = { size: 2 ** 30, name: 'film' };
  await expect(sealBox(' ', '')).rejects.toThrow('Paste a public key');
  await expect(sealBox(secretKey, '')).rejects.toThrow('like a secret key of sntrup761');
  await expect(sealBox(publicKey.slice(4), '')).rejects.toThrow('1,155 bytes');
  await expect(sealBox(publicKey, huge)).rejects.toThrow('256 MiB');
  await expect(openBox(secretKey, 'what?')).rejects.toThrow('The box cannot be read');
  await expect(openBox(secretKey, 'A'.repeat(200_000))).rejects.toThrow('as a file');
  await expect(openBox(secretKey, box.slice(0, -8))).rejects.toThrow('does not open');
});
