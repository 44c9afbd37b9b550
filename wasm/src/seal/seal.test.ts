import { createDecipheriv, hkdfSync, randomBytes } from 'node:crypto';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { loadSntrup761X25519 } from '../hybrid/index.ts';
import { loadKem, parameterSets } from '../index.ts';
import { loadKemInWorker } from '../worker/index.ts';
import { open, OpenError, seal } from './index.ts';
import samples from './samples.json';

const MiB = 2 ** 20;
const utf8 = (text: string) => new TextEncoder().encode(text);
const kem = await loadKem('sntrup761');
const { publicKey, secretKey } = kem.keygen();
const preambleBytes = 2 + 'sntrup761'.length + 1039;

const load = (name) => (name === 'sntrup761x25519-sha512' ? loadSntrup761X25519() : loadKem(name));

async function refusal(opening: Promise<unknown>) {
  await expect(opening).rejects.toStrictEqual(new OpenError());
}

/** Follows docs/sealed-box.md, with Node's own primitives. */
function openByTheDocs(box: Uint8Array, aad: Uint8Array) {
  expect([...box.subarray(0, 11)]).toEqual([1, 9, ...utf8('sntrup761')]);
  const secret = kem.decapsulate(box.subarray(11, preambleBytes), secretKey);
  const key = hkdfSync(
    'sha256',
    secret,
    box.subarray(0, preambleBytes),
    'ntru-playground seal',
    32,
  );
  const parts: Buffer[] = [];
  for (let at = preambleBytes; at < box.length; at += MiB + 16) {
    const segment = box.subarray(at, at + MiB + 16);
    const nonce = Buffer.alloc(12);
    nonce.writeUIntBE(parts.length, 5, 6);
    nonce[11] = Number(at + segment.length === box.length);
    const cipher = createDecipheriv('aes-256-gcm', Buffer.from(key), nonce);
    cipher.setAAD(aad).setAuthTag(segment.subarray(-16));
    parts.push(Buffer.concat([cipher.update(segment.subarray(0, -16)), cipher.final()]));
  }
  return Buffer.concat(parts);
}

describe('a box opens', () => {
  test.each([...parameterSets.map((set) => set.name), 'sntrup761x25519-sha512'])(
    'with %s',
    async (name) => {
      const kem = await load(name);
      const keys = await kem.keygen();
      const box = await seal(kem, keys.publicKey, utf8(name));
      expect(await open(kem, keys.secretKey, box)).toEqual(utf8(name));
      await refusal(open(kem, (await kem.keygen()).secretKey, box));
    },
  );

  test('in a worker', async () => {
    const inWorker = await loadKemInWorker('sntrup761');
    const box = await seal(inWorker, publicKey, utf8('hello'));
    expect(await open(inWorker, secretKey, box)).toEqual(utf8('hello'));
    inWorker.close();
    await expect(open(inWorker, secretKey, box)).rejects.toThrow('closed');
  });

  test.each([0, 1, 106, 107, MiB - 1, MiB, MiB + 1, 3 * MiB])(
    'holding %i bytes, in the documented format',
    async (length) => {
      const [message, aad] = [randomBytes(length), utf8('context')];
      const box = await seal(kem, publicKey, message, { aad });
      expect(box.length).toBe(preambleBytes + length + 16 * Math.max(1, Math.ceil(length / MiB)));
      expect(message.equals(await open(kem, secretKey, box, { aad }))).toBe(true);
      expect(message.equals(openByTheDocs(box, aad))).toBe(true);
    },
  );

  test('with emoji and trailing zeros intact, though the caller reused its array', async () => {
    const message = utf8('🔑 clé\0\0');
    const sealing = seal(kem, publicKey, message);
    message.fill(7);
    expect(await open(kem, secretKey, await sealing)).toEqual(utf8('🔑 clé\0\0'));
  });

  test.each(samples)('as stored by version 1, with a stored $set key', async (sample) => {
    const kem = await load(sample.set);
    const bytes = (field: string) => Buffer.from(sample[field], 'base64');
    const [aad, message] = [utf8(sample.aad), utf8(sample.message)];
    expect(await open(kem, bytes('secretKey'), bytes('box'), { aad })).toEqual(message);
    const fresh = await seal(kem, bytes('publicKey'), message);
    expect(await open(kem, bytes('secretKey'), fresh)).toEqual(message);
  });
});

describe('one error answers', () => {
  test.each(['ntruhps2048509', 'sntrup4591761'])('a flip in any byte, with %s', async (name) => {
    const kem = await load(name);
    const keys = await kem.keygen();
    const box = await seal(kem, keys.publicKey, utf8('hello'));
    for (let at = 0; at < box.length; at++) {
      await refusal(open(kem, keys.secretKey, box.with(at, box[at] ^ (1 << (at % 8)))));
    }
  });

  test('another aad, or another set', async () => {
    const box = await seal(kem, publicKey, utf8('hello'), { aad: utf8('a') });
    await refusal(open(kem, secretKey, box));
    await refusal(open(kem, secretKey, box, { aad: utf8('b') }));
    const other = await loadKem('sntrup653');
    await refusal(open(other, other.keygen().secretKey, box, { aad: utf8('a') }));
  });

  test('segments that were dropped, repeated or swapped', async () => {
    const box = await seal(kem, publicKey, new Uint8Array(3 * MiB));
    const segment = (i: number) =>
      box.subarray(preambleBytes + i * (MiB + 16)).subarray(0, MiB + 16);
    for (const order of [[], [0], [0, 1], [0, 2], [1, 0, 2], [0, 1, 2, 2]]) {
      const forged = Buffer.concat([box.subarray(0, preambleBytes), ...order.map(segment)]);
      await refusal(open(kem, secretKey, forged));
    }
  });

  test.each(['sntrup761', 'sntrup761x25519-sha512'])('fuzzed boxes, with %s', async (name) => {
    const kem = await load(name);
    const keys = await kem.keygen();
    const box = await seal(kem, keys.publicKey, utf8('a message to mangle'));
    const position = fc.nat(box.length);
    const cut = fc.oneof(fc.nat(32), position);
    const mangled = fc.oneof(
      fc.uint8Array({ maxLength: 2 * box.length, size: 'max' }),
      fc.tuple(position, position).map(([from, to]) => box.slice().fill(0, from, to)),
      fc
        .tuple(position, cut, fc.uint8Array({ maxLength: 32 }))
        .map(([at, cut, put]) => Buffer.concat([box.subarray(0, at), put, box.subarray(at + cut)])),
    );
    const changed = mangled.filter((bytes) => Buffer.compare(bytes, box) !== 0);
    const refused = fc.asyncProperty(changed, (bytes) => refusal(open(kem, keys.secretKey, bytes)));
    await fc.assert(refused, { seed: 761, numRuns: 500 });
    expect(await open(kem, keys.secretKey, box)).toEqual(utf8('a message to mangle'));
  });
});

test('a wrong argument is named', async () => {
  const box = await seal(kem, publicKey, utf8('hello'));
  const cases = [
    [() => seal(kem, publicKey, 'hello'), TypeError, /plaintext/],
    [() => seal(kem, secretKey, box), RangeError, /publicKey.*1158/],
    [() => seal(kem, publicKey, box, { aad: 'text' }), TypeError, /aad/],
    [() => seal(kem, publicKey, box, utf8('aad')), TypeError, /options/],
    [() => seal(loadKem('sntrup761'), publicKey, box), TypeError, /kem.*await/],
    [() => open(kem, publicKey, box), RangeError, /secretKey.*1763/],
    [() => open(kem, secretKey, box.buffer), TypeError, /box/],
  ] as const;
  for (const [call, type, message] of cases) {
    await expect(call()).rejects.toThrow(type);
    await expect(call()).rejects.toThrow(message);
  }
});
