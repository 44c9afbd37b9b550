import { checkInteger } from '../arguments.ts';
import { checkPrimePower, leastPrimeFactor, teachingLimits } from './arguments.ts';

export interface TextbookParameters {
  n: number;
  p: number;
  q: number;
}

/** Throws for parameters that cannot work, and returns remarks on those that are merely unwise. */
export function checkParameters({ n, p, q }: TextbookParameters): string[] {
  checkInteger('N', n, 2, teachingLimits.n);
  checkInteger('p', p, 2, teachingLimits.q);
  checkInteger('q', q, 2, teachingLimits.q);
  const prime = checkPrimePower('p', p);
  if (q % prime === 0) {
    throw new RangeError(
      `p = ${p} and q = ${q} must be coprime, but ${prime} divides both. ` +
        `Anyone could then read the message modulo ${prime} from the ciphertext.`,
    );
  }
  checkPrimePower('q', q);

  const remarks = [];
  if (p > q) remarks.push(`q = ${q} is smaller than p = ${p}, so decryption will mostly fail.`);
  if (leastPrimeFactor(n) < n) {
    remarks.push(`N = ${n} is not prime, which lets an attacker fold the key into a smaller ring.`);
  }
  return remarks;
}
