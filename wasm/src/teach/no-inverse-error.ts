import type { InverseTrace } from './inverse-trace.ts';

const longestSpelledOut = 12;

function spelled(factor: number[]): string {
  const terms = factor.flatMap((coefficient, i) => {
    const power = i === 0 ? '' : i === 1 ? 'x' : `x^${i}`;
    return coefficient === 0 ? [] : [(coefficient === 1 && power ? '' : coefficient) + power];
  });
  return terms.length > longestSpelledOut
    ? `a factor of degree ${factor.length - 1}`
    : `the factor ${terms.join(' + ')}`;
}

function reason({ a, n, q, prime, factor }: InverseTrace): string {
  const start = `f has no inverse modulo ${q}`;
  const where = q === prime ? '' : `modulo ${prime}, `;
  if (a.every((value) => value % prime === 0)) return `${start}: ${where}it is zero.`;
  const sum = a.reduce((total, value) => total + value, 0);
  if (sum % prime !== 0) return `${start}: ${where}it shares ${spelled(factor!)} with x^${n} - 1.`;
  const multiple = sum === 0 ? '' : `, a multiple of ${prime}`;
  return `${start}: its coefficients sum to ${sum}${multiple}, so it shares the factor x - 1 with x^${n} - 1.`;
}

/** The private key f of a textbook example has no inverse modulo p or q. */
export class NoInverseError extends RangeError {
  override name = 'NoInverseError';
  /** Each modulus that fails, with the monic common factor modulo its prime. */
  readonly failures: { modulus: number; factor: number[] }[];

  constructor(traces: InverseTrace[]) {
    super(traces.map(reason).join(' '));
    this.failures = traces.map(({ q, factor }) => ({ modulus: q, factor: factor! }));
  }
}
