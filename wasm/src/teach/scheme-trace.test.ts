import { createHash } from 'node:crypto';
import { loadKem, parameterSets } from 'ntru-playground';
import { loadTeaching, toySets } from 'ntru-playground/teach';
import { describe, expect, test } from 'vitest';

const teaching = await loadTeaching();
const residues = (values, q) => Array.from(values, (value: number) => ((value % q) + q) % q);
const entriesOf = (exchange) =>
  ['keygen', 'encapsulate', 'decapsulate'].flatMap((operation) => exchange[operation].entries);
const failedChecks = ({ entries }) =>
  entries.filter(({ kind, value }) => kind === 'check' && !value[0]).map(({ variant }) => variant);

test.each(parameterSets)('$name: the trace has the bytes of the SIMD module', async ({ name }) => {
  const kem = await loadKem(name, { backend: 'simd' });
  const { keygen, encapsulate, decapsulate } = teaching.exchange({ set: name, seed: 'same' });
  expect(keygen).toMatchObject(kem.keygen({ random: teaching.seededRandom('same', 'keygen') }));
  const random = teaching.seededRandom('same', 'encapsulate');
  expect(encapsulate).toMatchObject(kem.encapsulate(keygen.publicKey, { random }));
  expect(decapsulate).toMatchObject({ valid: true, sharedSecret: encapsulate.sharedSecret });
});

test.each([...toySets.map((set) => set.name), 'ntruhps2048509', 'sntrup653'])(
  '%s: the readable algorithms repeat every product and inverse',
  (set) => {
    const entries = entriesOf(teaching.exchange({ set, seed: 'open' })).filter(({ ring }) => ring);
    expect(entries.length).toBeGreaterThan(4);
    for (const { kind, ring, n, modulus: q, operands, value } of entries) {
      const [a, b] = operands.map((operand) => operand.value);
      const result =
        kind === 'product'
          ? teaching.multiply({ ring, n, q, a, b, algorithm: 'toom4' }).product
          : teaching.invert({ ring, n, q, a, algorithm: 'divstep' }).inverse;
      expect(result ?? []).toEqual(residues(value, q));
    }
  },
);

describe.each(toySets)('$name', ({ name: set, lengths }) => {
  test('agrees on a secret for 300 seeds', () => {
    for (let seed = 0; seed < 300; seed++) {
      const { encapsulate, decapsulate } = teaching.exchange({ set, seed: String(seed) });
      expect(decapsulate.sharedSecret).toEqual(encapsulate.sharedSecret);
    }
  });

  test('no flipped bit leaves the secret unchanged', () => {
    for (let flip = 0; flip < 8 * lengths.ciphertext; flip++) {
      const { encapsulate, decapsulate } = teaching.exchange({ set, seed: 'wire', flip });
      if (set !== 'toyhrss29') expect(decapsulate.valid).toBe(false);
      expect(decapsulate.sharedSecret).not.toEqual(encapsulate.sharedSecret);
    }
  });
});

test('names the check that a flipped bit fails', () => {
  const failed = (set, flip) =>
    failedChecks(teaching.exchange({ set, seed: 'x', flip }).decapsulate);
  expect(failed('ntruhps2048509', 8 * 699 - 1)).toEqual(['spare-bits']);
  expect(failed('sntrup761', 8 * 1039 - 1)).toEqual(['confirmation']);
  expect(failed('sntrup4591761', 0)).toEqual(['confirmation']);
});

test('in HRSS, a flip can give a valid ciphertext of another message', () => {
  // Adding 1 to coefficient n - 2 adds (1 - x) x^(n-2), a change that Lift could have made.
  const exchanges = ['a', 'b', 'c', 'd'].map((seed) =>
    teaching.exchange({ set: 'ntruhrss701', seed, flip: 13 * 699 }),
  );
  const { encapsulate, decapsulate } = exchanges.find((exchange) => exchange.decapsulate.valid);
  expect(decapsulate.sharedSecret).not.toEqual(encapsulate.sharedSecret);
});

test('shows a rejected g, then the retry', () => {
  const traces = Array.from({ length: 60 }, (_, i) =>
    teaching.keygen({ set: 'toysntrup7', seed: `${i}` }),
  );
  const inverses = traces.map(({ entries }) =>
    entries.filter(({ variant }) => variant === 'R3').map(({ value }) => value.length),
  );
  expect(inverses).toContainEqual([0, 7]);
});

test.each(['toyhps29', 'toysntrup7', 'ntrulpr653'])(
  '%s: the layers listed sort the words',
  (set) => {
    const sorts = teaching.keygen({ set, seed: 's' }).entries.flatMap(({ sort }) => sort ?? []);
    expect(sorts).toHaveLength(1);
    const words = sorts[0].start.slice();
    for (const layer of sorts[0].layers) {
      for (const i of layer.lower) {
        const j = i + layer.distance;
        if (words[i] > words[j]) [words[i], words[j]] = [words[j], words[i]];
      }
      expect(layer.words).toEqual(words);
    }
    expect(words).toEqual(sorts[0].start.toSorted());
  },
);

test.each(['toysntrup7', 'toyntrulpr11', 'sntrup761'])(
  '%s: the radix passes fill the encoding',
  (set) => {
    const encodings = entriesOf(teaching.exchange({ set, seed: 'r' })).filter(({ radix }) => radix);
    expect(encodings).toHaveLength(3);
    for (const { radix, value } of encodings) {
      expect(radix.at(-1).offset + radix.at(-1).lastBytes).toBe(value.length);
    }
  },
);

test('a seed expands as SHAKE256(operation, request, seed), which stored links rely on', () => {
  const random = teaching.seededRandom('größe', 'encapsulate');
  for (const [request, length] of [
    [0, 32],
    [1, 136],
    [2, 3044],
  ]) {
    const shake = createHash('shake256', { outputLength: length });
    const expected = shake.update(Uint8Array.of(1, request)).update('größe').digest();
    expect(random(length)).toEqual(new Uint8Array(expected));
  }
});

test('names a bad argument', () => {
  expect(() => teaching.keygen({ set: 'kyber', seed: '' })).toThrow(/set must be one of/);
  expect(() => teaching.keygen({ set: 'toyhps29', seed: 1 })).toThrow(TypeError);
  expect(() => teaching.keygen({ set: 'toyhps29', seed: 'x'.repeat(257) })).toThrow(/256 bytes/);
  expect(() => teaching.exchange({ set: 'toyhps29', seed: '', flip: 1e6 })).toThrow(/flip/);
});
