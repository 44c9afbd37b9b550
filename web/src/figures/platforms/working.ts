// A chart's figures as givens, and what the page derives from them.
import { breakdownParts, kemOperations, unitOf } from '@benches';
import { given, type Derived, type Given, type Working } from '../../shared/working/working.ts';
import type { Group } from './charts/bar-layout.ts';
import { exchangeTime } from './comparison.ts';
import {
  findFigure,
  groupBy,
  microsecondsOf,
  seriesKey,
  seriesName,
  speedUp,
  type Figure,
} from './figures.ts';
import { sourcesOf } from './sources.ts';
import { PART_NAMES } from './text.ts';

const tex = String.raw;

export const ABOUT_FIGURES =
  'The costs are recorded figures, so they are givens. Each series names its device, its kind and its source.';

/** Where a figure stands among the givens. */
interface Place {
  series: number;
  index: number;
}

/**
 * Figures as numbered series, each with one source and one unit. Any name may be a visitor's text,
 * so names are values, and the remarks say only "series 3".
 */
export class Series {
  readonly givens: Given[] = [];
  /** Turn cycles into time, where a clock is stated. */
  readonly conversions: Derived[] = [];
  readonly all: Figure[][];
  readonly #places = new Map<Figure, Place>();

  constructor(figures: Figure[]) {
    this.all = groupBy([...new Set(figures)], (figure) =>
      JSON.stringify([
        seriesKey(figure),
        sourcesOf([figure]),
        [figure.cycles, figure.microseconds].map((cost) => cost === undefined),
        [figure.provenance.clockHz, figure.provenance.counter, figure.statistic],
      ]),
    );
    this.all.forEach((rows, i) => this.#add(rows, i + 1));
  }

  #add(rows: Figure[], k: number): void {
    const first = rows[0]!;
    const { cycles, microseconds, provenance, statistic } = first;
    const mean = statistic === 'mean' ? 'mean ' : '';
    const nameOf = ({ operation, batch = 1 }: Figure): string =>
      batch > 1 ? `${operation} in a batch of ${batch}` : operation;
    const times = rows.map((row) => microsecondsOf(row)!);
    rows.forEach((row, index) => this.#places.set(row, { series: k, index }));
    this.givens.push(
      given(
        `series_${k}`,
        `${first.set}, ${seriesName(first)}, on ${sourcesOf([first])[0]}`,
        `Series ${k}.`,
        `S_{${k}}`,
      ),
      given(`operations_${k}`, rows.map(nameOf), 'Its operations.', `o_{${k}}`),
    );
    if (cycles !== undefined) {
      const unit = provenance.counter === 'tsc' ? 'ticks of the time-stamp counter' : 'cycles';
      this.givens.push(
        given(
          `cycles_${k}`,
          rows.map((row) => row.cycles!),
          `Their ${mean}${unit}.`,
          `c_{${k}}`,
        ),
      );
    }
    if (microseconds !== undefined) {
      this.givens.push(given(`time_${k}`, times, `Their ${mean}microseconds.`, `t_{${k}}`));
    } else if (provenance.clockHz) {
      this.givens.push(given(`clock_${k}`, provenance.clockHz, 'The clock, in hertz.', `f_{${k}}`));
      this.conversions.push({
        name: `time_${k}`,
        symbol: `t_{${k}}`,
        remark: `The microseconds of series ${k}.`,
        formula: tex`10^6 c_{${k}} / f_{${k}}`,
        code: `[1e6 * c / clock_${k} for c in cycles_${k}]`,
        value: times,
      });
    }
  }

  numberOf(figure: Figure): number {
    return this.#places.get(figure)!.series;
  }

  /** A figure's cost, as code and as TeX. */
  cost(figure: Figure, unit: 'cycles' | 'time'): { code: string; tex: string } {
    const { series, index } = this.#places.get(figure)!;
    return { code: `${unit}_${series}[${index}]`, tex: `${unit[0]}_{${series},${index + 1}}` };
  }
}

function exchanges(series: Series): Derived[] {
  const whole = series.all.filter((rows) => exchangeTime(rows) > 0);
  const here = whole.find(([first]) => first!.origin === 'visitor');
  return whole.flatMap((rows) => {
    const k = series.numberOf(rows[0]!);
    const times = kemOperations.map((operation) =>
      series.cost(findFigure(rows, { operation })!, 'time'),
    );
    const total = {
      name: `exchange_${k}`,
      symbol: `T_{${k}}`,
      remark: `A whole exchange in series ${k}, in microseconds.`,
      formula: times.map((time) => time.tex).join(' + '),
      code: times.map(({ code }) => code).join(' + '),
      value: exchangeTime(rows),
    };
    // This browser comes first in a chart, so its total is known by now.
    if (!here || rows[0]!.origin !== 'reference' || rows[0]!.set !== here[0]!.set) return [total];
    const ours = series.numberOf(here[0]!);
    const ratio = {
      name: `against_here_${k}`,
      symbol: `R_{${k}}`,
      remark: 'That time, divided by this browser’s.',
      formula: `T_{${k}} / T_{${ours}}`,
      code: `exchange_${k} / exchange_${ours}`,
      value: exchangeTime(rows) / exchangeTime(here),
    };
    return [total, ratio];
  });
}

function ratio(series: Series, [top, bottom]: [Figure, Figure], i: number): Derived {
  const unit = top.cycles && bottom.cycles ? 'cycles' : 'time';
  const [above, below] = [series.cost(top, unit), series.cost(bottom, unit)];
  return {
    name: `ratio_${i + 1}`,
    symbol: `r_{${i + 1}}`,
    remark: `A cost in series ${series.numberOf(top)}, divided by one in series ${series.numberOf(bottom)}.`,
    formula: `${above.tex} / ${below.tex}`,
    code: `${above.code} / ${below.code}`,
    value: speedUp(top, bottom),
  };
}

function shares(
  series: Series,
  figure: Figure,
  percentages: number[],
  i: number,
): [Given, Derived] {
  const parts = breakdownParts.filter((part) => figure.breakdown![part] > 0);
  const whole = series.cost(figure, unitOf(figure) === 'cycles' ? 'cycles' : 'time');
  const remark = `The parts of $${whole.tex}$: ${parts.map((part) => PART_NAMES[part]).join(', ')}.`;
  return [
    given(
      `parts_${i + 1}`,
      parts.map((part) => figure.breakdown![part]),
      remark,
      `p_{${i + 1}}`,
    ),
    {
      name: `shares_${i + 1}`,
      symbol: `s_{${i + 1}}`,
      remark: 'Each part’s share, in per cent.',
      formula: `100 p_{${i + 1}} / ${whole.tex}`,
      code: `[100 * part / ${whole.code} for part in parts_${i + 1}]`,
      value: percentages,
    },
  ];
}

export const titleGiven = (title: string): Given => given('chart', title, 'The chart.');

export function barsWorking(title: string, groups: Group[]): Working {
  const bars = groups.flatMap((group) => group.bars).filter(({ figure }) => figure);
  const quotients = bars.flatMap(({ ratioOf }) => (ratioOf ? [ratioOf] : []));
  const series = new Series([...bars.map(({ figure }) => figure!), ...quotients.flat()]);
  const divided = bars
    .filter(({ segments }) => segments)
    .map(({ figure, segments }, i) =>
      shares(
        series,
        figure!,
        segments!.map(({ value }) => value),
        i,
      ),
    );
  return {
    title: 'The figures of a chart',
    about: ABOUT_FIGURES,
    givens: [titleGiven(title), ...series.givens, ...divided.map(([parts]) => parts)],
    steps: [
      ...series.conversions,
      ...(quotients.length + divided.length === 0 ? exchanges(series) : []),
      ...quotients.map((pair, i) => ratio(series, pair, i)),
      ...divided.map(([, percentages]) => percentages),
    ],
  };
}
