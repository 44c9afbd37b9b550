import {
  degreeOf,
  readOff,
  shown,
  type Algorithm,
} from '../../../figures/inverse/working/ending.ts';
import { polynomial, type Derived, type Value } from '../../../shared/working/working.ts';
import { visitsOf, type Jump, type JumpTrace } from '../jumps.ts';

const tex = String.raw;

/** The way down from the whole jump to `node`, with a task for each level. */
function descent({ nodes }: JumpTrace, node: Jump): Derived[] {
  const path = nodes.filter(
    ({ depth, first, steps }) =>
      depth <= node.depth && first <= node.first && node.first < first + steps,
  );
  return path.map(({ depth, first, steps, deltaBefore }) => {
    const above = `task_${depth - 1}`;
    const range = tex`Steps ${first + 1} to ${first + steps} start with $\delta = ${deltaBefore}$.`;
    const task = { name: `task_${depth}`, symbol: `T_${depth}` };
    if (depth === 0) {
      const code = `[1] + [padded(row, ${steps}) for row in start[:2]]`;
      return {
        ...task,
        remark: `${range} Their task is that, and the low coefficients of $f$ and $g$.`,
        code,
      };
    }
    return first === path[depth - 1]!.first
      ? {
          ...task,
          remark: `${range} They are the first half of the task above.`,
          code: `first_half(${above})`,
        }
      : {
          ...task,
          remark: `${range} They are the second half, so apply the matrix of the first.`,
          code: `second_half(${above}, jump(first_half(${above}), p), p)`,
        };
  });
}

export function jumps(trace: JumpTrace): Algorithm {
  const visits = visitsOf(trace);
  const entryOf = (entry: ArrayLike<number>): Value => polynomial(shown(entry, trace.prime));
  const matrixOf = ({ matrix }: Jump): Value =>
    [matrix.slice(0, 2), matrix.slice(2)].map((row) => row.map(entryOf));

  function upTo(position: number): Derived[] {
    const { node, halves, finished } = visits[position]!;
    const task = `task_${node.depth}`;
    const start = {
      name: 'start',
      symbol: '(f, g, v, r)',
      remark: 'Write $m$ and $a$ backwards, and add the rows 0 and 1.',
      code: 'divstep_start(m, a, p)[1]',
    };
    const low = Object.entries({ f: node.lowF, g: node.lowG }).map(([name, row], i) => ({
      name: `low_${name}`,
      symbol: tex`${name} \bmod x^{${node.steps}}`,
      remark: `All that this jump needs of $${name}$.`,
      code: `${task}[${i + 1}]`,
      value: entryOf(row),
    }));
    const steps = [start, ...descent(trace, node), ...low];
    if (!finished) return steps;

    const delta = { name: 'delta', remark: 'The counter afterwards.', value: node.deltaAfter };
    const whole = {
      name: 'M',
      remark: 'The matrix of this jump, row by row.',
      value: matrixOf(node),
    };
    if (halves.length === 0)
      return [
        ...steps,
        { ...whole, code: `jump(${task}, p)[1]` },
        { ...delta, code: `jump(${task}, p)[0]` },
      ];
    const half = (k: number, which: string, code: string): Derived[] => [
      { name: `J_${k}`, remark: `Take the ${which} half.`, code: `jump(${code}, p)` },
      {
        name: `M_${k}`,
        remark: 'Its matrix, row by row.',
        code: `J_${k}[1]`,
        value: matrixOf(halves[k - 1]!),
      },
    ];
    return [
      ...steps,
      ...half(1, 'first', `first_half(${task})`),
      ...half(2, 'second', `second_half(${task}, J_1, p)`),
      { ...whole, formula: 'M_2 M_1', code: 'matrix_times(M_2, M_1, p)' },
      { ...delta, code: 'J_2[0]' },
    ];
  }

  const d = degreeOf(trace);
  const ends = [
    {
      name: 'f_end',
      symbol: 'f',
      remark: 'Apply the top row of the matrix.',
      formula: `(M_{11} f + M_{12} g) / x^{${2 * d - 1}}`,
      code: `row_times(M[0], start[:2], p)[${2 * d - 1}:]`,
    },
    {
      name: 'v',
      remark: 'The top right entry holds $v$.',
      formula: 'M_{12} / x',
      code: 'M[0][1][1:]',
    },
  ];
  return {
    about: tex`The next $k$ divsteps read only the low $k$ coefficients of $f$ and $g$. Their effect is a matrix $M$ with $x^k (f', g') = M (f, g)$, which is the product of those of two shorter jumps.`,
    count: visits.length,
    upTo,
    finish: [...ends, readOff(trace, 'delta', 'f_end', 'v')],
  };
}
