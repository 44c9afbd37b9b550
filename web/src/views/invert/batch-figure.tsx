import './invert.css';
import type { BatchInverse } from 'ntru-playground/teach';
import type { ReactNode } from 'react';
import type { Row } from '../../shared/algebra/row.ts';
import { Rows } from '../../shared/algebra/rows.tsx';
import { Stepper, type Playback, type Step } from '../../shared/steps/stepper.tsx';
import { Formula } from '../../shared/text/formula.tsx';
import { title } from '../../figures/inverse/text.ts';
import { batch as text } from './step-text.ts';
import { methods } from './text.ts';

/** A value in the diagram: one of four kinds, with a subscript from 1. */
type Place = [kind: 'a' | 'p' | '1/p' | '1/a', k: number];

const KINDS = { a: 'given', p: 'multiply →', '1/p': '← peel', '1/a': 'wanted' };
const texOf = ([kind, k]: Place): string => `${kind}_${k}`;

function Flow({ count, from, to }: { count: number; from: Place[]; to: Place[] }): ReactNode {
  const includes = (places: Place[], tex: string): boolean => places.map(texOf).includes(tex);
  return (
    <div className="flow" style={{ gridTemplateColumns: `auto repeat(${count}, minmax(0, 5rem))` }}>
      {Object.entries(KINDS).flatMap(([kind, label]) => [
        <span key={kind}>{label}</span>,
        ...Array.from({ length: count }, (_, i) => `${kind}_${i + 1}`).map((tex) => (
          <div
            key={tex}
            className={includes(to, tex) ? 'current' : includes(from, tex) ? 'used' : undefined}
          >
            <Formula tex={tex} />
          </div>
        )),
      ])}
    </div>
  );
}

function stepsOf({ inverses, trace }: BatchInverse): Step[] {
  const count = trace.elements.length;
  const lists = {
    a: trace.elements,
    p: trace.prefixes,
    '1/p': trace.prefixInverses,
    '1/a': inverses ?? [],
  };
  const row = (place: Place): Row => ({
    tex: texOf(place),
    values: lists[place[0]][place[1] - 1]!,
    modulus: trace.q,
  });
  const step = (stage: string, sentence: string, from: Place[], to: Place[]): Step => ({
    stage,
    show: () => ({
      text: sentence,
      picture: (
        <>
          <Flow {...{ count, from, to }} />
          <Rows
            label="Operands and results"
            rows={[
              ...from.map(row),
              ...to.map<Row>((place, i) => ({ ...row(place), state: 'current', ruled: i === 0 })),
            ]}
          />
        </>
      ),
    }),
  });

  const later = Array.from({ length: count - 1 }, (_, i) => i + 2);
  const products = later.map((k) =>
    step(
      'Multiply',
      text.multiply(k),
      [
        ['p', k - 1],
        ['a', k],
      ],
      [['p', k]],
    ),
  );
  if (!inverses)
    return [...products, step('Common factor', text.spoiled(trace.factor!), [['p', count]], [])];
  return [
    ...products,
    step('Invert once', text.invert(count), [['p', count]], [['1/p', count]]),
    ...later.toReversed().map((k) =>
      step(
        'Peel',
        text.peel(k),
        [
          ['1/p', k],
          ['p', k - 1],
          ['a', k],
        ],
        [
          ['1/a', k],
          ['1/p', k - 1],
        ],
      ),
    ),
    step(
      'Result',
      text.result(count),
      [],
      inverses.map((_, i) => ['1/a', i + 1]),
    ),
  ];
}

/** Montgomery's trick, from what `teaching.invertBatch` returned. */
export function BatchFigure({ batch, ...playback }: Playback & { batch: BatchInverse }): ReactNode {
  const heading = title(methods.batch.title, batch.trace);
  return (
    <Stepper
      name="batch"
      working={async () =>
        (await import('./working/experiments.ts')).batchWorking(batch, heading, playback.position)
      }
      title={heading}
      steps={stepsOf(batch)}
      {...playback}
    />
  );
}
