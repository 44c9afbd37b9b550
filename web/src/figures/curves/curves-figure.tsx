import './curves.css';
import '../../shared/steps/stepper.css';
import type { ReactNode } from 'react';
import { Legend, type LegendEntry } from '../../shared/drawing/legend.tsx';
import { Figure } from '../../shared/page/figure.tsx';
import { Sentence, OnPage } from '../../shared/present/staged.tsx';
import { Transport } from '../../shared/steps/transport.tsx';
import { formatSigned } from '../../shared/text/format.ts';
import { Inline } from '../../shared/text/prose.tsx';
import { Result } from '../../shared/worker/result.tsx';
import { waysOf, type CurvesProps } from './address.ts';
import { CoefficientKnobs, powerName } from './coefficient-knobs.tsx';
import { orderOf } from './geometry.ts';
import { Plot } from './plot.tsx';
import { PiecesField, PointPicker } from './point-picker.tsx';
import * as text from './text.ts';
import { useCurves } from './use-curves.ts';

function ProductCoefficients({
  product,
  pinned,
}: {
  product: number[];
  pinned: boolean;
}): ReactNode {
  return (
    <div className="curves-product">
      <strong>{text.recovery.title(product.length)}</strong>
      <ol aria-label="The coefficients of C">
        {product.map((value, k) => (
          <li key={k}>
            <b>{pinned ? formatSigned(value) : '?'}</b>
            <span aria-hidden>{powerName(k)}</span>
          </li>
        ))}
      </ol>
      <span className="muted">{text.recovery.how(product.length)}</span>
    </div>
  );
}

function legendOf(points: number[], known: number): LegendEntry[] {
  const line = (kind: string): ReactNode => <path className={kind} d="M0 5H26" />;
  if (known < points.length)
    return [{ mark: line('plot-rival'), words: text.legend.fitting(known) }];
  const crossed = (
    <>
      {line('plot-missed')}
      <path className="plot-cross" d="M9 1l8 8m0 -8l-8 8" />
    </>
  );
  return [
    { mark: line('plot-curve operand-C'), words: text.legend.product(known) },
    { mark: crossed, words: text.legend.missed(known, orderOf(points).at(-1)!) },
  ];
}

/** Toom-Cook as curves: values multiply in pairs, and enough of them pin the product down. */
export function CurvesFigure({ state, update }: CurvesProps): ReactNode {
  const { work, curves } = useCurves(state);
  if (!curves) return <Result main work={work} />;
  const [count, ways] = [curves.points.length, waysOf(curves.points)];
  const known = Math.min(state.known, count);
  return (
    <Result main work={work}>
      <Figure
        name="curves"
        working={async () => (await import('./working.ts')).curvesWorking(curves, known)}
        caption={<Inline text={text.caption(curves.points)} />}
      >
        <div className="curves">
          <Transport
            label="Values known"
            position={known}
            count={count + 1}
            firstNumber={0}
            onChange={(known) => update({ known }, 'replace')}
          />
          <Sentence>
            <Inline text={text.headline(ways, known)} />
          </Sentence>
          <div className="curves-knobs">
            {(['A', 'B'] as const).map((name) => (
              <CoefficientKnobs
                key={name}
                {...{ name, ways }}
                values={state[`curve${name}`]}
                onChange={(values) => update({ [`curve${name}`]: values }, 'replace')}
              />
            ))}
          </div>
          <div className="curves-plot">
            <PointPicker {...{ state, update }} />
            <Plot {...{ curves, known }} />
            <Legend entries={legendOf(curves.points, known)} />
          </div>
          <ProductCoefficients product={curves.product} pinned={known === count} />
          <p className="curves-counting no-present">
            <Inline text={text.counting(ways)} />
          </p>
          <OnPage>
            <PiecesField {...{ state, update }} />
          </OnPage>
        </div>
      </Figure>
    </Result>
  );
}
