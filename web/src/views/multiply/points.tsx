import '../../shared/algebra/rows.css';
import type { ReactNode } from 'react';
import { waysOf } from '../../figures/curves/address.ts';
import { PiecesField, PointPicker } from '../../figures/curves/point-picker.tsx';
import { pointName } from '../../figures/curves/text.ts';
import { useCurves, type Curves } from '../../figures/curves/use-curves.ts';
import { Button } from '../../shared/controls/buttons.tsx';
import { Drawing } from '../../shared/drawing/drawing.tsx';
import { divergingWash } from '../../shared/drawing/scale.ts';
import { Figure } from '../../shared/page/figure.tsx';
import { Controls, ScrollX } from '../../shared/page/layout.tsx';
import { OnPage } from '../../shared/present/staged.tsx';
import { formatSigned, superscript } from '../../shared/text/format.ts';
import { Inline } from '../../shared/text/prose.tsx';
import { Result } from '../../shared/worker/result.tsx';
import type { PartProps } from './address.ts';
import { Headline } from './headline.tsx';
import { points as text } from './text.ts';

/** By the number of pieces: the points of "Step by step". */
const USUAL_POINTS: Record<number, number[]> = {
  2: [0, 1, Infinity],
  3: [0, 1, -1, -2, Infinity],
  4: [0, 1, -1, 2, -2, 3, Infinity],
};
const WORD = 16;
const ROW = 22;

const coefficientName = (k: number): string => `c${'₀₁₂₃₄₅₆'[k]}`;
/** The factors 2 in a divisor. */
const shiftOf = (divisor: number): number => Math.log2(divisor & -divisor);

function divisionText(divisor: number): string {
  if (divisor === 1) return 'no division';
  const shift = shiftOf(divisor);
  if (shift === 0) return `÷ ${divisor}, which is odd`;
  const odd = divisor >> shift;
  return `÷ ${divisor} = 2${superscript(shift)}${odd > 1 ? ` × ${odd}` : ''}`;
}

/** Each coefficient's word, pushed to the right by its division. */
function ShiftedWords({ divisors }: { divisors: number[] }): ReactNode {
  const label = `The bits lost from each coefficient: ${divisors.map(shiftOf).join(', ')}`;
  return (
    <Drawing label={label} height={ROW * (divisors.length + 1) - 2}>
      {(width) => {
        const left = Math.max(158, width * 0.2);
        const pitch = (width - left) / WORD;
        const cells = (className: string): ReactNode =>
          Array.from({ length: WORD }, (_, i) => (
            <rect
              key={i}
              className={className}
              x={i * pitch + 0.5}
              width={pitch - 1}
              height={ROW - 4}
              rx={2}
            />
          ));
        return (
          <g className="shifted-words" aria-hidden>
            <text className="faint" x={left} y={9}>
              top bit
            </text>
            <text className="faint" x={width} y={9} textAnchor="end">
              lowest bit
            </text>
            {divisors.map((divisor, k) => (
              <g key={k} transform={`translate(0 ${ROW * (k + 1)})`}>
                <text y={9}>{coefficientName(k)}</text>
                <text x={22} y={9}>
                  {divisionText(divisor)}
                </text>
                <svg x={left} width={WORD * pitch} height={ROW}>
                  {cells('lost')}
                  {Array.from({ length: shiftOf(divisor) }, (_, i) => (
                    <text key={i} className="lost-mark" x={(i + 0.5) * pitch} y={9}>
                      {pitch > 36 ? 'lost' : '?'}
                    </text>
                  ))}
                  <g
                    className="glides"
                    style={{ transform: `translateX(${shiftOf(divisor) * pitch}px)` }}
                  >
                    {cells('kept')}
                  </g>
                </svg>
              </g>
            ))}
          </g>
        );
      }}
    </Drawing>
  );
}

interface MatrixProps {
  title: string;
  rows: number[][];
  rowNames: string[];
  columnNames: string[];
  /** What follows each row. */
  ends: string[];
}

function Matrix({ title, rows, rowNames, columnNames, ends }: MatrixProps): ReactNode {
  return (
    <ScrollX label={title}>
      <table className="number-rows points-matrix">
        <caption>{title}</caption>
        <thead>
          <tr>
            <td />
            {columnNames.map((name) => (
              <th key={name} scope="col">
                {name}
              </th>
            ))}
            <td />
          </tr>
        </thead>
        <tbody>
          {rows.map((row, i) => (
            <tr key={i}>
              <th scope="row">{rowNames[i]}</th>
              {row.map((value, j) => (
                <td key={j} style={{ background: divergingWash(Math.sign(value) / 2) }}>
                  {formatSigned(value)}
                </td>
              ))}
              <td>{ends[i]}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </ScrollX>
  );
}

function Matrices({ curves: { points, trace } }: { curves: Curves }): ReactNode {
  const values = points.map((point) => `C(${pointName(point)})`);
  const coefficients = points.map((_, k) => coefficientName(k));
  return (
    <div className="columns">
      <Matrix
        title={text.forward}
        rows={trace.powers}
        rowNames={values}
        columnNames={coefficients}
        ends={[]}
      />
      <Matrix
        title={text.backward}
        rows={trace.weights}
        rowNames={coefficients}
        columnNames={values}
        ends={trace.divisors.map((divisor) => `÷ ${divisor}`)}
      />
    </div>
  );
}

export function PointsPart({ state, update }: PartProps): ReactNode {
  const { work, curves } = useCurves(state);
  if (!curves) return <Result main work={work} />;
  const { divisors } = curves.trace;
  const worst = divisors.reduce((p, q) => (shiftOf(q) > shiftOf(p) ? q : p));
  const usual = USUAL_POINTS[waysOf(state.points)]!;
  return (
    <Result main work={work}>
      <Figure
        name="points"
        working={async () =>
          (await import('../../figures/curves/working.ts')).pointsWorking(
            curves,
            divisors.map(shiftOf),
          )
        }
        slides={[null, null]}
        caption={<Inline text={text.caption} />}
      >
        <Headline text={text.headline(shiftOf(worst), worst)} />
        <PointPicker {...{ state, update }} />
        <OnPage slides={[0]}>
          <ShiftedWords divisors={divisors} />
        </OnPage>
        <Controls>
          <PiecesField {...{ state, update }} />
          <Button onClick={() => update({ points: usual })}>
            Use the usual points: {usual.map(pointName).join(', ')}
          </Button>
        </Controls>
        <OnPage slides={[1]}>
          <Matrices curves={curves} />
        </OnPage>
      </Figure>
    </Result>
  );
}
