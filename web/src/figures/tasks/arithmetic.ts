// The sums and products that a task's lines are made of, all done by the teaching library.
import { teachingLimits, type Teaching } from 'ntru-playground/teach';

export interface Ring {
  /** Products wrap round at x^n. Without it, they are plain products. */
  n?: number;
  /** Without it, coefficients are integers. */
  modulus?: number;
  /** What x^n is taken for: 1, unless a slip is being imitated. */
  wrapsTo?: 1 | 0 | -1;
  halfQ?: 'positive' | 'negative';
}

export interface Arithmetic {
  sum(...terms: [scale: number, polynomial: number[]][]): number[];
  times(a: number[], b: number[]): number[];
  inverse(a: number[]): number[] | null;
  centre(a: number[]): number[];
}

/** More coefficients than any plain product of a task has. */
const PLAIN_LENGTH = 16;

/** Results are in 0 … modulus − 1. Integers are exact up to ±2^19. */
export function arithmetic(teaching: Teaching, spec: Ring): Arithmetic {
  const { n = PLAIN_LENGTH, modulus, wrapsTo = 1, halfQ } = spec;
  const q = modulus ?? teachingLimits.q;
  const ring = { ring: 'cyclic', n, q } as const;
  const centre = (a: number[]): number[] => teaching.centre({ q, a, halfQ });
  const result = (a: number[]): number[] => (modulus ? a : centre(a));

  const sum: Arithmetic['sum'] = (...terms) => {
    let a: number[] = [];
    for (const [scale, b] of terms) {
      // An operand may be a student's line in which x^n was left standing.
      for (let i = 0; i < b.length; i += n) {
        a = teaching.add({ ...ring, a, b: b.slice(i, i + n), scale });
      }
    }
    return result(a);
  };

  return {
    sum,
    centre,
    times(left, right) {
      const [a, b] = [sum([1, left]), sum([1, right])];
      const room = wrapsTo === 0 ? Math.min(2 * n, teachingLimits.n) : n;
      const { product } = teaching.multiply({
        ...{ ring: wrapsTo === -1 ? 'negacyclic' : 'cyclic', n: room, q },
        ...{ a, b, algorithm: 'karatsuba' },
      });
      return result(product.slice(0, n));
    },
    inverse: (a) => teaching.invert({ ...ring, a, steps: false }).inverse,
  };
}

/** x^power times a. */
export const raised = (a: number[], power: number): number[] => [...Array(power).fill(0), ...a];
