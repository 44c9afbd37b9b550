import { ENOUGH, FRESH_MESSAGES } from '../../figures/attack/outcome.ts';
import { duration } from '../../figures/attack/text.ts';
import type { Rung } from './worker.ts';

const tex = String.raw;

export const ledes = {
  plane: tex`A secret key is a short vector hidden behind long ones. Press play to see two long vectors become short.`,
  key: tex`The same idea in many dimensions: press play and watch the rows fade until the key is among them.`,
  ladder: tex`Your browser attacks larger and larger keys. Watch the time climb, on a logarithmic scale, until it gives up.`,
  guess: tex`Guessing the two halves of a key separately takes about the square root of the work of guessing it whole.`,
};

export const pasteHint = {
  cyclic: tex`A polynomial in $x$, or a list with the constant term first. Set N, q and p to match.`,
  prime: tex`$h = g/(3f)$, as a polynomial in $x$ or a list with the constant term first. Set N and q to match.`,
};
export const ciphertextHint = 'Leave this empty to intercept a random message.';
export const messageHint =
  'Optional. The attack never sees it: it only marks wrong coefficients afterwards.';
export const awaitingKey = 'Paste a public key below, and the attack will start.';
export const unreadableKey =
  'Nothing was attacked: without the settings that could not be read, this would be another key.';

export const key = tex`
A key pair is two small polynomials $\secret{f}$ and $\secret{g}$, each of $N$ coefficients, and their quotient modulo $q$. Messages are taken modulo a small $p$, and the scheme puts a factor such as $p$ into the quotient. Once that is divided out, the public key $\public{h}$ satisfies

$$\secret{f}\,\public{h} \equiv \secret{g} \pmod q.$$

All the pairs that satisfy this, small or not, form a lattice of dimension $2N$. Its public basis is

$$\begin{pmatrix} qI & 0 \\ \public{H} & I \end{pmatrix},$$

where $I$ is the identity matrix and row $i$ of $\public{H}$ is $x^i\,\public{h}$. The key $(\secret{g}, \secret{f})$ is in this lattice, and is several times shorter than any vector that chance would put there.

Reduction makes the rows shorter and more nearly perpendicular, which flattens the profile. **LLL** (after Lenstra, Lenstra and Lovász) is fast, but leaves a steep slope, and the key appears only once the slope is gentle enough. **BKZ** (block Korkine-Zolotarev) flattens it further, at a cost that grows exponentially with the size of its blocks.

Short is not enough. Decryption ends with a division, so a key needs an inverse. If no row has one, the attack tries shifts and sums of the shortest rows. It calls a key broken only when at least ${ENOUGH} of ${FRESH_MESSAGES} new messages, encrypted afterwards, decrypt correctly. You can also make a key in [the classroom](#/classroom) and send it here. For NTRU on whole numbers, where the lattice has two dimensions, use [the plane](#/attack?u=1,100&v=0,131).
`;

export const ladderCaption = (q: number): string =>
  tex`One random key for each prime $N$, with $q = ${q}$ and about two thirds of the coefficients of $f$ and $g$ nonzero. Times are measured on this device.`;

export function ladderEnd(failed: Rung, before?: Rung): string {
  const record = before
    ? ` The largest key broken had N = ${before.n}, and took ${duration(before.seconds)}.`
    : '';
  const stage = failed.blockSize > 2 ? `with blocks of ${failed.blockSize} rows` : 'during LLL';
  return `It stopped after ${duration(failed.seconds)}, ${stage}.${record}`;
}

export const ladder = tex`
While LLL is enough, the time grows like a power of $N$. Then BKZ is needed, its blocks must grow with $N$, and the curve turns upwards even on this scale. Allow thirty times longer and see how little $N$ gains.

The smallest standard set has $N = 509$, and needs blocks of several hundred rows. Nobody can run that, so its cost is [estimated instead](#/parameters?part=security).
`;

export const guessCaption = tex`Both searches really ran, on the same keys, and know only $h$ and the number of nonzero coefficients in $f$. A guess is one polynomial multiplied by $h$. Where brute force gave up, its line ends.`;

export const guess = tex`
Brute force tries each small $\secret{f}$ until $\secret{f}\,\public{h}$ is small too. It finishes before the last possible $f$, because $-f$ and the shifts of $f$ serve as well.

Odlyzko’s idea is to write $\secret{f} = \secret{f_1} + \secret{f_2}$, a low half and a high half. Then

$$\secret{f_1}\public{h} \equiv \secret{g} - \secret{f_2}\public{h} \pmod q,$$

and as $\secret{g}$ is tiny, $f_1 h$ and $-f_2 h$ are almost equal. Give each product a label with one bit for each coefficient: is it below $q/2$? Store every $f_1$ under its label, then look up each $f_2$, trying both bits where a coefficient is on the boundary. Only pairs with the same label need to be tried.

The price is memory. The ring matters too: in $x^N - 1$ all $N$ shifts of a key are keys, and one of them nearly always splits evenly. In $x^N - x - 1$ few are, so the search often has to try uneven splits. That is one way in which [the choice of ring](#/parameters?part=factors&n=13&nPlus=16&q=257) helps or hinders an attacker.
`;

export const guessSlides = [
  'Brute force guesses the whole key. Meeting in the middle guesses its halves, and looks for two that match.',
  'The two halves that matched add up to the secret key.',
];

export const ladderSentence =
  'This device attacks larger and larger keys, until one outlasts the time limit.';
