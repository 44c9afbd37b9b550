import { modulusTex } from '../../shared/algebra/notation.ts';
import { given, polynomial } from '../../shared/working/working.ts';
import type { Derived, Given, Working } from '../../shared/working/working.ts';
import type { EvaluatedRing } from './experiment.ts';
import { users } from './text.ts';

const tex = String.raw;

/** Plain Python takes minutes to factor a ring of a standard size. */
const LARGEST_FACTORED = 64;

/** Each ring's names end with its number. */
function givensOf({ ring, h, examples }: EvaluatedRing, k: number): Given[] {
  const each = (name: 'm' | 'r') => examples.map((sent) => polynomial(sent[name]));
  return [
    given(
      `h_${k}`,
      polynomial(h),
      `A random public key in $R_${k}$, the ring of ${users[ring]}’s form.`,
    ),
    given(`m_${k}`, each('m'), 'Random messages.'),
    given(`r_${k}`, each('r'), 'Their blinding polynomials.'),
  ];
}

function stepsOf(evaluated: EvaluatedRing, k: number, q: number): Derived[] {
  const { n, degrees, roots, examples, dots } = evaluated;
  const [R, modulus] = [`R_${k}`, modulusTex(evaluated)];
  const at = (a: string): string => `value_at(${a}, t, ${q})`;
  const shown = dots.slice(0, examples.length);
  const factors = {
    name: `degrees_${k}`,
    symbol: tex`\mathit{degrees}_${k}`,
    remark: `The degrees of the factors of $${modulus}$ modulo ${q}.`,
    code: `factor_degrees(${R})`,
    value: degrees,
  };
  return [
    ...(n <= LARGEST_FACTORED ? [factors] : []),
    {
      name: `roots_${k}`,
      symbol: tex`\mathit{roots}_${k}`,
      remark: `The roots of $${modulus}$ modulo ${q}.`,
      code: `ring_roots(${R})`,
      value: roots,
    },
    {
      name: `c_${k}`,
      remark: 'The ciphertexts.',
      formula: tex`r_${k}\,h_${k} + m_${k} \text{ in } ${R}`,
      code: `[coefficients(${R}(r) * ${R}(h_${k}) + ${R}(m)) for r, m in zip(r_${k}, m_${k})]`,
    },
    {
      name: `x_${k}`,
      remark: 'How far across each dot lies.',
      formula: tex`m_${k}(t) \bmod ${q}`,
      code: `[centre_up(${at('m')}, ${q}) for m in m_${k}]`,
      value: shown.map(([message]) => message),
    },
    {
      name: `y_${k}`,
      remark: 'How far up. If $t$ is a root, this is the same.',
      formula: tex`c_${k}(t) - r_${k}(t)\,h_${k}(t) \bmod ${q}`,
      code: `[centre_up(${at('c')} - ${at('r')} * ${at(`h_${k}`)}, ${q}) for c, r in zip(c_${k}, r_${k})]`,
      value: shown.map(([, reading]) => reading),
    },
  ];
}

export function factorsWorking(rings: EvaluatedRing[], q: number, t: number): Working {
  const { examples, dots } = rings[0]!;
  const unfactored = rings.some(({ n }) => n > LARGEST_FACTORED)
    ? ` A ring of more than ${LARGEST_FACTORED} coefficients is not factored here, which would take too long.`
    : '';
  return {
    title: `Three rings modulo ${q}, with $t = ${t}$ in place of $x$`,
    about: `The keys and messages were drawn at random. The first ${examples.length} of each ring’s ${dots.length} dots are recomputed from them.${unfactored}`,
    rings: Object.fromEntries(rings.map(({ ring, n }, i) => [`R_${i + 1}`, { ring, n, q }])),
    givens: [
      given('t', t, 'The number that is put in place of $x$.'),
      ...rings.flatMap((ring, i) => givensOf(ring, i + 1)),
    ],
    steps: rings.flatMap((ring, i) => stepsOf(ring, i + 1, q)),
  };
}
