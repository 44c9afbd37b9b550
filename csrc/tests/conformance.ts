// What every back end must do, whatever runs it.
import { DecapsulationError, parameterSets } from 'ntru-playground';
import type { Kem, KeyPair, ParameterSet, RandomSource, SetName } from 'ntru-playground';
import { beforeAll, describe, expect, test } from 'vitest';
import {
  answerDigest,
  expectedDigest,
  firstSeed,
  generatorFor,
  nistGenerator,
} from './known-answers.ts';
import { rejectionKeyRange, rejectionSecret } from './rejection.ts';
import { hasVectors, readVectors, type Calls } from './vectors.ts';

type Method = 'keygen' | 'keygenBatch' | 'encapsulate' | 'decapsulate';
export type TestedKem = {
  [Name in Method]: (
    ...args: Parameters<Kem[Name]>
  ) => ReturnType<Kem[Name]> | Promise<ReturnType<Kem[Name]>>;
};

/** Without batches, which do not fit a microcontroller. */
export type SingleKem = Omit<TestedKem, 'keygenBatch'>;

const hex = (bytes: Uint8Array | null): string | null =>
  bytes && Buffer.from(bytes).toString('hex');
const bytes = (text: string): Uint8Array => new Uint8Array(Buffer.from(text, 'hex'));
const seeded = (seed: number): RandomSource => nistGenerator(new Uint8Array(48).fill(seed));

/** The secret in hex, or null for a reported failure. */
export async function outcome(
  kem: SingleKem,
  ciphertext: Uint8Array,
  secretKey: Uint8Array,
): Promise<string | null> {
  try {
    return hex(await kem.decapsulate(ciphertext, secretKey));
  } catch (error) {
    if (error instanceof DecapsulationError) return null;
    throw error;
  }
}

function recording(random: RandomSource, lengths: number[]): RandomSource {
  return (length) => (lengths.push(length), random(length));
}

/** The lengths that we request. We ask for the 2017 scheme's p words at once. */
function requests(set: ParameterSet, calls: Calls): number[] {
  return calls.flatMap(([length, repeats]) =>
    length === 4
      ? Array<number>(repeats / set.n).fill(4 * set.n)
      : Array<number>(repeats).fill(length),
  );
}

function fromStream(stream: Uint8Array): RandomSource {
  let used = 0;
  return (length) => stream.slice(used, (used += length));
}

/** Words from which the sampler makes g = 0, and that do not look stuck. */
function zeroPolynomialWords(length: number): Uint8Array {
  return new Uint8Array(Uint32Array.from({ length: length / 4 }, (_, i) => 2 ** 29 + i).buffer);
}

async function expectWorkingKeys(kem: TestedKem, pairs: KeyPair[]): Promise<void> {
  expect(new Set(pairs.map((pair) => hex(pair.publicKey))).size).toBe(pairs.length);
  for (const { publicKey, secretKey } of pairs) {
    const { ciphertext, sharedSecret } = await kem.encapsulate(publicKey, { random: seeded(3) });
    expect(await outcome(kem, ciphertext, secretKey)).toBe(hex(sharedSecret));
  }
}

export function testKnownAnswers(set: ParameterSet, kem: () => SingleKem): void {
  test('reproduces the known answer', async () => {
    const random = generatorFor(set.name, firstSeed);
    const { publicKey: pk, secretKey: sk } = await kem().keygen({ random });
    const { ciphertext: ct, sharedSecret: ss } = await kem().encapsulate(pk, { random });
    expect(answerDigest({ pk, sk, ct, ss })).toBe(expectedDigest(set.name));
    expect(await outcome(kem(), ct, sk)).toBe(hex(ss));
  });

  test.skipIf(!hasVectors)('passes every further vector', async () => {
    const vectors = readVectors(set.name);
    for (const { seed, keygenCalls, encapsCalls, pk, sk, ct, ss } of vectors.kat) {
      const lengths: number[] = [];
      const random = recording(generatorFor(set.name, bytes(seed)), lengths);
      const { publicKey, secretKey } = await kem().keygen({ random });
      const { ciphertext, sharedSecret } = await kem().encapsulate(publicKey, { random });
      expect([publicKey, secretKey, ciphertext, sharedSecret].map(hex)).toEqual([pk, sk, ct, ss]);
      expect(lengths).toEqual(requests(set, [...keygenCalls, ...encapsCalls]));
      expect(await outcome(kem(), ciphertext, secretKey)).toBe(ss);
    }
    for (const { description, keyCount, rejected, ct, ss } of vectors.rejection) {
      const expected = rejected && set.name === 'sntrup4591761' ? null : ss;
      expect(await outcome(kem(), bytes(ct), bytes(vectors.kat[keyCount]!.sk)), description).toBe(
        expected,
      );
    }
    for (const { description, seed, keygenRandom, keygenCalls, pk, sk } of vectors.keygenRetry) {
      const lengths: number[] = [];
      const source = seed ? generatorFor(set.name, bytes(seed)) : fromStream(bytes(keygenRandom!));
      const { publicKey, secretKey } = await kem().keygen({ random: recording(source, lengths) });
      expect([publicKey, secretKey].map(hex), description).toEqual([pk, sk]);
      expect(lengths).toEqual(requests(set, keygenCalls));
    }
    for (const { description, seed, pk, ct, ss } of vectors.nonCanonicalPublicKey) {
      const random = generatorFor(set.name, bytes(seed));
      const { ciphertext, sharedSecret } = await kem().encapsulate(bytes(pk), { random });
      expect([ciphertext, sharedSecret].map(hex), description).toEqual([ct, ss]);
    }
  });
}

export function testRejection(set: ParameterSet, kem: () => SingleKem, stride: number): void {
  let secretKey: Uint8Array, ciphertext: Uint8Array, sharedSecret: Uint8Array;
  beforeAll(async () => {
    const pair = await kem().keygen({ random: seeded(1) });
    ({ ciphertext, sharedSecret } = await kem().encapsulate(pair.publicKey, { random: seeded(2) }));
    secretKey = pair.secretKey;
  });

  async function expectRejected(index: number, mask: number, key = secretKey): Promise<void> {
    const damaged = ciphertext.with(index, ciphertext.at(index)! ^ mask);
    expect(await outcome(kem(), damaged, key), `byte ${index}`).toBe(
      hex(rejectionSecret(set, damaged, key)),
    );
  }

  test('gives the exact rejection secret for a flipped bit anywhere', async () => {
    for (let i = ciphertext.length - 1; i >= 0; i -= stride) await expectRejected(i, 1 << (i % 8));
  });

  if (set.name === 'ntruhps2048509') {
    test('rejects every value of the spare bits', async () => {
      for (let spare = 1; spare < 16; spare++) await expectRejected(-1, spare << 4);
    });
  }

  if (set.name !== 'sntrup4591761') {
    test('uses the rejection key for invalid ciphertexts alone', async () => {
      const otherKey = secretKey.slice().fill(7, ...rejectionKeyRange(set));
      expect(await outcome(kem(), ciphertext, otherKey)).toBe(hex(sharedSecret));
      await expectRejected(0, 1, otherKey);
    });
  }
}

function testKeyGeneration(set: ParameterSet, kem: () => TestedKem): void {
  test('makes working keys in a batch', async () => {
    const count = set.n === 761 || set.n === 509 ? 34 : 3;
    const pairs = await kem().keygenBatch(count, { random: seeded(4) });
    expect(pairs).toHaveLength(count);
    await expectWorkingKeys(kem(), pairs);
  });

  if (set.family === 'streamlined-ntru-prime') {
    test('replaces a g with no inverse inside a batch', async () => {
      const source = seeded(5);
      let calls = 0;
      // Requests alternate g and f, so these are the first, third and fifth g.
      const random: RandomSource = (length) =>
        [0, 4, 8].includes(calls++) ? zeroPolynomialWords(length) : source(length);
      await expectWorkingKeys(kem(), await kem().keygenBatch(5, { random }));
    });

    test('gives up on a source whose g never has an inverse', async () => {
      await expect(async () => kem().keygen({ random: zeroPolynomialWords })).rejects.toThrow(
        /stuck/,
      );
    });
  } else if (set.family !== 'ntru-lprime') {
    test('refuses a source that gives f = 0', async () => {
      const random: RandomSource = (length) => Uint8Array.from({ length }, (_, i) => 3 * (i % 80));
      await expect(async () => kem().keygen({ random })).rejects.toThrow(/stuck/);
    });
  }

  test('refuses a failing or constant source, and then works', async () => {
    const failing: RandomSource = () => {
      throw new Error('no entropy');
    };
    const { publicKey } = await kem().keygen({ random: seeded(6) });
    for (const [random, message] of [
      [failing, /no entropy/],
      [(length: number) => new Uint8Array(length), /stuck/],
      [(length: number) => new Uint8Array(length).fill(255), /stuck/],
    ] as const) {
      await expect(async () => kem().keygen({ random })).rejects.toThrow(message);
      await expect(async () => kem().keygenBatch(2, { random })).rejects.toThrow(message);
      await expect(async () => kem().encapsulate(publicKey, { random })).rejects.toThrow(message);
    }
    await expectWorkingKeys(kem(), [await kem().keygen()]);
  });
}

/** `stride(set)` is the distance between the ciphertext bytes that are damaged in turn. */
export function describeConformance(
  load: (name: SetName) => TestedKem | Promise<TestedKem>,
  stride: (name: SetName) => number = () => 1,
): void {
  describe.each(parameterSets)('$name', (set) => {
    let kem: TestedKem;
    beforeAll(async () => void (kem = await load(set.name)));

    testKnownAnswers(set, () => kem);
    testRejection(set, () => kem, stride(set.name));
    testKeyGeneration(set, () => kem);
  });
}

export const onePerScheme = [
  'ntruhps2048509',
  'ntruhrss701',
  'sntrup653',
  'ntrulpr653',
  'sntrup4591761',
];

/** For slow back ends: every byte for the smallest set of each scheme, and a sample for the rest. */
export const everyByteOfEachScheme = (name: SetName): number =>
  onePerScheme.includes(name) ? 1 : 61;
