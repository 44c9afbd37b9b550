// Divstep and Euclid's algorithm, whose states are four rows.
import type { Inverse, InverseTrace } from 'ntru-playground/teach';
import { factorTex, powerTex } from '../../../shared/algebra/notation.ts';
import { shownResidue } from '../../../shared/algebra/row.ts';
import type { Derived, Working } from '../../../shared/working/working.ts';
import { STATE_NAMES, type GcdTrace, type TraceOf } from '../traces.ts';
import { inversionWorking, outcome, shown } from './ending.ts';

const tex = String.raw;

/** The digits and gaps of a row that fits across a page. */
const WIDEST_ROW = 84;

export const DIVSTEP_RULE = tex`A divstep multiplies $v$ by $x$. If $\delta > 0$ and $g_0 \ne 0$, it swaps $f$ with $g$ and $v$ with $r$, and negates $\delta$. Then $g$ becomes $(f_0 g - g_0 f)/x$, $r$ becomes $f_0 r - g_0 v$, and $\delta$ grows by 1.`;

const rowsAt = (trace: GcdTrace, step: number): number[][] =>
  STATE_NAMES.map((name) => shown(trace[name][step]!, trace.prime));

const fitsPage = ({ n, prime }: InverseTrace): boolean =>
  (n + 1) * (3 + String(prime >> 1).length) <= WIDEST_ROW;

interface Run {
  /** The state after k steps is called `letter`_k. */
  letter: string;
  start: string;
  routine: string;
  remarkOn: (step: number) => string;
  stateAt: (step: number) => Derived['value'];
  /** The code for a state's rows. */
  rowsIn: (state: string) => string;
}

/** Every state up to `last` if they fit the page, and otherwise just the rows of the last two. */
function statesUpTo(trace: GcdTrace, run: Run, last: number): Derived[] {
  const { letter, start, routine, remarkOn, stateAt, rowsIn } = run;
  const state = (step: number, from: number): Derived => ({
    name: `${letter}_${step}`,
    symbol: `${letter}_{${step}}`,
    remark: step - from > 1 ? `Take ${step} steps.` : remarkOn(step),
    code: step === 0 ? start : `${routine}(${letter}_${from}, ${step - from}, p)`,
  });
  if (fitsPage(trace))
    return Array.from({ length: last + 1 }, (_, k) => ({ ...state(k, k - 1), value: stateAt(k) }));
  const stops = [...new Set([0, Math.max(0, last - 1), last])];
  return stops.flatMap((step, i) => [
    state(step, stops[i - 1] ?? 0),
    ...rowsAt(trace, step)
      .slice(0, step === last ? 4 : step === last - 1 ? 2 : 0)
      .map((value, row) => ({
        name: `${STATE_NAMES[row]}_of_${letter}_${step}`,
        symbol: STATE_NAMES[row],
        remark: `Its row $${STATE_NAMES[row]}$.`,
        code: `${rowsIn(`${letter}_${step}`)}[${row}]`,
        value,
      })),
  ]);
}

export function divstepsUpTo(trace: TraceOf<'divstep'>, last: number): Derived[] {
  const { delta, swapped } = trace;
  function remarkOn(step: number): string {
    if (step === 0)
      return tex`A state is $\delta$ and the rows $f$, $g$, $v$ and $r$. At first $f$ is $m$ and $g$ is $a$, both written backwards.`;
    const constants = rowsAt(trace, step - 1).map(([constant]) => constant!);
    const [f0, g0] = swapped[step] ? [constants[1]!, constants[0]!] : constants;
    return tex`Step ${step}: $\delta = ${delta[step - 1]}$ and $g_0 = ${constants[1]}$, so ${swapped[step] ? 'swap' : 'do not swap'}. Then $g$ becomes $(${f0} \cdot g - ${factorTex(g0!)} \cdot f)/x$.`;
  }
  const run: Run = {
    letter: 'S',
    start: 'divstep_start(m, a, p)',
    routine: 'divsteps',
    remarkOn,
    stateAt: (step) => [delta[step]!, rowsAt(trace, step)],
    rowsIn: (state) => `${state}[1]`,
  };
  const counter = {
    name: 'delta',
    remark: 'Its counter.',
    code: `S_${last}[0]`,
    value: delta[last],
  };
  return [...statesUpTo(trace, run, last), ...(fitsPage(trace) ? [] : [counter])];
}

function euclidUpTo(trace: TraceOf<'euclid'>, last: number): Derived[] {
  const { swapped, multiples, shifts, prime } = trace;
  function remarkOn(step: number): string {
    if (step === 0) return 'Euclid’s state is the rows $f = m$, $g = a$, $v = 0$ and $r = 1$.';
    const multiple = `${shownResidue(multiples[step]!, prime)} ${shifts[step] ? powerTex(shifts[step]) : ''}`;
    return `Euclid’s step ${step}: ${swapped[step] ? 'swap, then ' : ''}subtract $${multiple.trim()}$ times $f$ from $g$, and as much times $v$ from $r$.`;
  }
  const run: Run = {
    letter: 'E',
    start: 'euclid_start(m, a, p)',
    routine: 'euclid_steps',
    remarkOn,
    stateAt: (step) => rowsAt(trace, step),
    rowsIn: (state) => state,
  };
  return statesUpTo(trace, run, last);
}

export function raceWorking(
  { euclid, divstep }: { euclid: Inverse; divstep: TraceOf<'divstep'> },
  title: string,
  position: number,
): Working {
  const trace = euclid.trace as TraceOf<'euclid'>;
  const end = `E_${trace.steps}`;
  const found = outcome(
    trace,
    {
      remark: 'Euclid stopped when $g$ was a constant. Dividing by it inverts $a$ modulo $p$.',
      formula: 'r / g',
      code: `divided(${end}[3][:-1], ${end}[1][0], p)`,
    },
    {
      formula: tex`f / f_{\deg f}`,
      code: `divided(${end}[0][:degree_of(${end}[0]) + 1], ${end}[0][degree_of(${end}[0])], p)`,
    },
  );
  const algorithm = {
    about: `Euclid cancels the leading term of $g$ until $g$ is a constant, and keeps $f = va$ and $g = ra$. ${DIVSTEP_RULE}`,
    count: divstep.steps + 1,
    upTo: (step: number) => [
      ...euclidUpTo(trace, Math.min(step, trace.steps)),
      ...divstepsUpTo(divstep, step),
    ],
    finish: [found],
  };
  return inversionWorking(euclid, title, algorithm, position);
}
