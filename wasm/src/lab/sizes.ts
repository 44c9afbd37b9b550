// Apart from the checks, whose types name the crate's bindings, which the package does not declare.

/** The largest sizes that the lab takes. Anything larger is refused before work starts. */
export const labLimits: Readonly<Record<'n' | 'recoverKeyN' | 'guessKeyN' | 'q', number>> =
  Object.freeze({
    /** For every method but recoverKey and guessKey. */
    n: 1500,
    recoverKeyN: 256,
    guessKeyN: 29,
    q: 65536,
  });

/** The shape of a key. A weight is a number of nonzero coefficients. */
export interface KeyParameters {
  /** 'cyclic' is x^n - 1 and 'prime' is x^n - x - 1. */
  ring: 'cyclic' | 'prime';
  n: number;
  q: number;
  /** Of f. */
  weight: number;
  /** Of g. The default is 2n/3, as for a uniform g. */
  gWeight?: number;
}
