// The words inside the lesson’s own figures.
import type { Role } from '../../shared/drawing/theme.ts';
import type { Attack, Query } from './chosen-ciphertext.ts';
import type { RingLwe } from './ring-lwe.ts';

const tex = String.raw;
const same = (a: ArrayLike<number>, b: ArrayLike<number>): boolean => String(a) === String(b);

export function textbookOutcome(
  { message, stolen }: Attack,
  { answer, guess, fits }: Query,
): string {
  if (answer.every((value) => value === 0)) return 'Zero: no coefficient wrapped. Eve tries again.';
  if (!guess)
    return 'Several coefficients wrapped, and the answer has no inverse. Eve tries again.';
  if (!fits)
    return 'Several coefficients wrapped: the inverse does not fit the public key. Eve tries again.';
  const proof = same(message, stolen) ? ' It decrypts a message that Bob sent to Alice.' : '';
  return `The inverse of this answer fits the public key: it is f, rotated and perhaps negated.${proof}`;
}

export function kemOutcome({ kemAnswer, otherKemAnswer }: Query): string {
  return same(kemAnswer, otherKemAnswer)
    ? 'The same bytes under either f: a hash of the ciphertext and the rejection key, which says nothing about f.'
    : 'By chance this forgery is an honest ciphertext for one of the two keys.';
}

export const familyHeaders = [
  'Scheme',
  'Public key',
  'Hidden by',
  'Ring, modulo',
  'Can decryption fail?',
];

export const familyRows = [
  ['NTRU-HPS, NTRU-HRSS', 'quotient $g/f$', 'noise', '$x^n - 1$ and $q = 2^k$', 'never'],
  ['Streamlined NTRU Prime', 'quotient $g/(3f)$', 'rounding', '$x^p - x - 1$ and a prime', 'never'],
  ['NTRU LPRime', 'product $aG$', 'rounding', '$x^p - x - 1$ and a prime', 'never'],
  ['NewHope (Ring-LWE)', 'product $as + e$', 'noise', '$x^n + 1$ and a prime', 'very rarely'],
  [
    'Kyber, now ML-KEM',
    'product, of a matrix',
    'noise',
    '$x^{256} + 1$ and a prime',
    'very rarely',
  ],
  ['Saber', 'product, of a matrix', 'rounding', '$x^{256} + 1$ and $q = 2^{13}$', 'very rarely'],
];

export const ringLweRows: {
  label: keyof RingLwe;
  tex: string;
  role?: Role;
  note: string;
}[] = [
  { label: 'a', tex: tex`\public{a}`, role: 'public', note: 'random, and known to all' },
  { label: 's', tex: tex`\secret{s}`, role: 'secret', note: 'Alice’s small key' },
  { label: 'b', tex: tex`\public{b} = a\,s + e`, role: 'public', note: 'her public key' },
  { label: 'bits', tex: tex`\secret{m}`, role: 'secret', note: 'Bob’s bits' },
  { label: 'u', tex: tex`\public{u} = a\,r + e_1`, role: 'public', note: 'he sends this' },
  { label: 'v', tex: tex`\public{v} = b\,r + e_2 + 128\,m`, role: 'public', note: 'and this' },
  { label: 'd', tex: tex`v - u\,s`, note: 'near 0, or near ±128' },
  { label: 'read', tex: tex`\secret{m'}`, role: 'secret', note: 'the bits that she reads' },
];

export const ringLweCaption = tex`Modulo $x^{16} + 1$ and $257$. Bob’s $r$ and the errors $e$, $e_1$ and $e_2$ are small and secret. The large term $a\,r\,s$ cancels in $v - u\,s$, and leaves $128\,m + e\,r + e_2 - e_1 s$.`;

export const ringLweOutcome = (wrong: number): string =>
  wrong === 0
    ? 'Every bit arrives.'
    : `${wrong} of the bits ${wrong === 1 ? 'is' : 'are'} wrong: the noise passed q/4.`;

export const hidingSentence = tex`Bob adds his small message $\secret{m}$ to $\random{r}$ times the public key $\public{h}$, and sends the sum $\public{e}$.`;

export const familiesSentence =
  'Lattice KEMs differ in three choices: quotient or product, noise or rounding, and the ring.';

export const ringLweSentence = tex`In Ring-LWE the large term $a\,r\,s$ cancels in $v - u\,s$. What is left is $128$ times Bob’s bits, plus a little noise.`;
