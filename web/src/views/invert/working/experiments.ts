// The cone of influence, and many inverses for the price of one.
import type { BatchInverse } from 'ntru-playground/teach';
import { degreeOf, givensOf, modulusStep, shown } from '../../../figures/inverse/working/ending.ts';
import { DIVSTEP_RULE } from '../../../figures/inverse/working/gcd.ts';
import { movesUpTo } from '../../../shared/working/moves.ts';
import { given, polynomial, type Derived, type Working } from '../../../shared/working/working.ts';
import type { Cone } from '../cone.ts';
import type { Input } from '../worker.ts';

const tex = String.raw;

export function coneWorking(input: Input, prime: number, cones: Cone[], kept: number): Working {
  const { cells, agreed } = cones[kept - 1]!;
  const [steps, places] = [cells.length, cells[0]!.length];
  const run = (name: string, a: string): Derived => ({
    name,
    remark: `The states before each of the first ${steps} steps, from $${a}$.`,
    code: `[divsteps(divstep_start(m, ${a}, p), k, p) for k in range(${steps})]`,
  });
  return {
    title: `A change to all but the first ${kept} of the coefficients of $g$`,
    about: `Two runs start with different $g$, and agree for a while. ${DIVSTEP_RULE}`,
    givens: givensOf(input, prime),
    steps: [
      modulusStep(input),
      {
        name: 'b',
        remark: 'As $g$ is $a$ backwards, change the low coefficients of $a$.',
        formula: tex`a + \sum_{i < ${degreeOf(input) - kept}} x^i`,
        code: `[c + int(i < ${degreeOf(input) - kept}) for i, c in enumerate(a)]`,
      },
      run('A', 'a'),
      run('B', 'b'),
      {
        name: 'corner',
        remark: 'The low coefficients of $g$ in the second run, with a row for each step.',
        code: `[rows[1][:${places}] for _, rows in B]`,
        value: cells.map((column) =>
          shown(
            column.map(({ value }) => value),
            prime,
          ),
        ),
      },
      {
        name: 'changed',
        remark: 'A 1 marks each place where $f$ or $g$ differs between the runs.',
        code: `[differences(s[1], t[1])[:${places}] for s, t in zip(A, B)]`,
        value: cells.map((column) => column.map(({ changed }) => Number(changed))),
      },
      {
        name: 'agreed',
        remark: 'The steps that pass before the change reaches a constant term.',
        code: '([row[0] for row in changed] + [1]).index(1)',
        value: agreed,
      },
    ],
  };
}

export function batchWorking(
  { inverses, trace }: BatchInverse,
  title: string,
  position: number,
): Working {
  const { ring, n, q, elements, prefixes, prefixInverses, factor } = trace;
  const count = elements.length;
  const valueOf = (row: ArrayLike<number>) => polynomial(shown(row, q).slice(0, degreeOf(trace)));
  const inRing = (code: string): string => `${q > 2 ? 'centred' : 'coefficients'}(${code})`;
  const prefix = (k: number): string => (k === 1 ? 'a_1' : `p_${k}`);
  const reciprocal = (name: string) => ({ name: `inverse_${name}`, symbol: `${name}^{-1}` });
  const later = Array.from({ length: count - 1 }, (_, i) => i + 2);

  const products = later.map((k) => [
    {
      name: prefix(k),
      remark: 'Keep a running product.',
      formula: `${prefix(k - 1)} a_${k}`,
      code: inRing(`Rq(${prefix(k - 1)}) * Rq(a_${k})`),
      value: valueOf(prefixes[k - 1]!),
    },
  ]);
  const all = `Rq(${prefix(count)})`;
  const peeled = (k: number, name: string, by: string, row: ArrayLike<number>): Derived => ({
    ...reciprocal(name),
    remark: `Multiplying by $${by}$ leaves the inverse of $${name}$.`,
    formula: `p_${k}^{-1} ${by}`,
    code: inRing(`Rq(inverse_p_${k}) * Rq(${by})`),
    value: valueOf(row),
  });
  const ending = (found: number[][]): Derived[][] => [
    [
      {
        ...reciprocal(prefix(count)),
        remark: 'The only inversion.',
        code: inRing(`inverse(${all})`),
        value: valueOf(prefixInverses[count - 1]!),
      },
    ],
    ...later
      .toReversed()
      .map((k) => [
        peeled(k, `a_${k}`, prefix(k - 1), found[k - 1]!),
        peeled(k, prefix(k - 1), `a_${k}`, prefixInverses[k - 2]!),
      ]),
    [
      {
        name: 'inverses',
        remark: 'All the inverses.',
        code: `[${found.map((_, i) => `inverse_a_${i + 1}`).join(', ')}]`,
        value: found.map(valueOf),
      },
    ],
  ];
  const spoilt = {
    name: 'factor',
    remark: 'The product shares this factor with the ring’s polynomial, so it has no inverse.',
    code: `euclid(${all})[0]`,
    sage: `[ZZ(c) for c in gcd(*modulo_prime(${all})).list()]`,
    value: polynomial(factor ?? []),
  };
  return {
    title,
    about: 'Invert the product of all the polynomials, and then peel off one at a time.',
    rings: { Rq: { ring, n, q } },
    givens: elements.map((a, i) =>
      given(`a_${i + 1}`, polynomial(shown(a, q)), 'A polynomial to invert.'),
    ),
    steps: movesUpTo([...products, ...(inverses ? ending(inverses) : [[spoilt]])], position, n),
  };
}
