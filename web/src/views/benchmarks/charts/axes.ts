import { BarController, BarElement, Chart, Legend, LinearScale, LogarithmicScale } from 'chart.js';
import { PointElement, ScatterController, Tooltip, type Scale } from 'chart.js';
import { formatCount, formatMicroseconds } from '../../../shared/format.ts';
import type { Theme } from '../../../shared/theme.ts';
import { formatCompact, type Unit } from '../figures.ts';

Chart.register(BarController, BarElement, PointElement, ScatterController);
Chart.register(Legend, LinearScale, LogarithmicScale, Tooltip);

export interface Axis {
  log?: boolean;
  /** A log axis has ticks at these multiples of each power of ten. */
  steps?: number[];
  max?: number;
  format: (value: number) => string;
}

export const COST_AXES: Record<Unit, Axis> = {
  time: { log: true, format: formatMicroseconds },
  cycles: { log: true, format: formatCompact },
};
export const BYTE_AXIS: Axis = { format: (bytes) => `${formatCount(bytes / 1000)} kB` };
export const SHARE_AXIS: Axis = { max: 100, format: (share) => `${share}%` };

/** From a round number below the least value, so that even that has a bar, to one above the greatest. */
function logTicks({ steps = [1] }: Axis, values: number[]): number[] {
  const positive = values.filter((value) => value > 0);
  if (positive.length === 0) return [1, 10, 100, 1000];
  const [least, greatest] = [Math.min(...positive) / 1.3, Math.max(...positive)];
  const first = Math.floor(Math.log10(least));
  const length = Math.ceil(Math.log10(greatest)) - first + 1;
  const ticks = Array.from({ length }, (_, i) =>
    steps.map((step) => step * 10 ** (first + i)),
  ).flat();
  return ticks.filter(
    (_, i) => (ticks[i + 1] ?? Infinity) > least && (ticks[i - 1] ?? 0) < greatest,
  );
}

/** Where bars start. */
export function baseOf(axis: Axis, values: number[]): number {
  return axis.log ? logTicks(axis, values)[0]! : 0;
}

export function scaleOptions(axis: Axis, values: number[], theme: Theme): object {
  const ticks = logTicks(axis, values);
  const logarithmic = {
    type: 'logarithmic',
    max: ticks.at(-1),
    afterBuildTicks: (scale: Scale) => (scale.ticks = ticks.map((value) => ({ value }))),
  };
  return {
    ...(axis.log ? logarithmic : { type: 'linear', max: axis.max }),
    min: baseOf(axis, values),
    grid: { color: theme.rule },
    border: { color: theme.edge },
    ticks: {
      color: theme.muted,
      font: { family: theme.fontSans, size: 12 },
      maxRotation: 0,
      maxTicksLimit: axis.log ? undefined : 6,
      callback: axis.format,
    },
  };
}
