// The steps of the methods that cut their operands into limbs: Toom-Cook and Karatsuba.
import type { ProductNode } from 'ntru-playground/teach';
import type { ReactNode } from 'react';
import { powerTex } from '../../shared/algebra/notation.ts';
import { Rows, type Row } from '../../shared/algebra/rows.tsx';
import { steps, type Step } from '../../shared/algebra/step-figure.tsx';
import { LimbSquare } from './limb-square.tsx';
import * as text from './step-text.ts';

export type NodeOf<Kind> = Extract<ProductNode, { kind: Kind }>;
/** A control that opens child i. */
export type Opener = (i: number) => ReactNode;

function limbsOf(values: ArrayLike<number>, ways: number): number[][] {
  const limb = Math.ceil(values.length / ways);
  return Array.from({ length: ways }, (_, k) =>
    Array.from({ length: limb }, (_, i) => values[k * limb + i] ?? 0),
  );
}

export function withAside(main: ReactNode, ...aside: ReactNode[]): ReactNode {
  const [first, second] = aside;
  return (
    <div className="with-aside">
      {main}
      <div className="product-aside">
        {first}
        {second}
      </div>
    </div>
  );
}

function splitStep({ a, b }: ProductNode, ways: number): Step[] {
  const rowsOf = (name: string, values: ArrayLike<number>): Row[] => [
    { tex: name.toLowerCase(), values, state: 'current', ruled: name === 'B' },
    ...limbsOf(values, ways).map((limb, k) => ({
      tex: `${name}_${k}`,
      values: limb,
      offset: k * limb.length,
    })),
  ];
  return steps(1, 'Split', () => ({
    text: text.split(ways, Math.ceil(a.length / ways)),
    picture: withAside(
      <Rows label="Operands and limbs" rows={[...rowsOf('A', a), ...rowsOf('B', b)]} />,
      <LimbSquare ways={ways} weight={() => 1} caption={`${ways * ways} products of limbs`} />,
    ),
  }));
}

const times = (weight: number, tex: string): string => `${weight} \\times ${tex}`;
const progress = (index: number, current: number): Row['state'] =>
  index === current ? 'current' : index > current ? 'later' : undefined;

export function toomSteps(node: NodeOf<'toom'>, opener: Opener): Step[] {
  const { points, powers, children, weights, divisors, limbs } = node;
  const [ways, limb, count] = [powers[0]!.length, children[0]!.left.length, points.length];
  const at = (name: string, j: number): string => `${name}(${text.pointTex(points[j]!)})`;

  const evaluation = (name: 'A' | 'B', j: number): ReactNode => (
    <Rows
      label={`Values of ${name}`}
      rows={[
        ...limbsOf(name === 'A' ? node.a : node.b, ways).map<Row>((values, k) => ({
          tex: times(powers[j]![k]!, `${name}_${k}`),
          values,
          state: powers[j]![k] === 0 ? 'faded' : undefined,
        })),
        ...children.map((child, i) => ({
          tex: at(name, i),
          values: name === 'A' ? child.left : child.right,
          state: progress(i, j),
          ruled: i === 0,
        })),
      ]}
    />
  );

  return [
    ...splitStep(node, ways),
    ...steps(count, 'Evaluate', (j) => ({
      text: text.toom.evaluate(points[j]!, powers[j]!, count),
      picture: (
        <div className="columns">
          {evaluation('A', j)}
          {evaluation('B', j)}
        </div>
      ),
    })),
    ...steps(count, 'Multiply', (j) => ({
      text: text.toom.multiply(points[j]!, limb, j, count),
      picture: withAside(
        <Rows
          label="Products of values"
          rows={[
            { tex: at('A', j), values: children[j]!.left },
            { tex: at('B', j), values: children[j]!.right },
            ...children.map(({ product }, i) => ({
              tex: at('C', i),
              values: product,
              state: progress(i, j),
              ruled: i === 0,
            })),
          ]}
        />,
        <LimbSquare
          ways={ways}
          weight={(row, column) => powers[j]![row]! * powers[j]![column]!}
          caption="What this product holds"
        />,
        opener(j),
      ),
    })),
    ...steps(count, 'Interpolate', (k) => ({
      text: text.toom.interpolate(k, divisors[k]!, node.inWords),
      picture: withAside(
        <Rows
          label="Interpolation"
          rows={[
            ...children.map<Row>(({ product }, j) => ({
              tex: times(weights[k]![j]!, at('C', j)),
              values: product,
              state: weights[k]![j] === 0 ? 'faded' : undefined,
            })),
            { tex: '\\text{sum}', values: node.numerators[k]!, ruled: true },
            { tex: `C_${k} = \\text{sum} / ${divisors[k]}`, values: limbs[k]!, state: 'current' },
          ]}
        />,
        <LimbSquare
          ways={ways}
          weight={(i, j) => Number(i + j === k)}
          caption="What this limb holds"
        />,
      ),
    })),
    ...steps(1, 'Recombine', () => ({
      text: text.toom.recombine(limb),
      picture: (
        <Rows
          label="Recombination"
          rows={[
            ...limbs.map((values, k) => ({
              tex: `C_${k} ${k ? powerTex(k, 'y') : ''}`,
              values,
              offset: k * limb,
            })),
            wholeProduct(node),
          ]}
        />
      ),
    })),
  ];
}

export function wholeProduct({ result }: ProductNode): Row {
  return { tex: 'a \\cdot b', values: result, state: 'current', ruled: true };
}

export function karatsubaSteps(
  node: NodeOf<'karatsuba' | 'refined-karatsuba'>,
  opener: Opener,
): Step[] {
  const half = node.children[0]!.left.length;
  const names = ['L', 'M', 'H'];
  const operands = (name: string): string[] => [`${name}_0`, `${name}_0 + ${name}_1`, `${name}_1`];
  const product = (i: number, shift = 0): Row => ({
    tex: `${names[i]} ${shift ? powerTex(shift, 'y') : ''}`,
    values: node.children[i]!.product,
    offset: shift * half,
  });
  const outcome = (tex: string, values: Row['values']): Row => ({
    ...wholeProduct(node),
    tex,
    values,
  });
  const step = (sentence: string, rows: Row[], square?: ReactNode): Step => ({
    stage: 'Recombine',
    show: () => {
      const table = <Rows label="Recombination" rows={rows} />;
      return { text: sentence, picture: square ? withAside(table, square) : table };
    },
  });

  const recombination =
    node.kind === 'karatsuba'
      ? [
          step(
            text.karatsuba.cross,
            [product(1), product(0), product(2), outcome('M - L - H', node.cross)],
            <LimbSquare ways={2} weight={(i, j) => Number(i !== j)} caption="What is left" />,
          ),
          step(text.karatsuba.recombine, [
            product(0),
            { tex: '(M - L - H)\\,y', values: node.cross, offset: half },
            product(2, 2),
            wholeProduct(node),
          ]),
        ]
      : [
          step(text.karatsuba.difference, [
            product(0),
            product(2, 1),
            outcome('D', node.difference),
          ]),
          step(text.karatsuba.spread, [
            { tex: 'D', values: node.difference },
            { tex: 'D y', values: node.difference, offset: half },
            outcome('(1 - y)D', node.spread),
          ]),
          step(text.karatsuba.finish, [
            { tex: '(1 - y)D', values: node.spread },
            product(1, 1),
            wholeProduct(node),
          ]),
        ];

  return [
    ...splitStep(node, 2),
    ...steps(3, 'Multiply', (k) => ({
      text: text.karatsuba.products[k]!,
      picture: withAside(
        <Rows
          label="Products of halves"
          rows={[
            { tex: operands('A')[k]!, values: node.children[k]!.left },
            { tex: operands('B')[k]!, values: node.children[k]!.right },
            ...names.map((_, i) => ({ ...product(i), state: progress(i, k), ruled: i === 0 })),
          ]}
        />,
        <LimbSquare
          ways={2}
          weight={(i, j) => Number(k === 1 || i + j === k)}
          caption="What this product holds"
        />,
        opener(k),
      ),
    })),
    ...recombination,
  ];
}
