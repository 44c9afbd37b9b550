import type { Ring, RingName } from 'ntru-playground/teach';
import { formatCount } from '../text/format.ts';

export const ringLabels: Record<RingName, string> = {
  cyclic: 'xⁿ − 1 (NTRU)',
  phi: 'Φ = (xⁿ − 1)/(x − 1)',
  prime: 'xⁿ − x − 1 (NTRU Prime)',
  negacyclic: 'xⁿ + 1 (Ring-LWE)',
};

export function modulusTex({ ring, n }: Pick<Ring, 'ring' | 'n'>): string {
  const tail = { cyclic: '- 1', prime: '- x - 1', negacyclic: '+ 1' };
  return ring === 'phi' ? String.raw`\Phi = (x^{${n}} - 1)/(x - 1)` : `x^{${n}} ${tail[ring]}`;
}

export function powerTex(exponent: number, base = 'x'): string {
  return exponent === 0 ? '1' : exponent === 1 ? base : `${base}^{${exponent}}`;
}

/** A sum of multiples of symbols, without its zero terms. A long one is cut short in the middle. */
export function sumTex(
  weights: ArrayLike<number>,
  symbol: (index: number) => string,
  most = 12,
): string {
  const terms = Array.from(weights).flatMap((weight, i) => {
    if (weight === 0) return [];
    const [size, name] = [Math.abs(weight), symbol(i)];
    return `${weight < 0 ? '-' : '+'} ${name === '1' ? size : size === 1 ? name : size + name}`;
  });
  if (terms.length > most) terms.splice(most - 2, terms.length - most + 1, String.raw`+ \cdots`);
  return terms.join(' ').replace(/^\+ /, '') || '0';
}

export function polynomialTex(coefficients: ArrayLike<number>, most?: number): string {
  return sumTex(coefficients, powerTex, most);
}

/** At most `most` terms; a longer sum is cut short in the middle. */
export function orderedTex(
  coefficients: number[],
  order: 'ascending' | 'descending',
  most = Infinity,
): string {
  if (order === 'ascending') return sumTex(coefficients, powerTex, most);
  return sumTex(coefficients.toReversed(), (i) => powerTex(coefficients.length - 1 - i), most);
}

/** In brackets if negative, to stand in a product. */
export function factorTex(value: number): string {
  return value < 0 ? `(${value})` : String(value);
}

export function plural(count: number, noun: string): string {
  return `${formatCount(count)} ${noun}${count === 1 ? '' : 's'}`;
}

export function listText(coefficients: ArrayLike<number>): string {
  return `[${Array.from(coefficients).join(', ')}]`;
}
