import type { ReactNode } from 'react';
import { Button } from '../../shared/controls/buttons.tsx';
import { Chart } from '../../shared/charts/chart.tsx';
import { CheckboxField, SegmentedField } from '../../shared/controls/fields.tsx';
import { formatCount, formatMicroseconds } from '../../shared/text/format.ts';
import { Figure } from '../../shared/page/figure.tsx';
import { Controls } from '../../shared/page/layout.tsx';
import { Prose } from '../../shared/text/prose.tsx';
import { Table } from '../../shared/page/table.tsx';
import { OnPage } from '../../shared/present/staged.tsx';
import { useComputed } from '../../shared/worker/hooks.ts';
import { Result } from '../../shared/worker/result.tsx';
import type { PartProps } from './address.ts';
import { algorithmNames } from '../../figures/product/names.ts';
import { multiplyWorker } from './bridge.ts';
import { firstAhead, measures, type Measure } from './measures.ts';
import * as text from './text.ts';
import type { Lane } from './worker.ts';

/** The size from which `lane` stays ahead of `rival`. */
function overtakes(lane: Lane, rival: Lane | undefined, measure: Measure): string {
  if (!rival) return '';
  const run = firstAhead(lane, rival, measure);
  return run ? `from n = ${formatCount(run.n)}` : `not by n = ${formatCount(lane.runs.at(-1)!.n)}`;
}

function RaceFigure({
  entrants,
  measure,
  relative,
}: {
  entrants: Lane[];
  measure: Measure;
  relative: boolean;
}): ReactNode {
  const { label, of } = measures[measure];
  // Product form has neither multiplications nor a time.
  const countsAdditions = measure === 'additions' || measure === 'operations';
  const lanes = entrants.filter(({ algorithm }) => countsAdditions || algorithm !== 'product-form');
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
    <Figure
      name="race"
      working={async () => (await import('./working.ts')).raceWorking(lanes, measure, relative)}
      slides={text.raceSlides}
      caption={<Prose text={text.raceCaption} />}
    >
      <OnPage slides={[0]}>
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
      </OnPage>
      <OnPage slides={[1]}>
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
      </OnPage>
    </Figure>
  );
}

export function RacePart({ state, update }: PartProps): ReactNode {
  const work = useComputed(multiplyWorker, 'race', []);
  return (
    <>
      <Prose text={text.race} />
      <Controls>
        <SegmentedField
          label="Compare"
          options={Object.entries(measures).map(([value, { label }]) => ({
            value: value as Measure,
            label,
          }))}
          value={state.measure}
          onChange={(measure) => update({ measure })}
        />
        <CheckboxField
          label="Relative to schoolbook"
          value={state.relative}
          onChange={(relative) => update({ relative })}
        />
        <Button disabled={work.pending} onClick={() => void work.run()}>
          Race again
        </Button>
      </Controls>
      <Result main work={work}>
        {work.data && (
          <RaceFigure entrants={work.data} measure={state.measure} relative={state.relative} />
        )}
      </Result>
    </>
  );
}
