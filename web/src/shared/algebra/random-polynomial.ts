import { seededStream, words } from '../sampling.ts';

const seededWords = (seed: string, name: string, count: number): number[] =>
  words(seededStream(seed, name), count);

/** Coefficients spread over the centred residues of `modulus`. Each `name` has its own stream. */
export function randomPolynomial(seed: string, name: string, n: number, modulus: number): number[] {
  return seededWords(seed, name, n).map((word) => (word % modulus) - ((modulus - 1) >> 1));
}

/** `weight` coefficients, alternately +1 and −1, in random places. */
export function sparsePolynomial(seed: string, name: string, n: number, weight: number): number[] {
  return seededWords(seed, name, n)
    .map((key, i) => ({ key, value: i < weight ? 1 - 2 * (i & 1) : 0 }))
    .sort((a, b) => a.key - b.key)
    .map(({ value }) => value);
}
