import { given, polynomial, type Derived, type Working } from '../../shared/working/working.ts';
import type { Conventions } from './presets.ts';
import { stagesOf } from './values.ts';
import type { Solution } from './worker.ts';

const tex = String.raw;

type Style = Pick<Conventions, 'order' | 'residues'>;

const REMARKS: Record<string, string> = {
  f: 'Alice’s private key.',
  g: 'A small polynomial, which Alice uses once.',
  f_p: 'Alice inverts $f$ modulo $p$, and keeps the result for decryption.',
  f_q: 'She needs the inverse modulo $q$ only to make her public key.',
  h: 'Alice’s public key.',
  m: 'Bob’s message.',
  r: 'A small polynomial, which Bob draws anew for every message.',
  e: 'Bob’s ciphertext.',
  a: 'To decrypt, Alice multiplies by $f$, and lifts the coefficients into the window round 0.',
  b: 'Reducing modulo $p$ leaves $f$ times $m$, unless a coefficient has wrapped round.',
  decrypted: 'Dividing by $f$ gives what Alice reads.',
};

/** Why decryption worked or failed: the sum that must stay inside the window. */
function windowSteps(
  { scheme: { p }, wrapped, trace }: Solution,
  order: Style['order'],
): Derived[] {
  if (!wrapped) return [];
  const [low, high] = trace.window;
  return [
    {
      name: 'exact',
      symbol: 's',
      remark: 'What $a$ stands for, over the integers.',
      formula: tex`${p}\,r\,g + f\,m`,
      code: `coefficients(${p} * R(r) * R(g) + R(f) * R(m))`,
      value: polynomial(trace.exact!, order),
    },
    {
      name: 'wrapped',
      remark: 'The places in which it leaves the window. If there are none, decryption is certain.',
      formula: tex`\{i : s_i < ${low} \text{ or } s_i > ${high}\}`,
      code: `[i for i, s in enumerate(exact) if not ${low} <= s <= ${high}]`,
      value: wrapped,
    },
  ];
}

/** Every value that the inputs determine, in the conventions of the worksheet. */
export function textbookWorking(solution: Solution, style?: Style): Working {
  const { order, residues } = style ?? { order: 'ascending', residues: 'non-negative' };
  const { n, p, q, foldP } = solution.scheme;
  const [low] = solution.trace.window;
  const moduloQ = (a: string): string =>
    residues === 'centred' ? `lifted(${a}, ${low})` : `coefficients(${a})`;
  const moduloP = (a: string): string => (p % 2 ? `centred(${a})` : `lifted(${a}, ${1 - p / 2})`);
  const codes: Record<string, string> = {
    f_p: 'coefficients(inverse(Rp(f)))',
    f_q: moduloQ('inverse(Rq(f))'),
    h: moduloQ(`${foldP ? `${p} * ` : ''}Rq(f_q) * Rq(g)`),
    e: moduloQ(`${foldP ? '' : `${p} * `}Rq(r) * Rq(h) + Rq(m)`),
    a: `lifted(Rq(f) * Rq(e), ${low})`,
    b: moduloP('Rp(a)'),
    decrypted: moduloP('Rp(f_p) * Rp(b)'),
  };

  const lines = stagesOf(solution, residues)
    .flatMap(({ values }) => values)
    .map(({ label, symbol, definition, coefficients }) => ({
      ...given(label, polynomial(coefficients, order), REMARKS[label]!, symbol),
      formula: definition,
      code: codes[label]!,
    }));
  const ring = { ring: 'cyclic', n } as const;
  return {
    title: `Textbook NTRU with $N = ${n}$, $p = ${p}$ and $q = ${q}$`,
    about: tex`Alice makes a key, Bob encrypts and Alice decrypts, as far as the given polynomials allow. In every product, $x^{${n}}$ becomes 1.`,
    rings: { R: ring, Rp: { ...ring, q: p }, Rq: { ...ring, q } },
    givens: lines.filter(({ formula }) => !formula),
    steps: [...lines.filter(({ formula }) => formula), ...windowSteps(solution, order)],
  };
}
