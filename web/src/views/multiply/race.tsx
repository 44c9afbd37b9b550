import type { ProductTiming } from 'ntru-playground/teach';
import type { ReactNode } from 'react';
import { Chart } from '../../shared/chart.tsx';
import { formatCount, formatMicroseconds } from '../../shared/format.ts';
import { Figure } from '../../shared/layout.tsx';
import { Inline } from '../../shared/prose.tsx';
import { Table } from '../../shared/table.tsx';
import { algorithmNames, raceCaption } from './text.ts';
import type { Lane } from './worker.ts';

export const measures = {
  multiplications: { label: 'Multiplications', of: (run: ProductTiming) => run.multiplications },
  additions: { label: 'Additions', of: (run: ProductTiming) => run.additions },
  operations: { label: 'Both', of: (run: ProductTiming) => run.multiplications + run.additions },
  time: { label: 'Measured time', of: (run: ProductTiming) => run.microseconds },
};
export type Measure = keyof typeof measures;

/** The size from which `lane` stays ahead of `rival`. */
function overtakes(lane: Lane, rival: Lane | undefined, measure: Measure): string {
  if (!rival) return '';
  const { of } = measures[measure];
  const lastLoss = lane.runs.findLastIndex((run, i) => of(run) >= of(rival.runs[i]!));
  const run = lane.runs[lastLoss + 1];
  return run
    ? `from n = ${formatCount(run.n)}`
    : `not at n = ${formatCount(lane.runs[lastLoss]!.n)}`;
}

export function RaceFigure({
  lanes,
  measure,
  relative,
}: {
  lanes: Lane[];
  measure: Measure;
  relative: boolean;
}): ReactNode {
  const { label, of } = measures[measure];
  const schoolbook = lanes[0]!;
  const format = measure === 'time' ? formatMicroseconds : formatCount;
  const series = lanes.map(({ algorithm, runs }) => ({
    label: algorithmNames[algorithm],
    points: runs.map((run, i) => ({
      x: run.n,
      y: of(run) / (relative ? of(schoolbook.runs[i]!) : 1),
    })),
  }));
  const previous = (lane: Lane): Lane | undefined => lanes[lanes.indexOf(lane) - 1];
  const quantity = measure === 'operations' ? 'Multiplications and additions' : label;

  return (
    <Figure caption={<Inline text={raceCaption} />}>
      <Chart
        label={`${quantity} against n`}
        kind="line"
        height={380}
        series={series}
        x={{ label: 'n', log: true, min: schoolbook.runs[0]!.n, max: schoolbook.runs.at(-1)!.n }}
        y={
          relative
            ? {
                label: `${quantity} ÷ schoolbook’s`,
                log: true,
                format: (y) => `${Number(y.toPrecision(2))}×`,
              }
            : { label: quantity, log: true, format }
        }
      />
      <Table
        caption="Where each method overtakes"
        rows={lanes}
        columns={[
          { header: 'Method', cell: (lane) => algorithmNames[lane.algorithm] },
          {
            header: 'Beats schoolbook',
            cell: (lane) => overtakes(lane, previous(lane) && schoolbook, measure),
          },
          {
            header: 'Beats the row above',
            cell: (lane) => overtakes(lane, previous(lane), measure),
          },
          {
            header: `At n = ${formatCount(schoolbook.runs.at(-1)!.n)}`,
            numeric: true,
            cell: (lane) => format(of(lane.runs.at(-1)!)),
          },
        ]}
      />
    </Figure>
  );
}
