// A toy Ring-LWE exchange in the style of Lyubashevsky, Peikert and Regev, modulo x^16 + 1.
import type { Teaching } from 'ntru-playground/teach';
import { randomPolynomial } from '../../shared/algebra/random-polynomial.ts';

export const RING_LWE = { ring: 'negacyclic', n: 16, q: 257 } as const;
const { n, q } = RING_LWE;

type Drawn = 'a' | 's' | 'e' | 'bits' | 'r' | 'e1' | 'e2';
export type RingLwe = Record<Drawn | 'b' | 'u' | 'v' | 'd' | 'read', number[]>;

/** Every secret and every error has coefficients in -noise ... noise. */
export function ringLwe(teaching: Teaching, seed: string, noise: number): RingLwe {
  const small = (name: string): number[] => randomPolynomial(seed, name, n, 2 * noise + 1);
  const times = (a: number[], b: number[]): number[] =>
    teaching.multiply({ ...RING_LWE, a, b }).product;
  const plus = (a: number[], b: number[], scale = 1): number[] =>
    teaching.centre({ q, a: teaching.add({ ...RING_LWE, a, b, scale }) });

  const [a, s, r] = [randomPolynomial(seed, 'a', n, q), small('s'), small('r')];
  const [e, e1, e2] = [small('e'), small('e1'), small('e2')];
  const bits = randomPolynomial(seed, 'bits', n, 2);
  const b = plus(times(a, s), e);
  const u = plus(times(a, r), e1);
  const v = plus(plus(times(b, r), e2), bits, q >> 1);
  const d = plus(v, times(u, s), -1);
  const read = d.map((value) => Number(4 * Math.abs(value) > q));
  return { a, s, e, bits, r, e1, e2, b, u, v, d, read };
}
