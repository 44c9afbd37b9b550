import { checkInteger } from '../arguments.ts';
import { checkRing, consume, rust } from './bindings.ts';
import { labLimits } from './limits.ts';

export interface SecurityOptions {
  ring: 'cyclic' | 'prime';
  n: number;
  q: number;
  /** The number of nonzero coefficients in f: the NTRU Prime paper's 2t. */
  weight: number;
  /** The same for g. The default is 2n/3, as for a uniform g. */
  gWeight?: number;
}

export interface HybridEstimate {
  /** The cost of the dearer phase. */
  bits: number;
  reductionBits: number;
  searchBits: number;
  /** The coefficients of f that are guessed: the paper's w′. */
  guessed: number;
  /** The rows that are reduced. */
  dimension: number;
  blockSize: number;
  rounds: number;
}

export interface CoreSvpEstimate {
  bits: number;
  quantumBits: number;
  blockSize: number;
}

/** Costs are in bits: log2 of a number of operations. */
export interface SecurityEstimate {
  meetInTheMiddle: { bits: number };
  /** null where the model does not apply: no block size of 50 or more fits and succeeds. */
  hybrid: HybridEstimate | null;
  /** Likewise. A block size of 50 stands for 50 or less. */
  coreSvp: CoreSvpEstimate | null;
}

/** The exponents of the best known sieves, for each dimension of a block. */
const sieve = { classical: 0.292, quantum: 0.265 };

export function estimateSecurity(options: SecurityOptions): SecurityEstimate {
  const { n, q, weight, gWeight = Math.round((2 * n) / 3) } = options;
  const ring = checkRing(options.ring);
  checkInteger('n', n, 2, labLimits.n);
  checkInteger('q', q, 3, labLimits.q);
  checkInteger('weight', weight, 1, n);
  checkInteger('gWeight', gWeight, 1, n);

  // 1/h = f/g, so an attacker can guess whichever of the two is sparser.
  const guessedWeight = Math.min(weight, gWeight);
  const hybrid = rust.hybrid(ring, n, q, guessedWeight);
  const blockSize = rust.primalBlockSize(n, q, weight, gWeight);
  return {
    meetInTheMiddle: { bits: rust.meetInTheMiddleBits(ring, n, guessedWeight) },
    hybrid: hybrid
      ? consume(hybrid, ({ reductionBits, searchBits, guessed, dimension, blockSize, rounds }) => {
          const bits = Math.max(reductionBits, searchBits);
          return { bits, reductionBits, searchBits, guessed, dimension, blockSize, rounds };
        })
      : null,
    coreSvp: blockSize
      ? { bits: sieve.classical * blockSize, quantumBits: sieve.quantum * blockSize, blockSize }
      : null,
  };
}
