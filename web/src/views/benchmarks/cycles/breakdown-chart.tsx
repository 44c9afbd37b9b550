import {
  breakdownParts,
  figureOf,
  kemOperations,
  type BreakdownPart,
  type KemOperation,
} from '@benches';
import type { ReactNode } from 'react';
import { Controls } from '../../../shared/page/layout.tsx';
import { entryLink } from '../../../shared/scheme/entry-reference.ts';
import { WorkerBridge } from '../../../shared/worker/bridge.ts';
import { useComputed } from '../../../shared/worker/hooks.ts';
import { SHARE_AXIS } from '../../../figures/platforms/charts/axes.ts';
import { BarChart } from '../../../figures/platforms/charts/bar-chart.tsx';
import type { Bar } from '../../../figures/platforms/charts/bar-layout.ts';
import {
  describeCost,
  findFigure,
  NOT_AVAILABLE,
  seriesName,
  THIS_BROWSER_KEY,
  type Figure,
} from '../../../figures/platforms/figures.ts';
import { devicesOf, seriesOf, shownOf } from '../../../figures/platforms/comparison.ts';
import { PART_NAMES } from '../../../figures/platforms/text.ts';
import type { SectionProps } from '../address.ts';
import type { Api } from './steps-worker.ts';
import * as text from '../text.ts';
import { RealSetField } from '../chart-fields.tsx';
import { MeasureStatus } from '../../../figures/platforms/measure/measure-status.tsx';

const worker = new WorkerBridge<Api>(
  () => new Worker(new URL('./steps-worker.ts', import.meta.url), { type: 'module' }),
);

const SEED = '1';
const TRACED = { keygen: 'keygen', encaps: 'encapsulate', decaps: 'decapsulate' } as const;
const COLOURS = { products: 0, inversions: 1, sorting: 2, hashing: 3, rest: 7 };

export function BreakdownChart({ figures, state, update }: SectionProps): ReactNode {
  const { set } = state;
  const steps = useComputed(worker, 'firstSteps', [set, SEED]);
  const known = steps.stale ? undefined : steps.data;

  /** To the part's first step in this operation, if it has one. */
  function linkOf(part: BreakdownPart, operation: KemOperation): string | undefined {
    const path = part === 'products' ? '/multiply' : part === 'inversions' ? '/invert' : '/keygen';
    const entry = known?.[operation][part] ?? -1;
    return entry < 0
      ? undefined
      : entryLink(path, { set, seed: SEED, op: TRACED[operation], entry });
  }

  const colourKey = breakdownParts.map((part) => {
    const link = linkOf(part, 'encaps') ?? linkOf(part, 'keygen') ?? linkOf(part, 'decaps');
    const label = PART_NAMES[part] + (known && !link ? ` (none in ${set})` : '');
    return { label, link, colour: COLOURS[part] };
  });

  function barOf(rows: Figure[], operation: KemOperation): Bar {
    const figure = findFigure(rows, { operation });
    const breakdown = figure?.breakdown;
    if (!breakdown) return { name: operation, colour: 0, text: NOT_AVAILABLE };
    const segments = breakdownParts
      .filter((part) => breakdown[part] > 0)
      .map((part) => ({
        label: PART_NAMES[part],
        value: (100 * breakdown[part]) / figureOf(figure),
        colour: COLOURS[part],
        link: linkOf(part, operation),
      }));
    return { name: operation, colour: 0, text: describeCost(figure), figure, segments };
  }

  const groups = devicesOf(figures)
    .filter(({ key, figures }) => key === THIS_BROWSER_KEY || figures.some((row) => row.breakdown))
    .flatMap((device) =>
      seriesOf(shownOf(device, set).filter((row) => row.breakdown)).map((rows) => ({
        title: device.name,
        note: rows[0] && seriesName(rows[0]),
        bars: kemOperations.map((operation) => barOf(rows, operation)),
      })),
    );

  return (
    <BarChart
      name="breakdown"
      sentence={text.breakdownSentence}
      title={`The parts of each ${set} operation`}
      caption={text.breakdown}
      headers={['Platform', 'Operation', 'Cost and its parts']}
      axis={SHARE_AXIS}
      groups={groups}
      colourKey={colourKey}
    >
      <Controls>
        <RealSetField state={state} update={update} />
      </Controls>
      <MeasureStatus subjects={[set]} />
    </BarChart>
  );
}
