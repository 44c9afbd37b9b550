import type { ReductionProgress } from 'ntru-playground/lab';
import { formatMicroseconds } from '../../shared/text/format.ts';
import type { Attack, ShortVector } from './break-key.ts';
import { sumOf } from './short-vectors.ts';
import { FRESH_MESSAGES, outcomeOf } from './outcome.ts';

const tex = String.raw;
export const duration = (seconds: number): string => formatMicroseconds(1e6 * seconds);

export function stageName({ stage, blockSize }: ReductionProgress): string {
  return { start: 'Public basis', lll: 'LLL', bkz: `BKZ, blocks of ${blockSize}` }[stage];
}

export function reductionStep(frame: ReductionProgress, ternary: number, allOnes: boolean): string {
  const stage = {
    start: tex`Anyone can write this basis down: $q$ on a diagonal, and below it the shifts of the public key beside a diagonal of ones.`,
    lll: `LLL, a fast method of reduction, applies Gauss’s step to neighbouring rows. The cliff in the profile wears down to a slope.`,
    bkz: `BKZ, a slower and stronger method, looks for the shortest vector in a block of ${frame.blockSize} rows at a time. That makes the slope gentler.`,
  }[frame.stage];
  const ones = allOnes
    ? tex` One row has $f = \pm(1, 1, \dots, 1)$ and $g = 0$. It is short, but has no inverse and decrypts nothing.`
    : '';
  const keys =
    ternary > Number(allOnes)
      ? ' **The faint rows, marked on the right, hold only −1, 0 and 1, as a key does.** As the key and its shifts move to the top, the slope turns into a step.'
      : '';
  return stage + keys + ones;
}

export const reductionCaption = tex`In the picture each row is a vector: blue is negative, orange is positive and fainter is smaller. The curve, called the profile, shows how far each row stands out of the space of the rows above it: its Gram-Schmidt length. The area under it never changes.`;

const method = ({ stage, blockSize }: ReductionProgress): string =>
  stage === 'bkz' ? `BKZ with blocks of ${blockSize}` : 'LLL';

function keyFound({ frames, makeshift, decrypts }: Attack): string {
  const last = frames.at(-1)!;
  const found = makeshift
    ? tex`${method(last)} found no usual key that works. Among the shortest rows, their shifts and their sums is a vector that can stand in for one.`
    : tex`${method(last)} found a short, invertible $f$ in ${duration(last.seconds)}.`;
  const count = `${found} It decrypts ${decrypts} of ${FRESH_MESSAGES} fresh ciphertexts.`;
  if (decrypts === FRESH_MESSAGES) return count;
  const owner = makeshift ? '' : tex` With so small a $q$, that can happen to the owner too.`;
  return tex`${count} In ${decrypts > 0 ? 'the others' : 'each'}, a coefficient passed $\pm q/2$ and wrapped round.${owner}`;
}

function vectorFound({ p, decrypts }: Attack, vector: ShortVector): string {
  const { divisor, f, reveals, possible } = vector;
  const flaw = possible
    ? tex`Its $f$ has $f(1) = ${sumOf(f)}$, and so has no inverse modulo ${p}.`
    : tex`Its $${divisor}$ has no inverse modulo ${p}.`;
  const others =
    decrypts > 0
      ? `The best key among the shifts and sums of the shortest rows decrypts only ${decrypts} messages in ${FRESH_MESSAGES}.`
      : 'No shift or sum of the shortest rows that was tried decrypts a message.';
  const use = possible
    ? tex`That leaves ${possible.length} candidates for each, so **the messages are not safe**. If $r$ has as many $+1$s as $-1$s, [the sum of the ciphertext](#/attack?part=leak) even picks the right one.`
    : 'Those are equations that each message must satisfy, so **the messages are not safe**.';
  return tex`${flaw} It cannot take decryption’s last step, the division by $${divisor}$. ${others} But the vector does take the earlier steps, and gave $${divisor}\,m \bmod ${p}$ for ${reveals} of ${FRESH_MESSAGES} fresh messages $m$. ${use}`;
}

function nothingFound({ frames, owner }: Attack, timeLimit: number): string {
  const last = frames.at(-1)!;
  if (last.seconds >= timeLimit) {
    return `No key had appeared after ${timeLimit} s, when ${method(last)} was still running. Allow more time, or lower N.`;
  }
  const check = owner ? '' : ` Check ${settings}.`;
  return `${method(last)} finished. No row, shift or sum that was tried decrypts a message.${check}`;
}

const settings = 'the ring, N, q and the order of the coefficients of h';

export function verdict(attack: Attack, timeLimit: number): { title: string; body: string } {
  const { decrypts, vector, owner, makeshift } = attack;
  const doubt =
    makeshift && !owner ? ` If you expected a key of small coefficients, check ${settings}.` : '';
  switch (outcomeOf(attack)) {
    case 'broken':
      return { title: 'The key is broken', body: keyFound(attack) + doubt };
    case 'unreliable key':
      return {
        title: `The key found decrypts ${decrypts > 0 ? `only ${decrypts}` : 'none'} of ${FRESH_MESSAGES} messages`,
        body: keyFound(attack) + doubt,
      };
    case 'short vector':
      return { title: 'A short vector, but not a key', body: vectorFound(attack, vector!) };
    case 'withstood':
      return { title: 'The key withstood this attack', body: nothingFound(attack, timeLimit) };
  }
}

export const otherConvention = (foldP: boolean): string =>
  tex`The shortest vector showed that this $h$ ${foldP ? 'includes' : 'does not include'} the factor $p$, whatever the box below says. The attack took it that way.`;

export const likeliest = 'its sum is e(1)';

export const withheld = 'Play the reduction to its end to see what the attacker gets.';

export function rotated({ sign, power }: { sign: number; power: number }): string {
  if (power === 0) return tex`${sign < 0 ? 'minus' : 'exactly'} the owner’s $f$`;
  return tex`$${sign < 0 ? '-' : ''}x^{${power}}$ times the owner’s $f$`;
}

/** `wrong` is undefined if the message that was sent is not known. */
export function compared(wrong: number | undefined, decrypts: number): string {
  if (wrong === 0) return 'the same as was sent';
  if (wrong) return `wrong in ${wrong} ${wrong === 1 ? 'place' : 'places'}`;
  if (decrypts === FRESH_MESSAGES) return 'not checked: the message that was sent is unknown';
  return `${2 * decrypts < FRESH_MESSAGES ? 'probably' : 'may be'} wrong: this key misreads ${FRESH_MESSAGES - decrypts} messages in ${FRESH_MESSAGES}`;
}

export const notSecret =
  'This key comes from the seed in the address, so it is not secret. The attack is given only the public key and the parameters.';

export const unlessWrapped = 'right unless a coefficient wrapped';

export const lootSentence =
  'The attacker starts from the public key and one ciphertext. This is what the reduction gives her.';
