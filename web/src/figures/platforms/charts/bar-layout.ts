// Where a bar chart's rows go. Lengths are in pixels at the usual size of type.
import { NOT_AVAILABLE, type Figure } from '../figures.ts';

interface Segment {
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
  /** The bar states the first of these costs divided by the second. */
  ratioOf?: [Figure, Figure];
  /** Has no figure yet, but keeps its row. */
  awaited?: boolean;
  /** Divide the bar. Without `value` they are percentages, and each is labelled in place of `text`. */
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
}

export const ROW_HEIGHT = 19;
const GAP = 11;
const WIDE = 680;

/** A group with no figures shrinks to one line. */
function shownBars({ bars }: Group): Bar[] {
  if (bars.some(({ figure, awaited }) => figure || awaited)) return bars;
  return [{ name: '', text: bars[0]?.text ?? NOT_AVAILABLE, colour: 0 }];
}

export function layOut(groups: Group[], width: number, headingsAbove = false): Layout {
  const wide = width >= WIDE && !headingsAbove;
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
  const nameWidth = Math.min(12 + 6.7 * longest, width / 3);
  const headingWidth = wide ? Math.min(230, width / 4) : 0;
  return { rows, headings, height: y - ROW_HEIGHT / 2 - GAP / 2, headingWidth, nameWidth };
}

/** The rows that fit one slide of a presentation, counting each group's gap or heading as one. */
const SLIDE_ROWS = 18;

/** Deals the groups out to slides. A group is divided only if no slide could hold it whole. */
export function slidesOf(groups: Group[]): Group[][] {
  const slides: Group[][] = [[]];
  let used = 0;
  for (const group of groups) {
    const { length } = shownBars(group);
    const size = Math.ceil(length / Math.ceil(length / (SLIDE_ROWS - 2)));
    for (let from = 0; from < length; from += size) {
      const rows = Math.max(2, Math.min(size, length - from)) + 1;
      if (used + rows > SLIDE_ROWS) {
        slides.push([]);
        used = 0;
      }
      used += rows;
      slides.at(-1)!.push({ ...group, bars: group.bars.slice(from, from + size) });
    }
  }
  return slides;
}
