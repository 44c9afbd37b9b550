import type { SetName } from 'ntru-playground';
import type { ReactNode } from 'react';
import { formatMicroseconds } from '../../shared/text/format.ts';
import { Stats } from '../../shared/page/layout.tsx';
import { referenceFigures } from './catalogue.ts';
import type { Group } from './charts/bar-layout.ts';
import { CostChart } from './cost-chart.tsx';
import { formatRatio, THIS_BROWSER, type Figure, type Unit } from './figures.ts';
import {
  awaitingBars,
  shownOf,
  comparisonGroups,
  devicesOf,
  exchangeTime,
  otherKemGroups,
} from './comparison.ts';
import { MeasureDoubts, MeasureMissing, MeasureStatus } from './measure/measure-status.tsx';
import { useMeasured } from './measure/measurements.ts';
import { useIsMeasuring, type Subject } from './measure/use-measuring.ts';
import * as text from './text.ts';

interface Props {
  set: SetName;
  unit?: Unit;
  /** Imported and published figures to show as well. */
  extra?: Figure[];
  /** Another KEM's name, and the figures among which to look for it. */
  other?: { name: string; among: Figure[] };
  /** Whether to time ML-KEM-768 and X25519 afterwards. */
  measureOthers?: boolean;
  /** Controls, which go between the headline and the chart. */
  children?: ReactNode;
}

const NATIVE = ['avx2', 'cortex-m4', 'avr'];

function verdictOf(ratio: number): string {
  if (ratio > 0.9 && ratio < 1.1) return 'about the same';
  return ratio < 1 ? `${formatRatio(1 / ratio)} faster` : `${formatRatio(ratio)} slower`;
}

/** The five-second answer: one whole exchange here, and how many times that it takes elsewhere. */
function Headline({ figures, set }: { figures: Figure[]; set: SetName }): ReactNode {
  const measuring = useIsMeasuring();
  const [visitor, ...others] = devicesOf(figures).map((device) => shownOf(device, set));
  const here = exchangeTime(visitor ?? []);
  const elsewhere = others.flatMap((rows) => {
    const [first] = rows;
    if (first?.origin !== 'reference' || !NATIVE.includes(first.platform)) return [];
    const there = exchangeTime(rows);
    if (!there) return [];
    const value = here ? verdictOf(there / here) : measuring ? '…' : formatMicroseconds(there);
    return [{ label: `${first.device} (${first.kind})`, value }];
  });
  const value = here ? formatMicroseconds(here) : measuring ? '…' : 'not measured';
  const items = [{ label: 'A whole exchange here', value }, ...elsewhere];
  return (
    <div className="steady-stats">
      <Stats items={items} />
    </div>
  );
}

/** Times `set` in this browser, and draws it beside the reference platforms. It needs only `set`. */
export function PlatformComparison(props: Props): ReactNode {
  const { set, unit = 'time', extra = [], other, measureOthers = false } = props;
  const subjects: Subject[] = measureOthers ? [set, 'ML-KEM-768', 'others'] : [set];
  const measuring = useIsMeasuring();
  const figures = [...useMeasured().figures, ...referenceFigures, ...extra];
  const groupsIn = (unit: Unit): Group[] =>
    [
      ...comparisonGroups(figures, set, unit),
      ...(other ? otherKemGroups(other.among, other.name, unit) : []),
    ].map((group) => (measuring && group.title === THIS_BROWSER ? awaitingBars(group) : group));
  return (
    <>
      <MeasureMissing subjects={subjects} />
      <CostChart
        name="platforms"
        sentence={text.comparisonSentence}
        title={`${set} on each platform`}
        caption={text.comparison}
        headers={['Platform', 'Operation', 'Cost']}
        unit={unit}
        groupsIn={groupsIn}
      >
        <Headline figures={figures} set={set} />
        <MeasureStatus subjects={subjects} />
        {props.children}
      </CostChart>
      <MeasureDoubts subjects={subjects} />
    </>
  );
}
