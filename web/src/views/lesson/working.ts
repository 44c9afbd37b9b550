// The workings of the lesson's own figures.
import { textbookWorking } from '../../figures/textbook/working.ts';
import type { Solution } from '../../figures/textbook/worker.ts';
import { given, polynomial, type Derived, type Working } from '../../shared/working/working.ts';
import { TOY_HPS, type Attack } from './chosen-ciphertext.ts';
import { RING_LWE, type RingLwe } from './ring-lwe.ts';
import { BLOCK_LENGTH, TOY_Q, type TwoKeys } from './two-keys.ts';

const tex = String.raw;

const polynomials = (column: number[][]) => column.map((entry) => polynomial(entry));

export function hidingWorking(solution: Solution): Working {
  const whole = textbookWorking(solution, { order: 'ascending', residues: 'centred' });
  return {
    ...whole,
    about: 'Alice makes a public key, and Bob hides his message behind a multiple of it.',
    steps: whole.steps.filter(({ name }) => ['f_q', 'h', 'e'].includes(name)),
  };
}

export function ringLweWorking(values: RingLwe): Working {
  const { q } = RING_LWE;
  const draw = (name: keyof RingLwe, remark: string, symbol: string = name) =>
    given(symbol, polynomial(values[name]), remark);
  const step = (name: keyof RingLwe, remark: string, formula: string, sum: string): Derived => ({
    name,
    remark,
    formula,
    code: `centred(${sum})`,
    value: polynomial(values[name]),
  });
  return {
    title: 'A toy Ring-LWE exchange',
    about: 'All the givens were drawn at random.',
    rings: { R: RING_LWE },
    givens: [
      draw('a', 'Known to all.'),
      draw('s', 'Alice’s small key.'),
      draw('e', 'Her error.'),
      draw('bits', 'Bob’s bits.', 'm'),
      draw('r', 'His small secret.'),
      draw('e1', 'His first error.', 'e_1'),
      draw('e2', 'His second error.', 'e_2'),
    ],
    steps: [
      step('b', 'Alice’s public key.', tex`a\,s + e`, 'R(a) * R(s) + R(e)'),
      step('u', 'Bob sends this.', tex`a\,r + e_1`, 'R(a) * R(r) + R(e_1)'),
      step(
        'v',
        'He sends this too.',
        tex`b\,r + e_2 + ${q >> 1}\,m`,
        `R(b) * R(r) + R(e_2) + ${q >> 1} * R(m)`,
      ),
      step('d', 'Alice cancels the large term.', tex`v - u\,s`, 'R(v) - R(u) * R(s)'),
      {
        name: 'read',
        symbol: "m'",
        remark: 'She reads 1 wherever that is far from 0.',
        formula: tex`\sum_{|d_i| > ${q}/4} x^i`,
        code: `[int(4 * abs(z) > ${q}) for z in d]`,
        value: polynomial(values.read),
      },
    ],
  };
}

export function queryWorking({ f, h, rejectionKey, queries }: Attack, position: number): Working {
  const { n, p, q } = TOY_HPS;
  const { e, answer, guess, fits, kemAnswer, otherKemAnswer } = queries[position]!;
  const guessing: Derived[] = guess
    ? [
        {
          name: 'guess',
          remark:
            'If just one coefficient wrapped, the inverse of the answer is a rotation of $f$ or $-f$.',
          formula: tex`1/\mathit{answer} \text{ in } R_p`,
          code: 'centred(inverse(Rp(answer)))',
          value: polynomial(guess),
        },
        {
          name: 'fits',
          remark: 'It fits the public key if their product is small.',
          formula: tex`[\,|(\mathit{guess} \cdot h)_i| \le ${p} \text{ for all } i\,]`,
          code: `all(abs(z) <= ${p} for z in centred(Rq(guess) * Rq(h)))`,
          value: fits,
        },
      ]
    : [];
  // By rare chance the KEM accepts a forgery, and its answer is then not this hash.
  const rejected = String(kemAnswer) === String(otherKemAnswer);
  const rejection = {
    name: 'kem_answer',
    remark: 'The KEM rejects the forgery, and answers with a hash in which $f$ has no part.',
    formula: tex`\text{SHA3-256}(s \mathbin{\|} \mathrm{Pack}(e))`,
    code: `hashlib.sha3_256(s + pack(e[:-1], ${Math.log2(q)})).digest()`,
    value: kemAnswer,
  };
  return {
    title: `A chosen-ciphertext attack: Eve’s query ${position + 1}`,
    about: 'Alice’s keys and Eve’s forgery were drawn at random.',
    rings: { Rp: { ring: 'cyclic', n, q: p }, Rq: { ring: 'cyclic', n, q } },
    givens: [
      given('f', polynomial(f), 'Alice’s private key in textbook NTRU.'),
      given('h', polynomial(h), 'Her public key.'),
      given('s', rejectionKey, 'Her rejection key in the KEM.'),
      given('e', polynomial(e), 'Eve’s forged ciphertext.'),
    ],
    steps: [
      {
        name: 'answer',
        remark: 'Textbook NTRU decrypts it. The result is 0 unless a coefficient wraps.',
        formula: tex`(f\,e \text{ in } R_q)/f \text{ in } R_p`,
        code: `centred(Rp(lifted(Rq(f) * Rq(e), ${1 - q / 2})) * inverse(Rp(f)))`,
        value: polynomial(answer),
      },
      {
        name: 'invertible',
        remark: 'Eve can use the answer only if it has an inverse.',
        code: 'has_inverse(Rp(answer))',
        value: Boolean(guess),
      },
      ...guessing,
      ...(rejected ? [rejection] : []),
    ],
  };
}

export function twoKeysWorking({ quotient: { f, g, h }, module }: TwoKeys): Working {
  const { A, s, e, t, solved } = module;
  return {
    title: 'Two public keys: a quotient, and a matrix of noisy products',
    about: 'All the givens were drawn at random.',
    rings: {
      R: { ring: 'cyclic', n: f.length, q: TOY_Q },
      S: { ring: 'negacyclic', n: BLOCK_LENGTH, q: TOY_Q },
    },
    givens: [
      given('f', polynomial(f), 'NTRU’s secret denominator.'),
      given('g', polynomial(g), 'Its secret numerator.'),
      given('A', A.map(polynomials), 'The rows of ML-KEM’s public matrix.'),
      given('s', polynomials(s), 'Its secret column.'),
      given('e', polynomials(e), 'Its noise.'),
    ],
    steps: [
      {
        name: 'h',
        remark: 'NTRU’s public key.',
        formula: tex`g/f \text{ in } R`,
        code: 'centred(R(g) * inverse(R(f)))',
        value: polynomial(h),
      },
      {
        name: 't',
        remark: 'ML-KEM’s public key.',
        formula: tex`A\,s + e \text{ in } S`,
        code: 'noisy_product(S, A, s, e)',
        value: polynomials(t),
      },
      {
        name: 'solved',
        remark: 'What Eve gets by dividing. It is $s$ only if there is no noise.',
        formula: tex`A^{-1}\,t`,
        code: 'solve_in_ring(S, A, t)',
        value: polynomials(solved),
      },
    ],
  };
}
