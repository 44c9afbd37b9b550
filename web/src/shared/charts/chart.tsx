import { Chart as ChartJs } from 'chart.js';
import type { ChartDataset, ChartOptions, LegendItem, PointStyle } from 'chart.js';
import { useState, type ReactNode } from 'react';
import { Chart as ChartCanvas } from 'react-chartjs-2';
import { Button } from '../controls/buttons.tsx';
import { formatOn, scaleOptions, useChartStyle } from './chart-style.ts';
import type { Axis, ChartStyle } from './chart-style.ts';
import { pointTags } from './chart-tags.ts';
import { Table } from '../page/table.tsx';
import { useSlide } from '../present/stage.ts';

type Kind = 'line' | 'bar' | 'scatter';

interface Point {
  /** A string is a category. */
  x: number | string;
  y: number;
  /** Stands for the series' label, in the tooltip and the table. */
  name?: string;
  /** Written beside the point, where there is room. */
  tag?: string;
}

export interface Series {
  label: string;
  points: Point[];
  /** By default, the next of `theme.series`. */
  colour?: string | CanvasPattern;
  dashed?: boolean;
  /** Overrides the chart's kind: a curve over bars, say. */
  kind?: Kind;
  /** A line to read the others against, which has no markers and stays out of the table. */
  guide?: boolean;
}

interface ChartProps {
  /** Says what the chart shows, to screen readers and above its table. */
  label: string;
  kind: Kind;
  series: Series[];
  x: Axis & { label: string };
  y: Axis & { label: string };
  stacked?: boolean;
  /** In pixels, at the usual size of type. */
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
const PRESENTED_HEIGHT = 320;
const MOST_MARKERS = 40;
const PLUGINS = [pointTags];

function datasetsOf({ series, kind }: ChartProps, { theme, zoom }: ChartStyle): object[] {
  return series.map(({ label, points, colour, dashed, guide, kind: type = kind }, i) => {
    const plainLine = type === 'line' && (guide || points.length > MOST_MARKERS);
    const marker = type === 'bar' ? 'rect' : SHAPES[i % SHAPES.length];
    return {
      type,
      label,
      data: points,
      backgroundColor: colour ?? theme.series[i % theme.series.length],
      borderColor: colour ?? theme.series[i % theme.series.length],
      borderWidth: type === 'bar' ? 0 : 2 * zoom,
      borderDash: dashed ? [6, 4] : [],
      pointStyle: plainLine ? 'line' : marker,
      pointRadius: plainLine ? 0 : (points[0]?.tag ? 4 : 3) * zoom,
      maxBarThickness: 36 * zoom,
    };
  });
}

/** Every x, in order. */
function positionsOf(series: Series[]): Point['x'][] {
  const xs = [...new Set(series.flatMap(({ points }) => points.map(({ x }) => x)))];
  return xs.every((x) => typeof x === 'number') ? xs.sort((a, b) => a - b) : xs;
}

const categoriesOf = (series: Series[]): string[] | undefined =>
  typeof series[0]?.points[0]?.x === 'string' ? positionsOf(series).map(String) : undefined;

function optionsOf(props: ChartProps, style: ChartStyle): ChartOptions<Kind> {
  const { series, x, y, stacked, onPick } = props;
  const { theme, font, zoom } = style;
  const generateLabels = (chart: ChartJs): LegendItem[] =>
    ChartJs.defaults.plugins.legend.labels.generateLabels(chart).map((item) => ({
      ...item,
      lineDash: item.pointStyle === 'line' && series[item.datasetIndex!]?.dashed ? [4, 3] : [],
    }));
  return {
    animation: false,
    devicePixelRatio: style.pixelRatio,
    maintainAspectRatio: false,
    font,
    backgroundColor: theme.surface,
    interaction: { mode: 'nearest', intersect: false },
    scales: {
      x: { ...scaleOptions(x, style, categoriesOf(series)), stacked },
      y: { ...scaleOptions(y, style), stacked },
    },
    onClick: (_, [element]) => element && onPick?.(element.datasetIndex, element.index),
    plugins: {
      legend: {
        display: series.length > 1,
        align: 'start',
        labels: {
          color: theme.ink,
          font,
          usePointStyle: true,
          boxHeight: 8 * zoom,
          padding: 12 * zoom,
          generateLabels,
        },
      },
      tooltip: {
        filter: ({ datasetIndex }) => !series[datasetIndex]?.guide,
        titleFont: font,
        bodyFont: font,
        callbacks: {
          title: ([item]) => item && `${x.label}: ${formatOn(x, (item.raw as Point).x)}`,
          label: ({ raw, dataset }) =>
            `${(raw as Point).name ?? dataset.label}: ${formatOn(y, (raw as Point).y)}`,
        },
      },
    },
  };
}

/** The picture alone, for a caller that has a table of its own. */
export function Plot(props: ChartProps): ReactNode {
  const { label, kind, height: usual = 320 } = props;
  const height = useSlide() === undefined ? usual : Math.min(usual, PRESENTED_HEIGHT);
  const style = useChartStyle();
  return (
    <div style={{ position: 'relative', height: height * style.zoom }}>
      <ChartCanvas
        className="chart-canvas"
        key={kind}
        type={kind}
        aria-label={label}
        data={{ datasets: datasetsOf(props, style) as ChartDataset<Kind>[] }}
        options={optionsOf(props, style)}
        plugins={PLUGINS}
      />
    </div>
  );
}

/** A row for each x, and a column for each series. */
function ChartTable({ label, series, x, y, height }: ChartProps): ReactNode {
  const shown = series.filter(({ guide }) => !guide);
  const columns = shown.map(({ label, points }) => ({
    header: label,
    numeric: true,
    cell: (value: Point['x']) =>
      points
        .filter((point) => point.x === value)
        .map((point) => formatOn(y, point.y) + (point.name ? ` (${point.name})` : ''))
        .join('; ') || '–',
  }));
  return (
    <Table
      caption={`${label}: ${y.label}`}
      showCaption
      rows={positionsOf(shown)}
      columns={[{ header: x.label, cell: (value) => formatOn(x, value) }, ...columns]}
      height={height}
    />
  );
}

/** Chart.js in the site's colours, with the same numbers as a table one click away. */
export function Chart({ height = 320, ...props }: ChartProps): ReactNode {
  const [asTable, setAsTable] = useState(false);
  const Body = asTable ? ChartTable : Plot;
  return (
    <div>
      <Body {...props} height={height} />
      <Button variant="quiet" className="no-print no-present" onClick={() => setAsTable(!asTable)}>
        {asTable ? 'Show as a chart' : 'Show as a table'}
      </Button>
    </div>
  );
}
