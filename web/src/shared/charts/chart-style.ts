// What every Chart.js canvas shares: the registered parts, the type and the look of an axis.
import {
  BarController,
  BarElement,
  CategoryScale,
  Chart,
  Legend,
  LinearScale,
  LineController,
  LineElement,
  LogarithmicScale,
  PointElement,
  ScatterController,
  Tooltip,
  type Scale,
} from 'chart.js';
import { retinaScale } from 'chart.js/helpers';
import { formatCount, formatSigned, superscript } from '../text/format.ts';
import { useTheme, type Theme } from '../drawing/theme.ts';
import { usePixelRatio } from '../present/stage.ts';
import { useZoom } from './use-zoom.ts';

Chart.register(BarController, LineController, ScatterController);
Chart.register(BarElement, LineElement, PointElement);
Chart.register(CategoryScale, LinearScale, LogarithmicScale, Legend, Tooltip);
// Chart.js itself looks at the pixel ratio only when a chart is resized.
Chart.register({
  id: 'pixelRatio',
  beforeUpdate: (chart) => void retinaScale(chart, chart.options.devicePixelRatio!),
});

export interface Axis {
  label?: string;
  log?: boolean;
  min?: number;
  max?: number;
  format?: (value: number) => string;
}

export interface ChartStyle {
  theme: Theme;
  /** The page's type grows on a projector. A canvas multiplies its lengths by this to keep up. */
  zoom: number;
  pixelRatio: number;
  font: { family: string; size: number };
}

const MOST_TICKS = 8;

export function useChartStyle(): ChartStyle {
  const theme = useTheme();
  const zoom = useZoom();
  const pixelRatio = usePixelRatio();
  return { theme, zoom, pixelRatio, font: { family: theme.fontSans, size: 13 * zoom } };
}

export function formatOn({ format }: Axis, value: number | string): string {
  if (typeof value === 'string') return value;
  if (format) return format(value);
  if (value === 0 || Math.abs(value) >= 1e-3) return formatCount(value);
  const [digits, exponent] = value.toExponential(1).split('e-');
  const power = `10⁻${superscript(exponent!)}`;
  return digits === '1.0' ? power : `${formatSigned(Number(digits))} × ${power}`;
}

/** Each of `steps` times each power of ten, from at or below `least` to at or above `greatest`. */
export function roundNumbers(least: number, greatest: number, steps = [1]): number[] {
  const first = Math.floor(Math.log10(least));
  const length = Math.ceil(Math.log10(greatest)) - first + 1;
  const all = Array.from({ length }, (_, i) => steps.map((step) => +`${step}e${first + i}`)).flat();
  return all.filter((_, i) => (all[i + 1] ?? Infinity) > least && (all[i - 1] ?? 0) < greatest);
}

/** Powers of ten, with 2 and 5 between them where there would be only one or two. */
function placeLogTicks(scale: Scale): void {
  const { min, max } = scale;
  const within = (steps?: number[]): number[] =>
    roundNumbers(min, max, steps).filter((value) => value >= min && value <= max);
  const values = within().length > 2 ? within() : within([1, 2, 5]);
  scale.ticks = values.map((value) => ({ value }));
}

export function scaleOptions(
  axis: Axis,
  { theme, font }: ChartStyle,
  categories?: string[],
): object {
  return {
    type: categories ? 'category' : axis.log ? 'logarithmic' : 'linear',
    labels: categories,
    min: axis.min,
    max: axis.max,
    afterBuildTicks: axis.log ? placeLogTicks : undefined,
    title: { display: Boolean(axis.label), text: axis.label, color: theme.muted, font },
    grid: { display: !categories, color: theme.rule },
    border: { color: theme.edge },
    ticks: {
      color: theme.muted,
      font,
      includeBounds: false,
      maxRotation: 0,
      maxTicksLimit: axis.log || categories ? undefined : MOST_TICKS,
      callback: (value: number) => formatOn(axis, categories?.[value] ?? value),
    },
  };
}
