import { labLimits } from 'ntru-playground/lab';
import { formatCount } from '../../shared/text/format.ts';
import type { State } from './address.ts';
import type { Solution } from '../../figures/textbook/worker.ts';

const tex = String.raw;

export const title = 'Textbook NTRU, on your numbers';

export const ledes: Record<State['part'], string> = {
  example: tex`Decryption works only while every coefficient stays within $\pm q/2$, half the large modulus. Change any number below, and watch them move.`,
  exercise:
    'Each seed makes another sheet, and its link gives everyone the same one. The answers stay hidden until you ask for them.',
};

export const ring = tex`A polynomial has $N$ coefficients, and products wrap round: $x^N = 1$. Keys and ciphertexts are taken modulo the large $q$, and messages modulo the small $p$.`;

export const typing =
  'Type or paste from Sage, SymPy, NumPy, PARI, LaTeX or a web page. A list starts with the constant term. Empty a field to leave it out.';

export const changed = 'Your own numbers. Choose an example to go back to it.';

export const tooLargeToAttack = `This key is too large for the attack, which takes N up to ${labLimits.recoverKeyN} and moduli up to ${formatCount(labLimits.q)}.`;

export const sentMessage = (sum: string): string =>
  tex`The message that was sent is $\secret{m} = ${sum}$.`;

export const failingSheet =
  'With these numbers a coefficient wraps round, so a correct decryption does not give the message back. Raise q or choose another seed, unless a failure is what you want to teach.';

export const partial = 'For an exercise that gives only f and e, or only h, m and r.';

/** What each exercise gives, and what it asks for, by the labels of values.ts. */
export const tasks: Record<State['task'], { label: string; given: string[]; asked: string[] }> = {
  all: {
    label: 'Everything',
    given: ['f', 'g', 'm', 'r'],
    asked: ['f_p', 'f_q', 'h', 'e', 'a', 'b', 'decrypted'],
  },
  encrypt: { label: 'Encrypt', given: ['h', 'm', 'r'], asked: ['e'] },
  decrypt: { label: 'Decrypt', given: ['f', 'f_p', 'e'], asked: ['a', 'b', 'decrypted'] },
};

export function exerciseIntro({ scheme: { n, p, q }, trace }: Solution): string {
  const [low, high] = trace.window;
  return tex`Work with polynomials modulo $x^{${n}} - 1$, with $p = ${p}$ and $q = ${q}$. *Centred* means with every coefficient as near to zero as it can be: modulo $${q}$, from $${low}$ to $${high}$. You are given:`;
}

export const questions: Record<string, string> = {
  f_p: 'Find the inverse',
  f_q: 'Find the inverse',
  h: 'Find the public key',
  e: 'Find the ciphertext',
  a: 'Decrypt: find the centred',
  b: 'Then the centred',
  decrypted: 'Then the centred message',
};

export const stageSentence = (stage: string, { n, p, q }: Solution['scheme']): string =>
  `${stage}, with N = ${n}, p = ${p} and q = ${q}. Each row lists a polynomial’s coefficients, constant term first.`;
