// The shape of a product's trace, which may change in any release.
import type { Ring } from './arguments.ts';
import type { Method } from './plan.ts';
import type { Coefficients, Recording } from './recording.ts';

export interface ChildProduct {
  left: Coefficients;
  right: Coefficients;
  product: Coefficients;
}

interface NodeBase {
  /** For a Toeplitz node, the matrix's diagonals from the top right to the bottom left. */
  a: Coefficients;
  b: Coefficients;
  children: ChildProduct[];
  /** Over the integers, and not yet folded into the ring unless the node is Toeplitz. */
  result: Coefficients;
}

type NodeDetail =
  | { kind: 'schoolbook'; rows: Coefficients[] }
  | { kind: 'karatsuba'; cross: Coefficients }
  | { kind: 'refined-karatsuba'; difference: Coefficients; spread: Coefficients }
  | { kind: 'toeplitz' }
  | {
      kind: 'toom';
      inWords: boolean;
      points: number[];
      /** For each point, the weights that evaluate the limbs there. */
      powers: Coefficients[];
      /** For each limb of the product: numerator = weights · values, limb = numerator / divisor. */
      weights: Coefficients[];
      numerators: Coefficients[];
      divisors: number[];
      limbs: Coefficients[];
    }
  | {
      kind: 'ntt';
      bound: number;
      prime: number;
      roots: Coefficients;
      /** Each starts with the input of the first layer of butterflies. */
      forwardA: Coefficients[];
      forwardB: Coefficients[];
      backward: Coefficients[];
    };

export type ProductNode = NodeBase & NodeDetail;

export interface SparseTerm {
  /** 0, 1 or 2 for b1, b2 or b3. */
  factor: number;
  exponent: number;
  coefficient: number;
  shifted: Coefficients;
  sum: Coefficients;
}

export interface Cost {
  multiplications: number;
  additions: number;
}

export type ProductTrace = Ring & { a: Coefficients; b: Coefficients; cost: Cost } & (
    | {
        algorithm: Method;
        /** The method at each level, above schoolbook. */
        plan: Method[];
        path: number[];
        /** The whole product, then each child on the path. */
        nodes: ProductNode[];
        folded: Coefficients;
      }
    | { algorithm: 'product-form'; factors: Coefficients[]; terms: SparseTerm[] }
  );

export function readCost(recording: Recording): Cost {
  const [multiplications = 0, additions = 0] = recording.one('cost');
  return { multiplications, additions };
}

function readDetail(recording: Recording, method: Method): NodeDetail {
  switch (method) {
    case 'schoolbook':
      return { kind: method, rows: recording.all('row') };
    case 'karatsuba':
      return { kind: method, cross: recording.one('cross') };
    case 'refined-karatsuba':
      return {
        kind: method,
        difference: recording.one('difference'),
        spread: recording.one('spread'),
      };
    case 'toeplitz':
      return { kind: method };
    case 'ntt': {
      const forward = recording.all('forward');
      return {
        kind: method,
        bound: recording.number('bound'),
        prime: recording.number('prime'),
        roots: recording.one('roots'),
        forwardA: forward.slice(0, forward.length / 2),
        forwardB: forward.slice(forward.length / 2),
        backward: recording.all('backward'),
      };
    }
    default:
      return {
        kind: 'toom',
        inWords: method === 'toom4-16bit',
        points: [...recording.one('points'), Infinity],
        powers: recording.all('powers'),
        weights: recording.all('weights'),
        numerators: recording.all('numerator'),
        divisors: recording.numbers('divisor'),
        limbs: recording.all('limb'),
      };
  }
}

export function readNode(
  recording: Recording,
  method: Method,
  a: Coefficients,
  b: Coefficients,
): ProductNode {
  const [lefts, rights] = [recording.all('left'), recording.all('right')];
  const children = recording
    .all('child')
    .map((product, i) => ({ left: lefts[i]!, right: rights[i]!, product }));
  return { a, b, children, result: recording.one('result'), ...readDetail(recording, method) };
}

export function readTerms(recording: Recording): SparseTerm[] {
  const [shifted, sums] = [recording.all('shifted'), recording.all('sum')];
  return recording.all('term').map(([factor = 0, exponent = 0, coefficient = 0], i) => ({
    factor,
    exponent,
    coefficient,
    shifted: shifted[i]!,
    sum: sums[i]!,
  }));
}
