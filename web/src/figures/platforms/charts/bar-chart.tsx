import type { ChartEvent, Chart as ChartJs, ChartDataset, ChartOptions } from 'chart.js';
import { useCallback, useState, type ReactNode } from 'react';
import { Chart } from 'react-chartjs-2';
import { Link, useNavigate } from 'react-router';
import { scaleOptions, useChartStyle, type Axis } from '../../../shared/charts/chart-style.ts';
import type { Figure } from '../figures.ts';
import { useSlide } from '../../../shared/present/stage.ts';
import { spanning } from './axes.ts';
import { barLabels } from './bar-labels.ts';
import { layOut, ROW_HEIGHT, type Bar, type Group, slidesOf } from './bar-layout.ts';
import { ChartFrame, type FrameProps } from './chart-frame.tsx';
import { fillFor } from './kinds.ts';

interface BarChartProps extends FrameProps {
  groups: Group[];
  axis: Axis;
  /** At any width, which leaves the bars more room. */
  headingsAbove?: boolean;
  /** The table's names for a group, a bar and its text. */
  headers?: [string, string, string];
}

/** A canvas cannot be much taller. */
const MAX_BARS = 240;
const AXIS_HEIGHT = 30;
const PLUGINS = [barLabels];

/** The bar itself, or its segments, from left to right. */
function piecesOf(bar: Bar, start: number): { span: number[]; colour: number; link?: string }[] {
  if (!bar.segments) return bar.value ? [{ span: [start, bar.value], colour: bar.colour }] : [];
  let end = start;
  return bar.segments.map(({ value, colour, link }) => ({
    span: [end, (end += value)],
    colour,
    link,
  }));
}

function Bars(props: BarChartProps & { onPick: (figure: Figure) => void }): ReactNode {
  const { title, groups, axis, onPick } = props;
  const style = useChartStyle();
  const { theme, zoom } = style;
  const navigate = useNavigate();
  const [width, setWidth] = useState(0);
  const watchWidth = useCallback((element: HTMLDivElement) => {
    // Known before the first paint, since the chart's height depends on it.
    setWidth(element.clientWidth);
    const observer = new ResizeObserver(() => setWidth(element.clientWidth));
    observer.observe(element);
    return () => observer.disconnect();
  }, []);

  const slide = useSlide();
  const shown = slide === undefined ? groups : slidesOf(groups)[slide]!;
  const layout = layOut(shown, width / zoom, props.headingsAbove);
  // Every slide has the same axis, so that bars compare from one to the next.
  const values = groups.flatMap(({ bars }) => bars.flatMap((bar) => bar.value ?? []));
  const xAxis = spanning(axis, values);
  const { min } = xAxis;
  const pieces = layout.rows.flatMap(({ y, bar }) =>
    piecesOf(bar, min).map((piece) => ({ ...piece, y, kind: bar.figure?.kind ?? 'measured' })),
  );
  const dataset = {
    layout,
    style,
    data: pieces.map(({ span, y }) => ({ x: span, y })),
    backgroundColor: pieces.map(({ kind, colour }) =>
      fillFor(kind, theme.series[colour]!, style.pixelRatio),
    ),
    borderColor: pieces.map(({ colour }) => theme.series[colour]),
    borderWidth: 1.25,
    borderSkipped: false,
    barThickness: (ROW_HEIGHT - 2) * zoom,
    grouped: false,
  } as unknown as ChartDataset<'bar'>;

  function actionAt({ x, y }: ChartEvent, chart: ChartJs): (() => void) | undefined {
    const row = layout.rows.find(
      (row) => Math.abs(row.y - ((y ?? NaN) - chart.chartArea.top) / zoom) <= ROW_HEIGHT / 2,
    );
    const figure = row?.bar.figure;
    if (!figure) return undefined;
    const value = chart.scales.x!.getValueForPixel(x ?? NaN) ?? NaN;
    const link = piecesOf(row.bar, min).find(
      ({ span }) => value >= span[0]! && value < span[1]!,
    )?.link;
    return link ? () => void navigate(link) : () => onPick(figure);
  }

  const options = {
    animation: false,
    devicePixelRatio: style.pixelRatio,
    maintainAspectRatio: false,
    indexAxis: 'y',
    layout: { padding: { left: (layout.headingWidth + layout.nameWidth) * zoom } },
    scales: {
      x: {
        ...scaleOptions(xAxis, style),
        afterFit: (scale: { height: number }) => (scale.height = AXIS_HEIGHT * zoom),
      },
      y: {
        type: 'linear',
        display: false,
        reverse: true,
        offset: false,
        min: 0,
        max: layout.height,
      },
    },
    elements: { bar: { hoverBorderWidth: 2 } },
    onClick: (event, _, chart) => actionAt(event, chart)?.(),
    onHover: (event, _, chart) =>
      (chart.canvas.style.cursor = actionAt(event, chart) ? 'pointer' : ''),
    plugins: { legend: { display: false }, tooltip: { enabled: false } },
  } as ChartOptions<'bar'>;

  return (
    <div
      ref={watchWidth}
      style={{ position: 'relative', height: (layout.height + AXIS_HEIGHT) * zoom }}
    >
      {width > 0 && (
        <Chart
          className="chart-canvas"
          key={String(axis.log)}
          type="bar"
          aria-label={title}
          data={{ datasets: [dataset] }}
          options={options}
          plugins={PLUGINS}
        />
      )}
    </div>
  );
}

function describe({ text, segments }: Bar): ReactNode {
  if (!segments) return text;
  const parts = segments.map(({ label, value, link }, i) => (
    <span key={label}>
      {i > 0 && ', '}
      {link ? <Link to={link}>{label}</Link> : label} {value.toFixed(1)}%
    </span>
  ));
  return (
    <>
      {text}: {parts}
    </>
  );
}

function limited(all: Group[]): { groups: Group[]; omitted: number } {
  let room = MAX_BARS;
  const groups = all.flatMap((group) => {
    const bars = group.bars.slice(0, Math.max(0, room));
    room -= group.bars.length;
    return bars.length > 0 ? [{ ...group, bars }] : [];
  });
  return { groups, omitted: Math.max(0, -room) };
}

/** Horizontal bars in titled groups, each with its value, and filled according to its kind. */
export function BarChart(props: BarChartProps): ReactNode {
  const { groups, omitted } = limited(props.groups);
  const rows = groups.flatMap(({ title, note, bars }) =>
    bars.map((bar) => ({
      cells: [note ? `${title} (${note})` : title, bar.name, describe(bar)],
      figure: bar.figure,
    })),
  );
  return (
    <ChartFrame
      working={async () => (await import('../working.ts')).barsWorking(props.title, groups)}
      {...props}
      rows={rows}
      slideCount={slidesOf(groups).length}
      chart={(onPick) => <Bars {...props} groups={groups} onPick={onPick} />}
    >
      {props.children}
      {omitted > 0 && (
        <p className="muted chart-note">
          {omitted} more bars do not fit. The CSV export has them all.
        </p>
      )}
    </ChartFrame>
  );
}
