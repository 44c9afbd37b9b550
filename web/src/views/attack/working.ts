import type { LabRing } from '../../shared/lab/ring-field.tsx';
import { toyWeight, usualQ } from '../../shared/lab/toy-scheme.ts';
import { given, polynomial, type Derived, type Working } from '../../shared/working/working.ts';
import { candidates, LEAST_SECONDS, type Race } from './efforts.ts';
import type { Rung } from './worker.ts';

const tex = String.raw;

export function guessesWorking(races: Race[], ring: LabRing): Working {
  const { n, h, halves } = races.at(-1)!;
  const { key } = halves;
  const counts = (method: 'halves' | 'whole'): number[] =>
    races.map((race) => race[method].guesses);
  const keyGivens = key && [
    given('h', polynomial(h), `The public key at $N = ${n}$.`),
    given('low', polynomial(key.f.toSpliced(n >> 1)), 'The low half of $f$ that the search found.'),
    given('high', polynomial([...key.f].fill(0, 0, n >> 1)), 'The high half that matched it.'),
  ];
  const together: Derived | null = key && {
    name: 'g',
    remark: 'Together the halves give a small polynomial, so they are a key.',
    formula: tex`${ring === 'prime' ? '3' : ''}(\mathit{low} + \mathit{high})\,h${ring === 'prime' ? '' : '/3'} \text{ in } R_q`,
    code: `centred(${ring === 'prime' ? '3' : 'inverse(Rq([3]))'} * (Rq(low) + Rq(high)) * Rq(h))`,
    value: polynomial(key.g),
  };
  return {
    title: 'Guesses until the key is found',
    about:
      'The counts of guesses were measured on one random key of each size, and are given. The number of possible keys is recomputed, and the last key is checked.',
    rings: { Rq: { ring, n, q: usualQ[ring] } },
    givens: [
      given(
        'sizes',
        races.map((race) => race.n),
        'Each $N$.',
      ),
      given(
        'brute_force',
        counts('whole'),
        'The guesses until brute force found the key or gave up.',
      ),
      given('meeting', counts('halves'), 'The same for meeting in the middle.'),
      ...(keyGivens ?? []),
    ],
    steps: [
      {
        name: 'w',
        remark: 'The non-zero coefficients of $f$ at each size.',
        formula: tex`2 \lfloor N/3 \rfloor + 1`,
        code: '[2 * (N // 3) + 1 for N in sizes]',
        value: races.map((race) => toyWeight(race.n)),
      },
      {
        name: 'possible',
        remark: 'Every possible $f$: a choice of places, and a sign for each.',
        formula: tex`2^w \binom{N}{w}`,
        code: '[2**k * math.comb(N, k) for N, k in zip(sizes, w)]',
        sage: '[2^k * binomial(N, k) for N, k in zip(sizes, w)]',
        value: races.map((race) => candidates(race.n)),
      },
      ...(together ? [together] : []),
    ],
  };
}

export function ladderWorking(rungs: Rung[], ring: LabRing): Working {
  return {
    title: `The time to break one key, with $q = ${usualQ[ring]}$`,
    about:
      'The times were measured in this browser, on one random key of each size, and are given. Only the chart’s heights and its summary are recomputed.',
    givens: [
      given(
        'sizes',
        rungs.map(({ n }) => n),
        'Each $N$.',
      ),
      given(
        'seconds',
        rungs.map(({ seconds }) => seconds),
        'How long each attack ran.',
      ),
      given(
        'broken',
        rungs.map(({ broken }) => broken),
        'Whether it broke the key.',
      ),
    ],
    steps: [
      {
        name: 'heights',
        remark: 'The chart’s scale is logarithmic, so it has a floor.',
        formula: tex`\max(${LEAST_SECONDS}, \mathit{seconds})`,
        code: `[max(${LEAST_SECONDS}, time) for time in seconds]`,
        value: rungs.map(({ seconds }) => Math.max(LEAST_SECONDS, seconds)),
      },
      {
        name: 'record',
        remark: 'The largest $N$ that was broken, or 0.',
        code: 'max(N if done else 0 for N, done in zip(sizes, broken))',
        value: rungs.findLast(({ broken }) => broken)?.n ?? 0,
      },
    ],
  };
}
