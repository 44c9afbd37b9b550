// Which figures each of the further bar charts shows.
import type { Bar, Group } from '../../figures/platforms/charts/bar-layout.ts';
import {
  shownOf,
  costBar,
  devicesOf,
  operationGroups,
  publishedFor,
  seriesOf,
} from '../../figures/platforms/comparison.ts';
import {
  findFigure,
  formatRatio,
  groupBy,
  seriesKey,
  seriesName,
  speedUp,
  type Figure,
  type Unit,
} from '../../figures/platforms/figures.ts';
import { buildName, runsWebAssembly } from '../../figures/platforms/names.ts';

/** Places among the theme's series. The three operations take the first three. */
const COLOURS = { ours: 0, peer: 4, baseline: 7 };

/** What this browser measured: our two modules, and two other ways to agree on a secret. */
export function contextGroups(measured: Figure[], set: string): Group[] {
  const lines = [[set, 'tuned'], [set, 'scalar'], ['ML-KEM-768'], ['X25519']] as const;
  return lines.flatMap(([name, build]) => {
    const rows = measured.filter(
      (row) => row.set === name && (!build || row.implementation === build),
    );
    return operationGroups(name, rows, 'time');
  });
}

function withSpeedUp(bar: Bar, baseline?: Figure): Bar {
  const ratio = speedUp(baseline, bar.figure);
  if (!ratio) return bar;
  const text = `${formatRatio(ratio)} as fast · ${bar.text}`;
  return { ...bar, text, ratioOf: [baseline!, bar.figure!] };
}

export function tuningGroups(
  figures: Figure[],
  set: string,
  operation: string,
  unit: Unit,
): Group[] {
  const matching = (rows: Figure[]): Figure[] =>
    rows.filter((row) => row.set === set && row.operation === operation && (row.batch ?? 1) === 1);
  const ours = devicesOf(figures).map(({ name, figures }) => {
    const rows = matching(figures);
    const platform = figures[0]?.platform ?? 'browser';
    const slower = runsWebAssembly(platform) ? 'scalar' : 'portable';
    const [baseline, tuned] = [slower, 'tuned'].map((implementation) =>
      findFigure(rows, { implementation }),
    );
    const barOf = (implementation: string, colour: number, figure?: Figure): Bar => {
      const build = buildName({ platform, implementation }).replace(
        /^WebAssembly (?=SIMD)| WebAssembly$/,
        '',
      );
      return costBar(figure ? seriesName(figure, build) : build, colour, figure, unit);
    };
    const bars = [
      barOf(slower, COLOURS.baseline, baseline),
      withSpeedUp(barOf('tuned', COLOURS.ours, tuned), baseline),
      ...rows
        .filter((row) => row !== baseline && row !== tuned)
        .map((peer) => barOf(peer.implementation, COLOURS.peer, peer)),
    ];
    return { title: name, bars };
  });
  const theirs = matching(publishedFor(figures, set)).map((figure) => ({
    title: figure.device,
    note: figure.implementation,
    bars: [costBar('', COLOURS.peer, figure, unit)],
  }));
  return [...ours, ...theirs];
}

const isBatch = ({ operation, batch = 1 }: Figure): boolean => operation === 'keygen' && batch > 1;

export function batchGroups(figures: Figure[], set: string, unit: Unit): Group[] {
  const published = groupBy(publishedFor(figures, set), seriesKey)
    .filter((rows) => rows.some(({ batch }) => batch))
    .map((rows) => ({ title: rows[0].device, note: rows[0].implementation, rows }));
  const ours = devicesOf(figures).flatMap((device) => {
    const series = seriesOf(shownOf(device, set)).filter((rows) => rows.some(isBatch));
    return (series.length > 0 ? series : [[]]).map((rows) => ({
      title: device.name,
      note: rows[0] && seriesName(rows[0]),
      rows,
    }));
  });
  return [...ours, ...published].map(({ rows, ...heading }) => {
    const single = findFigure(rows, { operation: 'keygen' });
    const batches = rows
      .filter(isBatch)
      .map((batched) =>
        withSpeedUp(costBar(`batch of ${batched.batch}`, COLOURS.ours, batched, unit), single),
      );
    if (batches.length === 0)
      return { ...heading, bars: [costBar('batch', COLOURS.ours, undefined, unit)] };
    return { ...heading, bars: [costBar('one key', COLOURS.baseline, single, unit), ...batches] };
  });
}
