import { labLimits } from 'ntru-playground/lab';
import { formatCount } from '../../shared/text/format.ts';
import type { Solution } from '../../figures/textbook/worker.ts';
import type { State } from './address.ts';

const tex = String.raw;

export const title = 'Textbook NTRU, on your numbers';

export const ledes: Record<State['part'], string> = {
  example: tex`Decryption works only while every coefficient stays within $\pm q/2$, half the large modulus. Change any number below, and watch them move.`,
  exercise:
    'Each seed makes another sheet. Print it, or give students a link that has the task and not its answers.',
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

export const askLabels: Record<State['task'], string> = {
  all: 'Everything',
  encrypt: 'Encrypt',
  decrypt: 'Decrypt',
};

export const exerciseTitle = 'NTRU exercise';

export const studentLinkNote = 'The code opens this task, without its answers.';

export const exerciseSentence = 'Work each line on paper, from the polynomials that are given.';

export const handingOut = `The student’s link, the embed code, the QR code and the printed sheet hold only the task’s numbers. Your own link, which is also in the address bar, holds the seed and so opens the answers: keep it for yourself. A student who guesses a seed such as 1 gets the answers too, so press “New seed” for work that counts.

The worked example in the other tab can still work any such task for a student who types its numbers in. The [homework view](#/homework?part=class) makes a different sheet for each student, and has more kinds of task.`;

export const stageSentence = (stage: string, { n, p, q }: Solution['scheme']): string =>
  `${stage}, with N = ${n}, p = ${p} and q = ${q}. Each row lists a polynomial’s coefficients, constant term first.`;
