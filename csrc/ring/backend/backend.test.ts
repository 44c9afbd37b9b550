import { parameterSets } from 'ntru-playground';
import { afterAll, beforeAll, expect, test } from 'vitest';
import {
  answerDigest,
  expectedDigest,
  firstSeed,
  generatorFor,
} from '../../tests/known-answers.ts';
import { sanitized, startServer } from '../../tests/native.ts';

let server;
beforeAll(() => {
  server = startServer({ backend: 'ring', variant: 'test-ring', flags: sanitized });
});
afterAll(() => server.close());

test.each(parameterSets)(
  'the algorithms on show give the known answer of $name',
  async ({ name }) => {
    const kem = server.load(name);
    const random = generatorFor(name, firstSeed);
    const { publicKey: pk, secretKey: sk } = await kem.keygen({ random });
    const { ciphertext: ct, sharedSecret: ss } = await kem.encapsulate(pk, { random });
    expect(answerDigest({ pk, sk, ct, ss })).toBe(expectedDigest(name));
    expect(await kem.decapsulate(ct, sk)).toEqual(ss);
  },
);
