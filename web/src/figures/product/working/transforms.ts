// The moves of the Toeplitz product and of the NTT, one for each step of their figures.
import type { Derived } from '../../../shared/working/working.ts';
import type { NodeOf } from '../node.tsx';
import { wholeProduct } from './splits.ts';

const tex = String.raw;

/** They start from `diagonals` and the vector `b`. `opening` is the figure's first step. */
export function toeplitzMoves(node: NodeOf<'toeplitz'>, opening: Derived[]): Derived[][] {
  const { children, result } = node;
  const outcome = { name: 'ab', symbol: tex`\mathit{result}`, value: result };
  if (children.length === 0) {
    const remark = 'This matrix is small enough to multiply row by row.';
    return [opening, [{ ...outcome, remark, code: 'toeplitz_times(diagonals, b)' }]];
  }
  const parts: Derived[] = [
    {
      name: 'quarters',
      symbol: '(U, T, L)',
      remark: 'The matrix has only three different quarters. Each is listed by its diagonals.',
      notation: tex`They lie as $\begin{pmatrix} T & U \\ L & T \end{pmatrix}$.`,
      code: 'toeplitz_quarters(diagonals)',
    },
    {
      name: 'v',
      symbol: '(v_0, v_1)',
      remark: 'Cut the vector into halves.',
      code: 'limbs_of(b, 2)',
    },
  ];
  const operands = [
    ['T', 'quarters[1]', 'v_0 + v_1', 'weighted_sum([1, 1], v)'],
    ['U - T', 'weighted_sum([1, -1, 0], quarters)', 'v_1', 'v[1]'],
    ['L - T', 'weighted_sum([0, -1, 1], quarters)', 'v_0', 'v[0]'],
  ] as const;
  const uses = ['Both halves share this', 'The top half needs this', 'The bottom half needs this'];
  const products = operands.map(([matrix, matrixCode, vector, vectorCode], i): Derived[] => [
    ...(i === 0 ? parts : []),
    {
      name: `M_${i}`,
      remark: `The diagonals of small matrix ${i}.`,
      ...{ formula: matrix, code: matrixCode, value: children[i]!.left },
    },
    {
      name: `w_${i}`,
      remark: 'Its vector.',
      ...{ formula: vector, code: vectorCode, value: children[i]!.right },
    },
    {
      name: `P_${i}`,
      remark: `${uses[i]} product.`,
      formula: `M_${i} w_${i}`,
      code: `toeplitz_times(M_${i}, w_${i})`,
      value: children[i]!.product,
    },
  ]);
  const joined = {
    ...outcome,
    remark: 'The top half of the result, and then the bottom half.',
    formula: tex`(P_0 + P_1,\ P_0 + P_2)`,
    code: `weighted_sum([1, 1], [P_0 + P_0, P_1 + P_2])[:${result.length}]`,
  };
  return [opening, ...products, [joined]];
}

/** They start from `a`, `b`, the prime `P` and the root `omega`. */
export function nttMoves(node: NodeOf<'ntt'>): Derived[][] {
  const { roots, forwardA, forwardB, backward, result } = node;
  const [size, last] = [roots.length, backward.length - 1];
  const layer = (name: string, i: number): Pick<Derived, 'name' | 'symbol'> => ({
    name: `${name}_${i}`,
    symbol: `${name}^{(${i})}`,
  });
  const operands = Object.entries({ a: forwardA, b: forwardB });
  const enlarged: Derived[] = [
    {
      name: 'bound',
      remark: 'No coefficient of the product is larger in size. $P$ is more than twice this.',
      formula: tex`${node.a.length} \max |a_i| \max |b_j|`,
      code: 'len(a) * max(map(abs, a)) * max(map(abs, b))',
      value: node.bound,
    },
    {
      name: 'roots',
      remark: tex`The powers of $\omega$ modulo $P$.`,
      code: `[int(pow(omega, k, P)) for k in range(${size})]`,
      value: roots,
    },
    ...operands.map(([name, layers]) => ({
      ...layer(name, 0),
      remark: `Pad $${name}$ to ${size} coefficients, modulo $P$.`,
      code: `[c % P for c in padded(${name}, ${size})]`,
      value: layers[0],
    })),
  ];
  const twiddle = (gap: number): string =>
    `For pair $i$ of a block, counting from 0, $k = ${size / gap / 2} i$.`;
  const forward = operands.flatMap(([name, layers]) =>
    layers.slice(1).map((value, i) => {
      const gap = size >> (i + 1);
      return {
        ...layer(name, i + 1),
        remark: tex`Entries $u$ and $v$ that lie ${gap} apart become $u + v$ and $(u - v) \omega^k$.`,
        notation: twiddle(gap),
        code: `butterflies(${name}_${i}, ${gap}, omega, P)`,
        value,
      };
    }),
  );
  const pointwise = {
    ...layer('c', 0),
    remark: 'Multiply the two transforms, entry by entry.',
    formula: tex`a^{(${last})} \circ b^{(${last})} \bmod P`,
    code: `[s * t % P for s, t in zip(a_${last}, b_${last})]`,
    value: backward[0],
  };
  const back = backward.slice(1).map((value, i) => ({
    ...layer('c', i + 1),
    remark: tex`Entries $u$ and $v$ that lie ${2 ** i} apart become $u \pm v \omega^{-k}$.`,
    notation: twiddle(2 ** i),
    code: `butterflies_back(c_${i}, ${2 ** i}, omega, P)`,
    value,
  }));
  const whole = wholeProduct(
    result,
    `Each layer back left a factor 2. Divide by ${size}, and centre.`,
    tex`c^{(${last})} / ${size} \bmod P`,
    `[centre(c * reciprocal(${size}, P), P) for c in c_${last}[:${result.length}]]`,
  );
  return [enlarged, ...[...forward, pointwise, ...back, whole].map((step) => [step])];
}
