// The checks that stand between callers and the C, which trusts its arguments.
import { requireInteger } from '../arguments.ts';
import type { TeachModule } from './module.ts';

export const maxN = 1500;
export const maxQ = 2 ** 20;

/** In the order of ring_shape. */
export const ringNames = ['cyclic', 'phi', 'prime', 'negacyclic'] as const;
export type RingName = (typeof ringNames)[number];

export interface Ring {
  /** 'cyclic' is x^n - 1, 'phi' (x^n - 1)/(x - 1), 'prime' x^n - x - 1, 'negacyclic' x^n + 1. */
  ring: RingName;
  n: number;
  q: number;
}

/** Coefficients, constant term first. A short list is padded with zeros. */
export type Polynomial = ArrayLike<number>;

export function checkInteger(name: string, value: unknown, least: number, most: number): number {
  requireInteger(name, value, least, most);
  return value;
}

/** The position of `value` among `choices`. */
export function checkChoice(name: string, value: unknown, choices: readonly unknown[]): number {
  if (choices.includes(value)) return choices.indexOf(value);
  const Failure = typeof value === typeof choices[0] ? RangeError : TypeError;
  throw new Failure(`${name} must be one of ${choices.join(', ')}, not ${String(value)}.`);
}

/** The ring as the C takes it. */
export function checkRing({ ring, n, q }: Ring): [shape: number, n: number, q: number] {
  return [
    checkChoice('ring', ring, ringNames),
    checkInteger('n', n, 2, maxN),
    checkInteger('q', q, 2, maxQ),
  ];
}

/** A copy with exactly n coefficients. */
export function checkPolynomial(
  name: string,
  value: unknown,
  n: number,
  largest = Number.MAX_SAFE_INTEGER,
): number[] {
  if (!Array.isArray(value) && !(ArrayBuffer.isView(value) && 'length' in value)) {
    throw new TypeError(`${name} must be an array of coefficients, constant term first.`);
  }
  const given = value as ArrayLike<unknown>;
  if (given.length > n) {
    throw new RangeError(`${name} has ${given.length} coefficients, but at most ${n} are allowed.`);
  }
  return Array.from({ length: n }, (_, i) =>
    i < given.length ? checkInteger(`Coefficient ${i} of ${name}`, given[i], -largest, largest) : 0,
  );
}

export function leastPrimeFactor(value: number): number {
  for (let factor = 2; factor * factor <= value; factor++) if (value % factor === 0) return factor;
  return value;
}

/** The prime of which `value` is a power. */
export function checkPrimePower(name: string, value: number): number {
  const prime = leastPrimeFactor(value);
  let rest = value;
  while (rest % prime === 0) rest /= prime;
  if (rest === 1) return prime;
  throw new RangeError(
    `${name} = ${value} is neither a prime nor a prime power: it is ${value / rest} × ${rest}. ` +
      'Inverses are found modulo a prime, then lifted to its powers.',
  );
}

export function writeOperands(module: TeachModule, ...operands: Polynomial[]): void {
  const values = operands.flatMap((operand) => Array.from(operand, BigInt));
  new BigInt64Array(module.memory.buffer, module.call('teach_operands'), values.length).set(values);
}

/** The element of the ring that `a`, already checked, stands for. */
export function reduced(module: TeachModule, ring: Ring, a: Polynomial): number[] {
  writeOperands(module, a);
  return module.record('teach_reduce', ...checkRing(ring)).numbers('result');
}
