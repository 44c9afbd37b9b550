// Where a bar chart's rows go, and the Chart.js plugin that writes on them.
import type { Chart, Plugin } from 'chart.js';
import type { Theme } from '../../../shared/theme.ts';
import { formatCompact, NOT_AVAILABLE, type Figure } from '../figures.ts';

export interface Segment {
  label: string;
  value: number;
  /** An index into the theme's series. */
  colour: number;
  link?: string;
}

export interface Bar {
  name: string;
  /** Written on the bar, or in its place. */
  text: string;
  figure?: Figure;
  value?: number;
  colour: number;
  /** Divide the bar, and stand in for `value`. */
  segments?: Segment[];
}

export interface Group {
  title: string;
  note?: string;
  bars: Bar[];
}

export interface Layout {
  /** `y` is in pixels from the top of the plot. */
  rows: { y: number; bar: Bar }[];
  headings: { y: number; title: string; note: string }[];
  height: number;
  /** The room for headings on the left; with none, each goes above its bars. */
  headingWidth: number;
  nameWidth: number;
  theme: Theme;
}

export const ROW_HEIGHT = 19;
const GAP = 11;
const WIDE = 680;

/** A group with no figures shrinks to one line. */
function shownBars({ bars }: Group): Bar[] {
  if (bars.some(({ figure }) => figure)) return bars;
  return [{ name: '', text: bars[0]?.text ?? NOT_AVAILABLE, colour: 0 }];
}

export function layOut(groups: Group[], width: number, theme: Theme): Layout {
  const wide = width >= WIDE;
  const rows: Layout['rows'] = [];
  let y = GAP / 2 + ROW_HEIGHT / 2;
  const headings = groups.map((group) => {
    const kinds = new Set(group.bars.flatMap(({ figure }) => figure?.kind ?? []));
    const note = [...kinds, group.note].filter(Boolean).join(' · ');
    const top = y;
    if (!wide) y += ROW_HEIGHT;
    for (const bar of shownBars(group)) {
      rows.push({ y, bar });
      y += ROW_HEIGHT;
    }
    y = Math.max(y, top + (note ? 2 : 1) * ROW_HEIGHT) + GAP;
    return { y: top, title: group.title, note };
  });
  const longest = Math.max(0, ...rows.map(({ bar }) => bar.name.length));
  const nameWidth = Math.min(12 + 6.4 * longest, width / 3);
  const headingWidth = wide ? Math.min(270, width / 3.6) : 0;
  return { rows, headings, height: y - ROW_HEIGHT / 2 - GAP / 2, headingWidth, nameWidth, theme };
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

function annotate(chart: Chart, layout: Layout): void {
  const { ctx: context, chartArea: area } = chart;
  const { theme, headingWidth, nameWidth } = layout;
  const pixelOf = (value: number): number => chart.scales.x!.getPixelForValue(value);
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
    const room = headingWidth ? headingWidth - 8 : chart.width;
    font(650, 14);
    const used = write(fitted(context, title, headingWidth ? room : 0.7 * room), 0, y, theme.ink);
    font(400, 12.5);
    const [x, noteY] = headingWidth ? [0, y + ROW_HEIGHT - 1] : [used + 8, y];
    write(fitted(context, note, room - x), x, noteY, theme.muted);
  }

  font(400, 12.5);
  for (const { y, bar } of layout.rows) {
    const name = fitted(context, bar.name, nameWidth - 8);
    write(name, area.left - 8 - context.measureText(name).width, y, theme.muted);
    let from = 0;
    for (const { label, value } of bar.segments ?? []) {
      const [left, right] = [pixelOf(from), pixelOf((from += value))];
      const share = `${Math.round(value)}%`;
      const text = [`${label} ${share}`, share].find(
        (option) => context.measureText(option).width + 12 < right - left,
      );
      if (text) write(text, left + 6, y, theme.ink);
    }
    if (bar.segments) continue;
    const end = bar.value ? pixelOf(bar.value) : area.left;
    const [after, inside] = [chart.width - end - 6, end - area.left - 14];
    const room = Math.max(after, inside);
    const text =
      shortenings(bar.text).find((option) => context.measureText(option).width <= room) ??
      fitted(context, bar.text, room);
    const { width } = context.measureText(text);
    const x = width <= after ? end + 6 : end - 8 - width;
    write(text, x, y, bar.figure ? theme.ink : theme.muted);
  }
}

/** Takes its layout from the dataset, which is the one thing that Chart.js passes on untouched. */
export const annotations: Plugin<'bar'> = {
  id: 'annotations',
  afterDatasetsDraw(chart) {
    const { layout } = chart.data.datasets[0] as unknown as { layout: Layout };
    chart.ctx.save();
    chart.ctx.textBaseline = 'middle';
    annotate(chart as Chart, layout);
    chart.ctx.restore();
  },
};
