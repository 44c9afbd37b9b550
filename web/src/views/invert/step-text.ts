// The sentence for each step. Every number in one comes from the trace.
import type { InverseTrace, Ring } from 'ntru-playground/teach';
import {
  modulusTex,
  plural,
  polynomialTex,
  powerTex,
  sumTex,
} from '../../shared/algebra/notation.ts';
import { formatSigned } from '../../shared/format.ts';

const tex = String.raw;

export const title = (name: string, ring: Ring): string =>
  `${name}: $1/a$ modulo $${modulusTex(ring)}$ and $q = ${ring.q}$`;

/** Every step has the same formulas in the same places, so scrubbing typesets nothing anew. */
// These sentences change on every frame of a drag, where typeset formulas would cost a quarter of it.
function decision(delta: number, swapped: boolean): string {
  const [state, action] = swapped
    ? ['positive and the constant term of *g* is not zero', 'swap']
    : [
        delta > 0
          ? 'positive but the constant term of *g* is zero'
          : 'not positive, whatever *g* is',
        'no swap',
      ];
  return tex`*δ* = ${formatSigned(delta)} is ${state}, so: **${action}**.`;
}

export const divstep = {
  start: ({ prime, steps }: InverseTrace): string =>
    tex`Modulo ${prime}, $f$ starts as the ring's modulus and $g$ as $a$, both written backwards, with $v = 0$, $r = 1$ and $\delta = 1$. Each of the ${plural(steps, 'step')} clears the constant term of $g$ and divides by $x$, so $f$ and $g$ together lose a coefficient. The counter $\delta$ tracks the difference of their lengths.`,
  step: (before: number, after: number, swapped: boolean, f0: number, g0: number): string =>
    tex`${decision(before, swapped)} Now *f*₀ = ${formatSigned(f0)} and *g*₀ = ${formatSigned(g0)}. Eliminate: *g* becomes (*f*₀ *g* − *g*₀ *f*)/*x*${g0 === 0 ? ', which has nothing to cancel but costs the same' : ''}. The pair *v*, *r* follows suit, and *δ* becomes ${formatSigned(after)}.`,
  finish: (scale: number): string =>
    tex`$\delta = 0$, so $f$ is down to a constant $f_0$: the polynomials had no common factor. Write $v$ forwards again and multiply by $1/f_0 = ${scale}$ to get the inverse.`,
};

export const euclid = {
  start: tex`Both start from the ring's modulus and $a$. Euclid cancels the top of $g$; divstep works on the polynomials written backwards, and cancels the bottom.`,
  step: (swapped: boolean, multiple: number, shift: number): string =>
    tex`Euclid ${swapped ? 'finds $g$ shorter than $f$, swaps them, and ' : ''}subtracts $${sumTex([multiple], () => `${shift ? powerTex(shift) : ''} f`)}$ from $g$ to cancel its leading term, and the same multiple of $v$ from $r$. Divstep takes a step too.`,
  done: (steps: number, total: number): string =>
    `Euclid has stopped, after ${plural(steps, 'step')}. Divstep goes on to ${total.toLocaleString('en-US')}, as it does for every input.`,
};

export const jump = {
  enter: (steps: number, first: number, delta: number): string =>
    tex`To take ${plural(steps, 'step')} from step ${first}, where $\delta = ${delta}$, only the low ${plural(steps, 'coefficient')} of $f$ and $g$ are needed: higher ones cannot reach the bottom in time. Split the jump into two halves.`,
  leaf: (steps: number, delta: number): string =>
    tex`This jump is short, so take its ${plural(steps, 'divstep')} one by one on the low ${plural(steps, 'coefficient')}, and record their effect in the matrix $M$. That leaves $\delta = ${delta}$.`,
  join: (steps: number, isRoot: boolean): string =>
    tex`Both halves are done. The product of their matrices, second times first, is the matrix $M$ of all ${plural(steps, 'step')}.` +
    (isRoot ? tex` Its top right entry is $x v$, from which the inverse is read.` : ''),
};

export const bitsliced = (before: number, swapped: boolean): string =>
  tex`${decision(before, swapped)} Spread $c = -f_0 g_0$ over a word, and form $c f$ and $g + c f$ with logical operations on the rows $z$ (non-zero) and $s$ (negative). The bottom bits are now clear, so a shift gives the next $g$.`;

export const chain = {
  link: (from: number, added: number, stride: number, n: number): string =>
    tex`$${from} + ${added} = ${from + added}$. Applying ${plural(added, 'squaring')} to $b_{${from}}$ only moves $x^i$ to $x^{${stride} i \bmod ${n}}$. One product with $b_{${added}}$ then gives $b_{${from + added}} = a^{2^{${from + added}} - 1}$.`,
  finish: (last: number): string =>
    tex`The chain has reached ${last}. One more squaring gives $a^{2^{${last + 1}} - 2}$, which is the inverse modulo 2 if there is one.`,
};

export const lift = {
  start: (prime: number, q: number): string =>
    tex`So far $b$ inverts $a$ only modulo ${prime}. Modulo ${q}, the product $ab$ is $1 - e$, where the error $e$ is a multiple of ${prime}. The bottom row is what matters so far.`,
  step: (from: number, to: number): string =>
    tex`Newton's step $b \gets b\,(2 - ab)$ turns $ab = 1 - e$ into $1 - e^2$. The error was a multiple of ${from}, so its square vanishes modulo ${to}.`,
};

export const result = ({ q }: Ring): string =>
  tex`This is the inverse. Multiplying it by $a$ in the ring, modulo ${q}, gives exactly 1.`;

export function noInverse(ring: Ring, factor: number[], prime: number): string {
  const lifted =
    prime === ring.q ? '' : ` An inverse modulo ${ring.q} would be one modulo ${prime} too.`;
  return tex`**There is no inverse.** Modulo ${prime}, the factor $${polynomialTex(factor)}$ divides both $a$ and the ring's modulus, so it divides every multiple of $a$, and none can be 1.${lifted}`;
}

export const batch = {
  multiply: (k: number): string =>
    tex`Keep a running product: $p_${k} = p_${k - 1} a_${k}$${k === 2 ? ', where $p_1 = a_1$' : ''}.`,
  invert: (k: number): string =>
    tex`The only inversion: $1/p_${k}$, the inverse of all ${k} at once.`,
  peel: (k: number): string =>
    tex`Multiplying $1/p_${k}$ by $p_${k - 1}$ leaves $1/a_${k}$, and multiplying it by $a_${k}$ leaves $1/p_${k - 1}$${k === 2 ? ', which is $1/a_1$' : ' for the next round'}.`,
  result: (k: number): string => `${k} inverses, for one inversion and ${3 * (k - 1)} products.`,
  spoiled: (factor: number[]): string =>
    tex`**The product has no inverse**, since it shares the factor $${polynomialTex(factor)}$ with the ring's modulus. The trick cannot say which polynomial is to blame, and gives no inverse at all.`,
};
