// What the workings of all inversions share: the givens, and the steps after the algorithm's own.
import type { Inverse, InverseTrace, Ring } from 'ntru-playground/teach';
import { modulusTex } from '../../../shared/algebra/notation.ts';
import { shownResidue } from '../../../shared/algebra/row.ts';
import {
  given,
  polynomial,
  type Derived,
  type Given,
  type Working,
} from '../../../shared/working/working.ts';

const tex = String.raw;

export interface Algorithm {
  about: string;
  /** How many steps its figure has before the ending. */
  count: number;
  upTo: (position: number) => Derived[];
  /** After the last of those: the steps to `b_0`, the inverse modulo p, or else to `factor`. */
  finish: Derived[];
}

export const degreeOf = ({ ring, n }: Ring): number => (ring === 'phi' ? n - 1 : n);

export const shown = (row: ArrayLike<number>, modulus: number): number[] =>
  Array.from(row, (value) => shownResidue(value, modulus));

export function givensOf(input: Ring & { a: number[] }, prime: number): Given[] {
  return [
    given('a', polynomial(input.a), 'The polynomial to invert.'),
    given(
      'p',
      prime,
      prime === input.q ? 'The prime.' : `The prime of which ${input.q} is a power.`,
    ),
  ];
}

export function modulusStep(ring: Ring): Derived {
  const low = { cyclic: '[-1]', negacyclic: '[1]', prime: '[-1, -1]' };
  return {
    name: 'm',
    remark: 'The polynomial of the ring.',
    formula: modulusTex(ring),
    code: ring.ring === 'phi' ? '[1] * len(a)' : `padded(${low[ring.ring]}, len(a)) + [1]`,
  };
}

/** The one of the two outcomes that the trace has. */
export function outcome(
  trace: InverseTrace,
  inverse: Pick<Derived, 'formula' | 'code' | 'remark'>,
  factor: Pick<Derived, 'formula' | 'code'>,
): Derived {
  if (trace.factor) {
    const remark = 'This divides both $a$ and $m$ modulo $p$, so $a$ has no inverse.';
    return { ...factor, name: 'factor', remark, value: polynomial(trace.factor) };
  }
  const value = polynomial(trace.lifts[0]!.inverse.slice(0, degreeOf(trace)));
  return { ...inverse, name: 'b_0', value };
}

/** The outcome, from code for the last δ and the last rows f and v. */
export const readOff = (trace: InverseTrace, delta: string, f: string, v: string): Derived =>
  outcome(
    trace,
    {
      remark:
        'At the end $f$ is a constant. Write $v$ forwards and divide, to invert $a$ modulo $p$.',
      formula: tex`x^{${degreeOf(trace) - 1}} v(1/x) / f_0`,
      code: `divided(${v}[${degreeOf(trace) - 1}::-1], ${f}[0], p)`,
    },
    {
      formula: tex`x^{\delta/2} f(1/x) / f_0`,
      code: `divided(${f}[${delta} // 2::-1], ${f}[0], p)`,
    },
  );

function liftSteps(trace: InverseTrace, last: number): Derived[] {
  const { lifts, q } = trace;
  return lifts.slice(0, last + 1).flatMap(({ modulus, inverse, check }, k) => {
    const lifted = {
      name: `b_${k}`,
      remark: `Newton’s step makes the inverse right modulo ${modulus}.`,
      formula: tex`b_${k - 1} (2 - a b_${k - 1}) \bmod ${modulus}`,
      code: `[c % ${modulus} for c in coefficients(Rq(b_${k - 1}) * (Rq([2]) - Rq(e_${k - 1})))]`,
      value: polynomial(inverse.slice(0, degreeOf(trace))),
    };
    const checked = {
      name: `e_${k}`,
      remark: `Multiply back. The result is 1 modulo ${modulus}.`,
      formula: tex`a b_${k} \bmod ${q}`,
      code: `coefficients(Rq(a) * Rq(b_${k}))`,
      value: polynomial(check.slice(0, degreeOf(trace))),
    };
    return k === 0 ? [checked] : [lifted, checked];
  });
}

/** A position past the algorithm's own steps lies in Newton lifting, or at the result. */
export function inversionWorking(
  { trace }: Inverse,
  title: string,
  { about, count, upTo, finish }: Algorithm,
  position: number,
): Working {
  const { ring, n, q, prime } = trace;
  const steps =
    position < count
      ? upTo(position)
      : [...upTo(count - 1), ...finish, ...liftSteps(trace, position - count)];
  return {
    title,
    about,
    rings: { Rp: { ring, n, q: prime }, Rq: { ring, n, q } },
    givens: givensOf(trace, prime),
    steps: [modulusStep(trace), ...steps],
  };
}
