import type { ReductionProgress, SecretKey } from 'ntru-playground/lab';
import { centred } from '../../shared/drawing/scale.ts';
import { given, polynomial, type Derived, type Working } from '../../shared/working/working.ts';
import { isTernary, length, rowsOf } from './basis.ts';
import type { Attack, Target } from './break-key.ts';
import { stageName } from './text.ts';

const tex = String.raw;

/** `row` counts from 1. */
export function reductionWorking(frame: ReductionProgress, q: number, row: number): Working {
  const rows = rowsOf(frame.basis);
  return {
    title: `The lattice with $N = ${rows.length / 2}$ and $q = ${q}$, after ${frame.swaps} swaps`,
    about: `The basis is given as the page’s reduction left it at this moment. The stage is “${stageName(frame)}”. What the page says of it is recomputed.`,
    givens: [
      given('B', rows, 'The basis. Each row is the coefficients of $g$, and then those of $f$.'),
    ],
    steps: [
      {
        name: 'profile',
        remark:
          'How far each row stands out from those above it: its Gram–Schmidt length, in bits.',
        formula: tex`(\log_2 \|B_i^*\|)`,
        code: 'log_heights(B)',
        value: frame.profile,
        within: 0.001,
      },
      {
        name: 'lengths',
        remark: 'The length of each row.',
        formula: tex`(\|B_i\|)`,
        code: '[math.hypot(*row) for row in B]',
        sage: '[row.norm() for row in matrix(RDF, B)]',
      },
      {
        name: 'shortest',
        remark: 'That of the shortest row.',
        formula: tex`\min_i \|B_i\|`,
        code: 'min(lengths)',
        value: Math.min(...rows.map(length)),
        within: 1e-6,
      },
      {
        name: 'chosen',
        remark: `That of row ${row}.`,
        formula: tex`\|B_{${row}}\|`,
        code: `lengths[${row - 1}]`,
        value: length(rows[row - 1]!),
        within: 1e-6,
      },
      {
        name: 'ternary',
        remark: 'The number of rows of only −1, 0 and 1.',
        code: 'sum(all(abs(z) <= 1 for z in row) for row in B)',
        value: rows.filter(isTernary).length,
      },
    ],
  };
}

/** What a short vector makes of the ciphertext. */
function readingSteps(attack: Attack, { ring, q, halfQ }: Target): Derived[] {
  const { p, foldP, vector, decrypted } = attack;
  const cyclic = ring === 'cyclic';
  const [left, right] = [cyclic ? 1 : 3, cyclic && foldP ? p : 1];
  const times = (factor: number): string => (factor === 1 ? '' : `${factor} * `);
  const timesTex = (factor: number): string => (factor === 1 ? '' : tex`${factor}\,`);
  const low = cyclic && halfQ === 'negative' ? -(q >> 1) : -((q - 1) >> 1);
  const moduloP = (a: string): string => `lifted(${a}, ${-((p - 1) >> 1)})`;
  const divisor = cyclic ? 'f' : 'g';
  const candidates = vector?.possible && {
    name: 'candidates',
    remark: tex`This $f$ has no inverse, but $f + J$ has, where $J = 1 + x + \dots + x^{N-1}$. Each guess $k$ at the message’s sum gives one candidate.`,
    formula: tex`(b + k\,J)/(f + J) \text{ in } R_p`,
    code: `[${moduloP('Rp([z + k for z in b]) * inverse(Rp([z + 1 for z in f]))')} for k in range(${p})]`,
    value: vector.possible.map((candidate) => polynomial(candidate)),
  };
  const message = !vector && {
    name: 'message',
    remark: 'Dividing gives the attacker’s reading of the message.',
    formula: tex`b/${divisor} \text{ in } R_p`,
    code: moduloP(`Rp(b) * inverse(Rp(${divisor}))`),
    value: polynomial(decrypted!),
  };
  return [
    {
      name: 'fits',
      remark: 'The vector lies in the public key’s lattice.',
      formula: tex`[${timesTex(left)}f\,h = ${timesTex(right)}g \text{ in } R_q]`,
      code: `centred(${times(left)}Rq(f) * Rq(h)) == centred(${times(right)}Rq(g))`,
      value: true,
    },
    {
      name: 'b',
      remark: `Unless a coefficient wraps, this is $${divisor}$ times the message.`,
      formula: tex`(${timesTex(left)}f\,e \text{ in } R_q) \bmod ${p}`,
      code: moduloP(`Rp(lifted(${times(left)}Rq(f) * Rq(e), ${low}))`),
      value: vector && polynomial(vector.product),
    },
    ...[candidates || message].filter((step) => step !== false),
  ];
}

export function recoveredWorking(attack: Attack, target: Target): Working {
  const { ring, n, q } = target;
  const found: SecretKey | null = attack.vector ?? attack.key;
  const asShown = (name: 'h' | 'e', remark: string): Derived => ({
    name: `${name}_centred`,
    remark,
    formula: tex`${name} \bmod ${q}`,
    code: `centred(Rq(${name}))`,
    value: polynomial(attack[name].map((z) => centred(z, q))),
  });
  const halves = found && [
    given('f', polynomial(found.f), 'One half of the short vector that the attack found.'),
    given('g', polynomial(found.g), 'Its other half.'),
  ];
  return {
    title: `What the attacker has, with $N = ${n}$ and $q = ${q}$`,
    about: found
      ? 'The short vector is given: lattice reduction found it from the public key alone. What it reveals is recomputed.'
      : 'The reduction found no useful vector, so the attacker has only what was public.',
    rings: { Rq: { ring, n, q }, Rp: { ring, n, q: attack.p } },
    givens: [
      given('h', polynomial(attack.h), 'The public key.'),
      given('e', polynomial(attack.e), 'The intercepted ciphertext.'),
      ...(halves ?? []),
    ],
    steps: found
      ? readingSteps(attack, target)
      : [asShown('h', 'The public key, centred.'), asShown('e', 'The ciphertext, centred.')],
  };
}
