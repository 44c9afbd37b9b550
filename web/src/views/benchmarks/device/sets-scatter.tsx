import { parameterSets, type ParameterSet } from 'ntru-playground';
import type { ReactNode } from 'react';
import { Plot } from '../../../shared/charts/chart.tsx';
import { formatCount } from '../../../shared/text/format.ts';
import { FAMILY_NAMES } from '../../../shared/scheme/sets.ts';
import {
  costIn,
  describeCost,
  groupBy,
  NOT_AVAILABLE,
  seriesName,
  type Unit,
} from '../../../figures/platforms/figures.ts';
import type { Figure } from '../../../figures/platforms/figures.ts';
import { BYTE_AXIS, COST_AXES, spanning } from '../../../figures/platforms/charts/axes.ts';
import { ChartFrame, type FrameProps } from '../../../figures/platforms/charts/chart-frame.tsx';

interface Entry {
  set: ParameterSet;
  figure?: Figure;
  /** Tells apart the figures of one set. */
  suffix: string;
}

/** For each family. Placing the labels of many more would stall the page. */
const MOST_POINTS = 40;

const bytesOnWire = ({ lengths }: ParameterSet): number => lengths.publicKey + lengths.ciphertext;

/** Time, unless more of the figures have a cycle count than have a time. */
function unitFor(figures: Figure[]): Unit {
  const having = (unit: Unit): number => figures.filter((figure) => costIn(unit, figure)).length;
  return having('cycles') > having('time') ? 'cycles' : 'time';
}

/** Cost against bytes on the wire. `figures` are one device's, for one operation. */
export function SetsScatter({ figures, ...frame }: FrameProps & { figures: Figure[] }): ReactNode {
  const entries = parameterSets.flatMap((set): Entry[] => {
    const found = figures.filter((figure) => figure.set === set.name && (figure.batch ?? 1) === 1);
    if (found.length === 0) return [{ set, suffix: '' }];
    return found.map((figure) => ({
      set,
      figure,
      suffix: found.length > 1 ? ` (${seriesName(figure)})` : '',
    }));
  });
  const present = entries.flatMap(({ figure }) => figure ?? []);
  const unit = unitFor(present);
  const series = groupBy(entries, ({ set }) => set.family).map((family) => ({
    label: FAMILY_NAMES[family[0].set.family],
    points: family.slice(0, MOST_POINTS).flatMap(({ set, figure, suffix }) => {
      const y = figure && costIn(unit, figure);
      return y
        ? [{ x: bytesOnWire(set), y, name: set.name + suffix, tag: set.n + suffix, figure }]
        : [];
    }),
  }));
  const costs = series.flatMap(({ points }) => points.map(({ y }) => y));
  const undrawn = present.length - costs.length;
  const kinds = [...new Set(figures.map(({ kind }) => kind))].join(', ') || NOT_AVAILABLE;

  return (
    <ChartFrame
      {...frame}
      working={async () =>
        (await import('../working.ts')).setsWorking(
          frame.title,
          present,
          parameterSets,
          parameterSets.map(bytesOnWire),
        )
      }
      headers={['Set', 'Bytes on the wire', 'Cost']}
      rows={entries.map(({ set, figure, suffix }) => ({
        cells: [
          set.name + suffix,
          formatCount(bytesOnWire(set)),
          figure ? describeCost(figure) : NOT_AVAILABLE,
        ],
        figure,
      }))}
      chart={(onPick) => (
        <Plot
          label={frame.title}
          kind="scatter"
          height={400}
          series={series}
          x={{ ...BYTE_AXIS, label: 'Public key and ciphertext', min: 1000 }}
          y={{
            ...spanning(COST_AXES[unit], costs, [1, 2, 5]),
            label: `${unit === 'time' ? 'Time' : 'Cycles'} (${kinds})`,
          }}
          onPick={(family, index) => onPick(series[family]!.points[index]!.figure)}
        />
      )}
    >
      {frame.children}
      {undrawn > 0 && (
        <p className="muted chart-note">
          The table has {formatCount(undrawn)} more, which this chart cannot draw.
        </p>
      )}
    </ChartFrame>
  );
}
