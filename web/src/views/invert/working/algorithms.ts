// The algorithms that only this view draws.
import type { Inverse, InverseTrace } from 'ntru-playground/teach';
import { degreeBounds, type TraceOf } from '../../../figures/inverse/traces.ts';
import {
  degreeOf,
  inversionWorking,
  outcome,
  readOff,
  shown,
  type Algorithm,
} from '../../../figures/inverse/working/ending.ts';
import { DIVSTEP_RULE, divstepsUpTo } from '../../../figures/inverse/working/gcd.ts';
import { movesUpTo } from '../../../shared/working/moves.ts';
import { polynomial, type Derived, type Working } from '../../../shared/working/working.ts';
import { claimAt, lastWholeStep, type Equation } from '../invariant.ts';
import { jumps } from './jumps.ts';

const tex = String.raw;

type Equations = Record<'f' | 'g', Equation>;

const readState = (trace: InverseTrace, state: string): Derived =>
  readOff(trace, `${state}[0]`, `${state}[1][0]`, `${state}[1][2]`);

function divstep(trace: TraceOf<'divstep'>): Algorithm {
  const { steps, factor } = trace;
  const found = readState(trace, `S_${steps}`);
  // The figure has a step for reading off the inverse, but none for a factor.
  return {
    about: DIVSTEP_RULE,
    count: steps + (factor ? 1 : 2),
    upTo: (step) => [
      ...divstepsUpTo(trace, Math.min(step, steps)),
      ...(step > steps ? [found] : []),
    ],
    finish: factor ? [found] : [],
  };
}

function invariant(trace: TraceOf<'divstep'>, equations?: Equations): Algorithm {
  const [last, d] = [lastWholeStep(trace), degreeOf(trace)];
  function claims(step: number): Derived[] {
    const claim = claimAt(trace, step);
    const { f, g } = degreeBounds(trace, step);
    const turned = Object.entries({ f, g, v: d - 1 - g, r: d - f }).map(([name, degree], row) => ({
      name,
      remark: `Row $${name}$, read forwards from degree ${degree}.`,
      code: `forwards(S_${step}[1][${row}], ${degree})`,
      value: polynomial(shown(claim[name as keyof Equations], trace.prime)),
    }));
    const checks = (['f', 'g'] as const).flatMap((name): Derived[] => {
      const factor = name === 'f' ? 'v' : 'r';
      const { product, holds } = equations![name];
      return [
        {
          name: `${factor}a`,
          symbol: `${factor} a`,
          remark: 'Multiply out, in the ring.',
          code: `modulo(coefficients(Rp(${factor}) * Rp(a)), p)`,
          value: polynomial(shown(product.slice(0, d), trace.prime)),
        },
        {
          name: `${name}_agrees`,
          remark: `Is that $${name}$, in the ring?`,
          formula: `[${name} = ${factor} a]`,
          code: `modulo(coefficients(Rp(${name})), p) == ${factor}a`,
          value: holds,
        },
      ];
    });
    return [...turned, ...checks];
  }
  const rest = {
    name: 'S_end',
    remark: 'Take any steps that remain.',
    code: `divsteps(S_${last}, ${trace.steps - last}, p)`,
  };
  return {
    about: `${DIVSTEP_RULE} Read forwards, $f = va$ and $g = ra$ after every step.`,
    count: last + 1,
    upTo: (step) => [...divstepsUpTo(trace, step), ...(equations ? claims(step) : [])],
    finish:
      last < trace.steps ? [rest, readState(trace, 'S_end')] : [readState(trace, `S_${last}`)],
  };
}

function bitsliced(trace: TraceOf<'bitsliced-divstep'>): Algorithm {
  const length = degreeOf(trace) + 1;
  const bits = (words: ArrayLike<number>): number[][] =>
    [0, 1].map((plane) =>
      Array.from({ length }, (_, i) => (words[2 * (i >> 5) + plane]! >>> (i & 31)) & 1),
    );
  function upTo(step: number): Derived[] {
    const { delta, swapped, f, g, term, sum } = trace.planes[step]!;
    const rows = (
      name: string,
      remark: string,
      code: string,
      words: ArrayLike<number>,
    ): Derived => ({ name, remark, code: `planes(${code}, ${length})`, value: bits(words) });
    return [
      {
        name: 'start',
        remark:
          'Slice the rows $f$, $g$, $v$ and $r$. At first $f$ is $m$ and $g$ is $a$, both backwards.',
        code: '[1, [sliced(row) for row in divstep_start(m, a, p)[1]]]',
      },
      {
        name: 'S',
        remark: `${step > 0 ? `Take the steps before step ${step + 1}, and begin` : 'Begin'} step ${step + 1}, which ${swapped ? 'swaps' : 'does not swap'}.`,
        code: `sliced_swap(sliced_divsteps(start, ${step}))`,
      },
      { name: 'delta', remark: 'The new counter.', code: 'S[0]', value: delta },
      rows('f', 'The bits of $f$: non-zero above, and negative below.', 'S[1][0]', f),
      rows('g', 'The bits of $g$.', 'S[1][1]', g),
      {
        name: 'term',
        symbol: 't',
        remark: 'This multiple of $f$ clears the constant term of $g$.',
        formula: '-f_0 g_0 f',
        code: 'sliced_times(sliced_multiple(S[1][0], S[1][1]), S[1][0])',
      },
      {
        ...rows('t', 'Its bits.', 'term', term),
        notation: tex`A product has $z = z_1 \wedge z_2$ and $s = z \wedge (s_1 \oplus s_2)$.`,
      },
      {
        ...rows(
          'total',
          'The bottom bits are now clear. A shift gives the next $g$.',
          'sliced_plus(S[1][1], term)',
          sum,
        ),
        symbol: 'g + t',
        notation: tex`A sum has $z = (z_1 \oplus z_2) \vee (z_1 \wedge \neg(s_1 \oplus s_2))$ and $s = z \wedge ((s_1 \vee s_2) \oplus (z_1 \wedge z_2))$.`,
      },
    ];
  }
  const end = {
    name: 'rows',
    remark: 'After the last step, turn the bits back into coefficients.',
    code: `[unsliced(row, ${length}) for row in sliced_divsteps(start, ${trace.steps})[1]]`,
  };
  return {
    about:
      'Divsteps modulo 3, with each polynomial as two rows of bits: $z$ for non-zero, and $s$ for negative.',
    count: trace.planes.length,
    upTo,
    finish: [end, readOff(trace, 'delta', 'rows[0]', 'rows[2]')],
  };
}

function itohTsujii(trace: TraceOf<'itoh-tsujii'>): Algorithm {
  const { chain, ring, n } = trace;
  // In the ring of Φ the chain keeps a last coefficient of 0, so that squaring still permutes.
  const inRing = (code: string): string => `coefficients(${code})${ring === 'phi' ? ' + [0]' : ''}`;
  const link = (i: number, remark: string, formula: string, code: string): Derived => ({
    name: `power_${chain[i]!.exponent}`,
    symbol: `P_{${chain[i]!.exponent}}`,
    ...{ remark, formula, code: inRing(code), value: polynomial(chain[i]!.power) },
  });
  const moves = chain.map(({ exponent: k, stride, moved }, i) => {
    const added = (chain[i + 1]?.exponent ?? k + 1) - k;
    const squared = {
      name: `moved_${k}`,
      symbol: `Q_{${k}}`,
      remark: tex`Squaring only moves terms: here $x^i$ goes to $x^{${stride} i \bmod ${n}}$.`,
      formula: `P_{${k}}^{2^{${added}}}`,
      code: `squarings(power_${k}, ${added})`,
      value: polynomial(moved),
    };
    const product = `Rp(moved_${k}) * Rp(power_${added})`;
    return [
      ...(i === 0 ? [link(0, 'The chain starts at 1.', 'a', 'Rp(a)')] : []),
      squared,
      ...(i + 1 < chain.length
        ? [link(i + 1, `The next link is $${k} + ${added}$.`, `Q_{${k}} P_{${added}}`, product)]
        : []),
    ];
  });
  const last = chain.at(-1)!.exponent;
  const byDivsteps = {
    name: 'S',
    remark: 'That power is no inverse. Divsteps find the reason.',
    code: `divsteps(divstep_start(m, a, p), ${2 * degreeOf(trace) - 1}, p)`,
  };
  const inverse = {
    remark: 'The last square is the inverse modulo 2.',
    formula: `Q_{${last}}`,
    code: `coefficients(Rp(moved_${last}))`,
  };
  return {
    about:
      'Write $P_k$ for $a^{2^k - 1}$ modulo 2. Then $P_{j+k} = P_j^{2^k} P_k$, so an addition chain reaches the inverse.',
    count: chain.length,
    upTo: (step) => movesUpTo(moves, step, n),
    finish: trace.factor ? [byDivsteps, readState(trace, 'S')] : [outcome(trace, inverse, inverse)],
  };
}

function algorithmOf(trace: InverseTrace): Algorithm {
  switch (trace.algorithm) {
    case 'divstep':
      return divstep(trace);
    case 'jump-divstep':
      return jumps(trace);
    case 'bitsliced-divstep':
      return bitsliced(trace);
    case 'itoh-tsujii':
      return itohTsujii(trace);
    case 'euclid':
      throw new TypeError('Euclid’s algorithm is worked by raceWorking.');
  }
}

export const inverseWorking = (inverse: Inverse, title: string, position: number): Working =>
  inversionWorking(inverse, title, algorithmOf(inverse.trace), position);

/** `check` multiplies out the claim of a step, as the figure does. */
export async function invariantWorking(
  inverse: Inverse,
  title: string,
  position: number,
  check: (claim: ReturnType<typeof claimAt>) => Promise<Equations>,
): Promise<Working> {
  const trace = inverse.trace as TraceOf<'divstep'>;
  const equations =
    position > lastWholeStep(trace) ? undefined : await check(claimAt(trace, position));
  return inversionWorking(inverse, title, invariant(trace, equations), position);
}
