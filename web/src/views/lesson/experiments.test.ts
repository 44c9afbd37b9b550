import { loadTeaching } from 'ntru-playground/teach';
import { expect, test } from 'vitest';
import { chosenCiphertextAttack } from './chosen-ciphertext.ts';
import { ringLwe } from './ring-lwe.ts';

const teaching = await loadTeaching();
const seeds = Array.from({ length: 20 }, (_, i) => String(i + 1));

test.each(seeds)(
  'seed %s: the textbook key falls, and the KEM’s answers do not depend on f',
  (seed) => {
    const { f, queries, message, stolen } = chosenCiphertextAttack(teaching, seed);
    const rotations = f.flatMap((_, k) =>
      [1, -1].map((sign) => f.map((_, i) => sign * f[(i + k) % f.length] + 0)),
    );
    expect(rotations).toContainEqual(queries.at(-1).guess);
    expect(stolen).toEqual(message);
    for (const { kemAnswer, otherKemAnswer } of queries) expect(kemAnswer).toEqual(otherKemAnswer);
  },
);

test('Ring-LWE carries its bits with little noise, and loses some with much', () => {
  for (const seed of seeds) {
    const { bits, read } = ringLwe(teaching, seed, 1);
    expect(read).toEqual(bits);
  }
  const { bits, read } = ringLwe(teaching, '1', 8);
  expect(read).not.toEqual(bits);
});
