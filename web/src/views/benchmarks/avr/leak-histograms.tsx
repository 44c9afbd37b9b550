import type { Leak } from '@benches';
import type { ReactNode } from 'react';
import { ChartFrame } from '../../../figures/platforms/charts/chart-frame.tsx';
import { fillFor } from '../../../figures/platforms/charts/kinds.ts';
import { KindLabel } from '../../../figures/platforms/charts/provenance.tsx';
import { useIsMeasuring } from '../../../figures/platforms/measure/use-measuring.ts';
import { Plot } from '../../../shared/charts/chart.tsx';
import { Button } from '../../../shared/controls/buttons.tsx';
import { useChartStyle } from '../../../shared/charts/chart-style.ts';
import { formatCount } from '../../../shared/text/format.ts';
import { useComputed } from '../../../shared/worker/hooks.ts';
import { WorkStatus } from '../../../shared/worker/work-status.tsx';
import { Answer } from '../answer.tsx';
import { leakFound } from '../answers.ts';
import * as text from '../text.ts';
import { avrWorker } from './bridge.ts';

const worker = avrWorker();
const NOTHING: Leak = { inputs: 0, compiler: {}, constantTime: {} };
const ROUTINES = [
  ['compiler', 'The compiler’s x % 3', 1],
  ['constantTime', 'Our constant-time reduction', 0],
] as const;
/** Both histograms span this many cycles on either side of their middle, so that widths compare. */
const REACH = 8;

function Histograms({ leak }: { leak: Leak }): ReactNode {
  const { theme, pixelRatio } = useChartStyle();
  return (
    <div className="columns">
      {ROUTINES.map(([routine, label, colour]) => {
        const times = Object.keys(leak[routine]).map(Number);
        const first = Math.round((times[0]! + times.at(-1)!) / 2) - REACH;
        const points = Array.from({ length: times.length && 2 * REACH + 1 }, (_, i) => ({
          x: first + i,
          y: leak[routine][first + i] ?? 0,
        }));
        return (
          <div key={routine}>
            <strong>{label}</strong>
            <Plot
              label={label}
              kind="bar"
              height={220}
              series={[
                {
                  label: 'Inputs',
                  points,
                  colour: fillFor('simulated', theme.series[colour]!, pixelRatio),
                },
              ]}
              x={{ label: 'Cycles' }}
              y={{ label: 'Inputs' }}
            />
          </div>
        );
      })}
    </div>
  );
}

export function LeakHistograms(): ReactNode {
  const measuring = useIsMeasuring();
  const work = useComputed(worker, 'leak', measuring ? null : [], 'Timing every input…');
  const soFar = work.progress?.detail as Leak | undefined;
  const leak = (work.pending ? soFar : work.data) ?? soFar ?? NOTHING;
  const question = measuring ? text.leakWaits : text.leakAsked;
  const method = `${formatCount(leak.inputs)} inputs, compiled by avr-gcc at -Os`;
  return (
    <>
      <Answer>{work.data ? leakFound(work.data) : question}</Answer>
      <ChartFrame
        name="leak"
        working={async () => (await import('../working.ts')).leakWorking(leak)}
        sentence={text.leakSentence}
        title="A timing leak"
        caption={text.leak}
        sources={[`${text.leakSource}; ${method}`]}
        headers={['Routine', 'Cycles', 'Inputs']}
        rows={ROUTINES.flatMap(([routine, label]) =>
          Object.entries(leak[routine]).map(([cycles, inputs]) => ({
            cells: [label, cycles, formatCount(inputs)],
          })),
        )}
        chart={() => <Histograms leak={leak} />}
      >
        <div className="row muted">
          <KindLabel kind="simulated" />
          <span>{method}</span>
          <Button variant="quiet" className="no-print" onClick={work.run}>
            Time them again
          </Button>
        </div>
        <WorkStatus work={work} />
      </ChartFrame>
    </>
  );
}
