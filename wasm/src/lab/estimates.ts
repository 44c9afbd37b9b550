import { checkKeyParameters } from './arguments.ts';
import { consume, rust } from './bindings.ts';
import type { KeyParameters } from './sizes.ts';

interface HybridEstimate {
  /** The cost of the dearer phase. */
  bits: number;
  reductionBits: number;
  searchBits: number;
  /** The coefficients of f that are guessed: the paper's w′. */
  guessed: number;
  /** The rows that are reduced. */
  dimension: number;
  blockSize: number;
}

interface CoreSvpEstimate {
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

export function estimateSecurity(options: KeyParameters): SecurityEstimate {
  const { ring, n, q, weight, gWeight } = checkKeyParameters(options);
  // 1/h = f/g, so an attacker can guess whichever of the two is sparser.
  const guessedWeight = Math.min(weight, gWeight);
  const hybrid = rust.hybrid(ring, n, q, guessedWeight);
  const blockSize = rust.primalBlockSize(n, q, weight, gWeight);
  return {
    meetInTheMiddle: { bits: rust.meetInTheMiddleBits(ring, n, guessedWeight) },
    hybrid: hybrid
      ? consume(hybrid, ({ reductionBits, searchBits, guessed, dimension, blockSize }) => {
          const bits = Math.max(reductionBits, searchBits);
          return { bits, reductionBits, searchBits, guessed, dimension, blockSize };
        })
      : null,
    coreSvp: blockSize
      ? { bits: sieve.classical * blockSize, quantumBits: sieve.quantum * blockSize, blockSize }
      : null,
  };
}
