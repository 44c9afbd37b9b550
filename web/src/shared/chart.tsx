import {
  BarController,
  BarElement,
  CategoryScale,
  Chart as ChartJs,
  Legend,
  LinearScale,
  LineController,
  LineElement,
  LogarithmicScale,
  PointElement,
  ScatterController,
  Tooltip,
  type ChartDataset,
  type ChartOptions,
  type PointStyle,
} from 'chart.js';
import { useState, type ReactNode } from 'react';
import { Chart as ChartCanvas } from 'react-chartjs-2';
import { Button } from './buttons.tsx';
import { Table } from './table.tsx';
import { useTheme, type Theme } from './theme.ts';

ChartJs.register(
  BarController,
  BarElement,
  CategoryScale,
  Legend,
  LinearScale,
  LineController,
  LineElement,
  LogarithmicScale,
  PointElement,
  ScatterController,
  Tooltip,
);

type Kind = 'line' | 'bar' | 'scatter';

export interface Axis {
  label: string;
  log?: boolean;
  min?: number;
  max?: number;
  format?: (value: number) => string;
}

export interface Series {
  label: string;
  /** A string `x` is a category. */
  points: { x: number | string; y: number }[];
  /** By default, the next of `theme.series`. */
  colour?: string | CanvasPattern;
  dashed?: boolean;
  /** Overrides the chart's kind: a curve over bars, say. */
  kind?: Kind;
}

interface ChartProps {
  /** Says what the chart shows, to screen readers and above its table. */
  label: string;
  kind: Kind;
  series: Series[];
  x: Axis;
  y: Axis;
  /** Lays `x` down the side, which suits bars with long names. */
  horizontal?: boolean;
  stacked?: boolean;
  height?: number;
  onPick?: (seriesIndex: number, pointIndex: number) => void;
}

const SHAPES: PointStyle[] = [
  'circle',
  'rect',
  'triangle',
  'rectRot',
  'crossRot',
  'star',
  'cross',
  'rectRounded',
];

function format(axis: Axis, value: number | string): string {
  if (typeof value === 'string') return value;
  if (axis.format) return axis.format(value);
  if (value !== 0 && Math.abs(value) < 1e-3) return value.toExponential(1);
  return value.toLocaleString('en-US');
}

/** Chart.js in the site's colours, with the same numbers as a table one click away. */
export function Chart(props: ChartProps): ReactNode {
  const { label, kind, series, x, y, horizontal, height = 320 } = props;
  const theme = useTheme();
  const [asTable, setAsTable] = useState(false);
  const xs = [...new Set(series.flatMap(({ points }) => points.map((point) => point.x)))];
  const categories = xs.some((value) => typeof value === 'string');
  if (!categories) xs.sort((a, b) => Number(a) - Number(b));

  const datasets = series.map(({ label, points, colour, dashed, kind: own = kind }, i) => ({
    type: own,
    label,
    data: horizontal ? points.map((point) => ({ x: point.y, y: point.x })) : points,
    backgroundColor: colour ?? theme.series[i % theme.series.length],
    borderColor: colour ?? theme.series[i % theme.series.length],
    borderWidth: own === 'bar' ? 0 : 2,
    borderDash: dashed ? [6, 4] : [],
    pointStyle: own === 'bar' ? 'rect' : SHAPES[i % SHAPES.length],
    pointRadius: own === 'line' && points.length > 40 ? 0 : 3,
    maxBarThickness: 36,
  })) as ChartDataset<Kind>[];

  const columns = series.map(({ label, points }) => ({
    header: label,
    numeric: true,
    cell: (value: number | string) =>
      points
        .filter((point) => point.x === value)
        .map((point) => format(y, point.y))
        .join('; ') || '–',
  }));

  return (
    <div>
      {asTable ? (
        <Table
          caption={`${label}: ${y.label}`}
          showCaption
          rows={xs}
          columns={[{ header: x.label, cell: (value) => format(x, value) }, ...columns]}
        />
      ) : (
        <div style={{ position: 'relative', height }}>
          <ChartCanvas
            key={`${kind} ${horizontal}`}
            type={kind}
            aria-label={label}
            data={{ labels: categories ? xs : undefined, datasets }}
            options={chartOptions(props, categories, theme)}
          />
        </div>
      )}
      <Button variant="quiet" className="no-print" onClick={() => setAsTable(!asTable)}>
        {asTable ? 'Show as a chart' : 'Show as a table'}
      </Button>
    </div>
  );
}

function chartOptions(
  { series, x, y, horizontal, stacked, onPick }: ChartProps,
  categories: boolean,
  theme: Theme,
): ChartOptions<Kind> {
  const font = { family: theme.fontSans, size: 13 };
  const scale = (axis: Axis, category: boolean): object => ({
    type: category ? 'category' : axis.log ? 'logarithmic' : 'linear',
    min: axis.min,
    max: axis.max,
    stacked,
    title: { display: !category, text: axis.label, color: theme.muted, font },
    grid: { display: !category, color: theme.rule },
    border: { color: theme.edge },
    ticks: {
      color: theme.muted,
      font,
      ...(category
        ? { autoSkip: !horizontal }
        : { maxTicksLimit: 8, maxRotation: 0, callback: (value: number) => format(axis, value) }),
    },
  });
  const [across, up] = [scale(x, categories), scale(y, false)];
  return {
    animation: false,
    maintainAspectRatio: false,
    indexAxis: horizontal ? 'y' : 'x',
    interaction: { mode: 'nearest', intersect: false },
    scales: horizontal ? { x: up, y: across } : { x: across, y: up },
    onClick: (_, [element]) => element && onPick?.(element.datasetIndex, element.index),
    plugins: {
      legend: {
        display: series.length > 1,
        align: 'start',
        labels: { color: theme.ink, font, usePointStyle: true, boxHeight: 8 },
      },
      tooltip: {
        callbacks: {
          title: ([item]) =>
            item &&
            `${x.label}: ${format(x, series[item.datasetIndex]!.points[item.dataIndex]!.x)}`,
          label: ({ datasetIndex, dataIndex }) =>
            `${series[datasetIndex]!.label}: ${format(y, series[datasetIndex]!.points[dataIndex]!.y)}`,
        },
      },
    },
  };
}
