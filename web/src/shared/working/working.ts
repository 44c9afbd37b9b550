// A figure's calculation as plain data, from which print.ts makes LaTeX, Python and Sage.
import type { Ring } from 'ntru-playground/teach';

/** Coefficients, constant term first. LaTeX shows a sum of powers of x, and a script a list. */
export interface PolynomialValue {
  coefficients: number[];
  /** The order of the powers in LaTeX. */
  order?: 'ascending' | 'descending';
}

/** A Uint8Array is a byte string, and a list of lists a matrix. A string may be a visitor's text. */
export type Value =
  | number
  | bigint
  | boolean
  | string
  | Uint8Array
  | Int8Array
  | Int16Array
  | Uint16Array
  | Int32Array
  | Uint32Array
  | Float64Array
  | BigInt64Array
  | PolynomialValue
  | readonly Value[];

export interface Quantity {
  /** The variable in the scripts. Each name is used once. */
  name: string;
  /** TeX, where the name does not give it. */
  symbol?: string;
  /** A sentence or two in the markup of `Inline`, so never a visitor's text. */
  remark: string;
}

export interface Given extends Quantity {
  value: Value;
}

export interface Derived extends Quantity {
  /** TeX for what follows "symbol =". For a yes or a no, it may be the claim in square brackets. */
  formula?: string;
  /** Sentences that define the formula's notation. Only the LaTeX has them: a script has the code. */
  notation?: string;
  /** One Python expression in the rings, the earlier names and the functions of `routines/`. */
  code: string;
  /** The expression for Sage, where Sage has a better way. */
  sage?: string;
  /** What the page shows, which the scripts assert. Leave it out if the page does not have it. */
  value?: Value;
  /** The absolute error allowed. Without it, fractions must agree to nine digits. */
  within?: number;
}

/** Without q, the coefficients are integers. */
export type WorkingRing = Pick<Ring, 'ring' | 'n'> & { q?: number };

export interface Working {
  /** This and `about` are in the markup of `Inline`. */
  title: string;
  /** What is worked out. It says which givens were measured or drawn at random. */
  about: string;
  /** By their names in the code, such as `Rq`. Those that no step uses are left out. */
  rings?: Record<string, WorkingRing>;
  givens: Given[];
  steps: Derived[];
}

/** A figure's `working` prop. It is called only when a visitor asks. */
export type WorkingSource = () => Working | Promise<Working>;

export const polynomial = (
  coefficients: ArrayLike<number>,
  order?: PolynomialValue['order'],
): PolynomialValue => ({
  coefficients: Array.from(coefficients),
  order,
});

export const given = (name: string, value: Value, remark: string, symbol?: string): Given => ({
  name,
  value,
  remark,
  symbol,
});
