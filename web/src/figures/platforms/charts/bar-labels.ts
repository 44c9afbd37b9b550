// The Chart.js plugin that writes a bar chart's headings, names and values.
import type { Chart, Plugin } from 'chart.js';
import type { ChartStyle } from '../../../shared/charts/chart-style.ts';
import { formatCompact } from '../figures.ts';
import { ROW_HEIGHT, type Layout } from './bar-layout.ts';

/** What the plugin needs. It travels in the dataset, which Chart.js passes on untouched. */
export interface Labelling {
  layout: Layout;
  style: ChartStyle;
}

function fitted(context: CanvasRenderingContext2D, text: string, width: number): string {
  let kept = text;
  while (kept && context.measureText(kept === text ? kept : `${kept}…`).width > width) {
    kept = kept.slice(0, -1);
  }
  return kept === text ? text : `${kept}…`;
}

/** The text itself, then with rounded counts, then with fewer and fewer of its parts. */
function shortenings(text: string): string[] {
  const parts = text
    .replace(/\d+(,\d{3})+/g, (count) => formatCompact(Number(count.replaceAll(',', ''))))
    .split(' · ');
  return [text, ...parts.map((_, i) => parts.slice(0, parts.length - i).join(' · '))];
}

function writeLabels(chart: Chart, { layout, style: { theme, zoom } }: Labelling): void {
  const { ctx: context } = chart;
  const { headingWidth, nameWidth } = layout;
  context.scale(zoom, zoom);
  const area = { top: chart.chartArea.top / zoom, left: chart.chartArea.left / zoom };
  const fullWidth = chart.width / zoom;
  const pixelOf = (value: number): number => chart.scales.x!.getPixelForValue(value) / zoom;
  const font = (weight: number, size = 13): void =>
    void (context.font = `${weight} ${size}px ${theme.fontSans}`);
  /** On a plate of the background, so that it reads over a bar or a grid line. */
  const write = (text: string, x: number, y: number, colour: string): number => {
    const { width } = context.measureText(text);
    context.fillStyle = theme.surface;
    if (text) context.fillRect(x - 3, area.top + y - 7, width + 6, 14);
    context.fillStyle = colour;
    context.fillText(text, x, area.top + y + 0.5);
    return width;
  };

  for (const { y, title, note } of layout.headings) {
    const room = headingWidth ? headingWidth - 8 : fullWidth;
    font(650, 14);
    const used = write(fitted(context, title, headingWidth ? room : 0.7 * room), 0, y, theme.ink);
    font(400);
    const [x, noteY] = headingWidth ? [0, y + ROW_HEIGHT - 1] : [used + 8, y];
    write(fitted(context, note, room - x), x, noteY, theme.muted);
  }

  font(400);
  for (const { y, bar } of layout.rows) {
    const name = fitted(context, bar.name, nameWidth - 8);
    write(name, area.left - 8 - context.measureText(name).width, y, theme.muted);
    let from = 0;
    const shares = bar.value === undefined ? bar.segments : undefined;
    for (const { label, value } of shares ?? []) {
      const [left, right] = [pixelOf(from), pixelOf((from += value))];
      const share = `${Math.round(value)}%`;
      const text = [`${label} ${share}`, share].find(
        (option) => context.measureText(option).width + 12 < right - left,
      );
      if (text) write(text, left + 6, y, theme.ink);
    }
    if (shares) continue;
    const end = bar.value ? pixelOf(bar.value) : area.left;
    const [after, inside] = [fullWidth - end - 6, end - area.left - 14];
    const room = Math.max(after, inside);
    const text =
      shortenings(bar.text).find((option) => context.measureText(option).width <= room) ??
      fitted(context, bar.text, room);
    const { width } = context.measureText(text);
    const x = width <= after ? end + 6 : end - 8 - width;
    write(text, x, y, bar.figure ? theme.ink : theme.muted);
  }
}

export const barLabels: Plugin<'bar'> = {
  id: 'bar-labels',
  afterDatasetsDraw(chart) {
    chart.ctx.save();
    chart.ctx.textBaseline = 'middle';
    writeLabels(chart as Chart, chart.data.datasets[0] as unknown as Labelling);
    chart.ctx.restore();
  },
};
