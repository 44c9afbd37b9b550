// The same encryption, c = r·h + m, in each of three rings. The ring arithmetic is the teaching module's.
import type { Teaching } from 'ntru-playground/teach';
import { seededStream, uniformTernary, words } from '../../shared/algebra/sampling.ts';
import type { Modules } from '../../shared/lab/modules.ts';
import type { RingSizes } from './address.ts';
import { evaluate, rings, rootsOf, type Ring } from './evaluation.ts';

const CIPHERTEXTS = 40;
/** So many of them go to the page, for its working. */
const EXAMPLES = 3;

export interface FactoredRing {
  ring: Ring;
  n: number;
  /** Of the modulus's irreducible factors, smallest first. */
  degrees: number[];
  roots: number[];
}

export interface Experiment extends FactoredRing {
  h: number[];
  sent: Record<'m' | 'r' | 'c', number[]>[];
}

export interface EvaluatedRing extends FactoredRing {
  h: number[];
  /** The ciphertexts of the first few dots. */
  examples: Experiment['sent'];
  /** For each ciphertext, m(t) and c(t) − r(t)·h(t), centred modulo q. */
  dots: [message: number, reading: number][];
}

export function runExperiments(
  { lab, teaching }: Modules,
  sizes: RingSizes,
  seed: string,
): Experiment[] {
  const { q } = sizes;
  return rings.map((ring) => {
    const n = ring === 'negacyclic' ? sizes.nPlus : sizes.n;
    const degrees = lab.factorDegrees({ ring, n, q });
    const random = seededStream(seed, 'evaluation');
    const h = words(random, n).map((word) => word % q);
    const sent = Array.from({ length: CIPHERTEXTS }, () => {
      const [m, r] = [uniformTernary(random, n), balanced(words(random, n))];
      const { product } = teaching.multiply({ ring, n, q, a: r, b: h });
      return { m, r, c: teaching.add({ ring, n, q, a: product, b: m }) };
    });
    return { ring, n, degrees, roots: rootsOf(ring, n, q), h, sent };
  });
}

/** As many +1s as −1s, as in the textbook. Random `keys` give their places. */
function balanced(keys: number[]): number[] {
  const third = Math.max(1, Math.floor(keys.length / 3));
  const places = [...keys.keys()].sort((i, j) => keys[i]! - keys[j]!);
  return places.map((place) => (place < third ? 1 : place < 2 * third ? -1 : 0));
}

export function evaluateAt(
  teaching: Teaching,
  { h, sent, ...factored }: Experiment,
  t: number,
  q: number,
): EvaluatedRing {
  const at = (a: number[]): number => evaluate(a, t, q);
  const dots = sent.map(({ m, r, c }): [number, number] => {
    const [message, reading] = teaching.centre({ q, a: [at(m), at(c) - at(r) * at(h)] });
    return [message!, reading!];
  });
  return { ...factored, h, examples: sent.slice(0, EXAMPLES), dots };
}
