import './parameters.css';
import type { FailureRate } from 'ntru-playground/lab';
import type { ReactNode } from 'react';
import { Chart } from '../../shared/charts/chart.tsx';
import { formatCount, formatSigned } from '../../shared/text/format.ts';
import { Figure } from '../../shared/page/figure.tsx';
import { Notice } from '../../shared/page/notice.tsx';
import { Inline } from '../../shared/text/prose.tsx';
import { Table } from '../../shared/page/table.tsx';
import { FigureTitle, OnPage } from '../../shared/present/staged.tsx';
import { useTheme } from '../../shared/drawing/theme.ts';
import { useComputed } from '../../shared/worker/hooks.ts';
import { Result, Verdict } from '../../shared/worker/result.tsx';
import { WorkStatus } from '../../shared/worker/work-status.tsx';
import { curveOf, RAREST, SMALLEST_EXPONENT } from './plotted.ts';
import { remarksOn } from './remarks.ts';
import { SizeRemarks } from './size-remarks.tsx';
import { sameSizes } from './address.ts';
import type { Sizes } from '../../shared/lab/sizes.ts';
import { worker } from './bridge.ts';
import type { Tally } from './simulation.ts';
import * as text from './text.ts';

const MOST_DOTS = 160;

const percent = (share: number, digits = 3): string =>
  `${Number((100 * share).toPrecision(digits))}%`;

function chance(value: number, possible: boolean): ReactNode {
  if (!possible) return 'never';
  if (value >= 1e-5) return percent(value);
  const exponent = Math.max(-SMALLEST_EXPONENT, Math.log2(value));
  const power = `$2^{${Number(exponent.toFixed(1))}}$`;
  return <Inline text={exponent > -SMALLEST_EXPONENT ? power : `below ${power}`} />;
}

interface Results {
  q: number;
  calculated: FailureRate;
  simulated?: Tally;
}

function DistributionChart({ q, calculated, simulated }: Results) {
  const theme = useTheme();
  const curve = curveOf(calculated);
  const shares = simulated?.shares ?? [];
  const stride = Math.ceil(shares.length / MOST_DOTS);
  const dots = shares.filter(([value]) => value % stride === 0).map(([x, y]) => ({ x, y }));
  const reach = Math.ceil(1.08 * Math.max(q / 2, curve.at(-1)!.x));
  // NaN breaks the line between the two walls.
  const walls = [-q / 2, q / 2].flatMap((x) => [RAREST, 1, NaN].map((y) => ({ x, y })));
  return (
    <Chart
      label="The distribution of a coefficient"
      kind="line"
      height={360}
      series={[
        { label: 'Calculated', points: curve },
        { label: 'Simulated', points: dots, kind: 'scatter' },
        { label: `±q/2 = ±${q / 2}`, points: walls, colour: theme.bad, dashed: true, guide: true },
      ]}
      x={{ label: 'Value of the coefficient', min: -reach, max: reach, format: formatSigned }}
      y={{ label: 'Probability', log: true, min: RAREST, max: 1 }}
    />
  );
}

function RateTable({ q, calculated, simulated }: Results): ReactNode {
  const possible = q <= 2 * calculated.bound;
  const seen = (describe: (tally: Tally) => string): string =>
    simulated ? describe(simulated) : '…';
  const rows: ReactNode[][] = [
    [
      'A coefficient wraps',
      chance(calculated.perCoefficient, possible),
      seen(({ perCoefficient, standardError }) =>
        perCoefficient > 0
          ? `${percent(perCoefficient)} ± ${percent(2 * standardError, 2)}`
          : 'none seen',
      ),
    ],
    [
      'A message fails',
      <>
        {possible && calculated.perCoefficient > 0 && 'at most '}
        {chance(calculated.perMessage, possible)}
      </>,
      seen(
        ({ failedMessages, messages }) =>
          `${formatCount(failedMessages)} of ${formatCount(messages)}`,
      ),
    ],
  ];
  const columns = ['Event', 'Calculated', 'Simulated'].map((header, i) => ({
    header,
    cell: (row: ReactNode[]) => row[i],
  }));
  return (
    <div className="failure-rates">
      <Table caption="Failure rates" columns={columns} rows={rows} />
    </div>
  );
}

/** The distribution of a coefficient against ±q/2. `controls` is told the bound. */
export function FailureFigure(props: {
  sizes: Sizes;
  seed: string;
  controls: (bound: number) => ReactNode;
}): ReactNode {
  const calculation = useComputed(worker, 'failureRate', [props.sizes]);
  const simulation = useComputed(
    worker,
    'simulate',
    [props.sizes, props.seed],
    'Simulating decryptions…',
  );
  if (!calculation.data) return <Result main work={calculation} />;
  const [sizes] = calculation.args!;
  const { bound } = calculation.data;
  const results = { q: sizes.q, calculated: calculation.data };
  const [simulatedSizes, simulatedSeed] = simulation.args ?? [];
  const simulatedFor = (sizes: Sizes): Tally | undefined =>
    sameSizes(sizes, simulatedSizes) && simulatedSeed === props.seed ? simulation.data : undefined;
  return (
    <Figure
      name="failures"
      working={async () =>
        (await import('./working.ts')).failureWorking(
          sizes,
          results.calculated,
          simulatedFor(sizes),
        )
      }
      slides={text.failureSlides}
      caption={<Inline text={text.failureCaption[sizes.ring]} />}
    >
      <Result main work={calculation}>
        <FigureTitle>One coefficient in decryption, with N = {sizes.n}</FigureTitle>
        {/* The dots do not depend on q, so they stay while it moves. */}
        <OnPage slides={[0]}>
          <DistributionChart
            {...results}
            simulated={simulatedFor({ ...sizes, q: simulatedSizes?.q ?? 0 })}
          />
        </OnPage>
      </Result>
      {props.controls(bound)}
      <OnPage slides={[1]}>
        <Result work={calculation}>
          <RateTable {...results} simulated={simulatedFor(sizes)} />
          <Verdict>
            <Notice tone={sizes.q > 2 * bound ? 'good' : 'info'}>
              <Inline text={text.failureBound(sizes, bound)} />
            </Notice>
          </Verdict>
          <SizeRemarks remarks={remarksOn(sizes)} />
        </Result>
      </OnPage>
      {!calculation.error && <WorkStatus work={simulation} />}
    </Figure>
  );
}
