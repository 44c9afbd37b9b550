import type { ChartOptions, Plugin, PointStyle } from 'chart.js';
import { parameterSets, type ParameterSet } from 'ntru-playground';
import type { ReactNode } from 'react';
import { Chart } from 'react-chartjs-2';
import { formatCount } from '../../../shared/format.ts';
import { FAMILY_NAMES } from '../../../shared/scheme/sets.ts';
import { useTheme } from '../../../shared/theme.ts';
import { describeCost, findFigure, groupBy, microsecondsOf, NOT_AVAILABLE } from '../figures.ts';
import type { Figure } from '../figures.ts';
import { BYTE_AXIS, COST_AXES, scaleOptions } from './axes.ts';
import { ChartFrame, type FrameProps } from './chart-frame.tsx';

interface Point {
  x: number;
  y: number;
  set: ParameterSet;
  figure: Figure;
}

const SHAPES: PointStyle[] = ['circle', 'rectRot', 'rect', 'triangle'];
const bytesOnWire = ({ lengths }: ParameterSet): number => lengths.publicKey + lengths.ciphertext;

/** Writes each point's n on the first side of it that is still free. */
const pointLabels: Plugin<'scatter'> = {
  id: 'point-labels',
  afterDatasetsDraw(chart) {
    const { ctx: context } = chart;
    const points = chart.data.datasets.flatMap((dataset, i) =>
      chart.isDatasetVisible(i)
        ? chart.getDatasetMeta(i).data.map(({ x, y }, j) => ({ x, y, dataset, j }))
        : [],
    );
    const taken: { x: number; y: number }[] = [];
    context.save();
    context.font = `12px ${chart.options.font?.family}`;
    context.textAlign = 'center';
    context.textBaseline = 'middle';
    for (const { x, y, dataset, j } of points) {
      const place = [
        { x, y: y - 13 },
        { x, y: y + 14 },
        { x: x + 21, y },
        { x: x - 21, y },
      ].find(
        (at) =>
          taken.every((other) => Math.abs(other.x - at.x) > 26 || Math.abs(other.y - at.y) > 11) &&
          points.every((other) => Math.abs(other.x - at.x) > 17 || Math.abs(other.y - at.y) > 10),
      );
      if (!place) continue;
      taken.push(place);
      context.fillStyle = dataset.backgroundColor as string;
      context.fillText(String((dataset.data[j] as Point).set.n), place.x, place.y);
    }
    context.restore();
  },
};
const PLUGINS = [pointLabels];

/** Time against bytes on the wire. `figures` are one device's, for one operation. */
export function SetsScatter({ figures, ...frame }: FrameProps & { figures: Figure[] }): ReactNode {
  const theme = useTheme();
  const entries = parameterSets.map((set) => ({
    set,
    figure: findFigure(figures, { set: set.name }),
  }));
  const families = groupBy(entries, ({ set }) => set.family);
  const datasets = families.map((family, i) => ({
    label: FAMILY_NAMES[family[0].set.family],
    data: family.flatMap(({ set, figure }): Point[] => {
      const y = figure && microsecondsOf(figure);
      return y ? [{ x: bytesOnWire(set), y, set, figure }] : [];
    }),
    backgroundColor: theme.series[i],
    borderColor: theme.series[i],
    pointStyle: SHAPES[i],
    pointRadius: 5,
    pointHoverRadius: 7,
    pointHitRadius: 6,
  }));
  const times = datasets.flatMap(({ data }) => data.map(({ y }) => y));
  const kinds = [...new Set(figures.map(({ kind }) => kind))].join(', ') || NOT_AVAILABLE;
  const font = { family: theme.fontSans, size: 13 };
  const titled = (text: string): object => ({ display: true, text, color: theme.muted, font });

  const options = (onPick: (figure: Figure) => void): ChartOptions<'scatter'> => ({
    animation: false,
    maintainAspectRatio: false,
    font,
    scales: {
      x: {
        ...scaleOptions(BYTE_AXIS, [], theme),
        min: 1000,
        suggestedMax: 5000,
        title: titled('Public key and ciphertext'),
      },
      y: {
        ...scaleOptions({ ...COST_AXES.time, steps: [1, 2, 5] }, times, theme),
        title: titled(`Time (${kinds})`),
      },
    },
    onClick: (_, [hit]) => hit && onPick(datasets[hit.datasetIndex]!.data[hit.index]!.figure),
    plugins: {
      legend: {
        align: 'start',
        labels: { color: theme.ink, font, usePointStyle: true, boxHeight: 8 },
      },
      tooltip: {
        callbacks: {
          label: ({ raw }) => `${(raw as Point).set.name}: ${describeCost((raw as Point).figure)}`,
        },
      },
    },
  });

  return (
    <ChartFrame
      {...frame}
      headers={['Set', 'Bytes on the wire', 'Cost']}
      rows={entries.map(({ set, figure }) => ({
        cells: [
          set.name,
          formatCount(bytesOnWire(set)),
          figure ? describeCost(figure) : NOT_AVAILABLE,
        ],
        figure,
      }))}
      chart={(onPick) => (
        <div style={{ position: 'relative', height: 400 }}>
          <Chart
            type="scatter"
            aria-label={frame.title}
            data={{ datasets }}
            options={options(onPick)}
            plugins={PLUGINS}
          />
        </div>
      )}
    />
  );
}
