// Which figures each bar chart shows.
import { kemOperations } from '../../../../benches/format.ts';
import { formatBytes } from '../../shared/format.ts';
import type { Bar, Group } from './charts/bar-layout.ts';
import { describeCost, deviceKey, findFigure, formatClock, formatRatio } from './figures.ts';
import { groupBy, isOurs, microsecondsOf, NOT_AVAILABLE, seriesKey, speedUp } from './figures.ts';
import { THIS_BROWSER, type Figure, type Unit } from './figures.ts';

export interface Device {
  name: string;
  figures: Figure[];
}

const isKemOperation = ({ operation }: Figure): boolean =>
  kemOperations.some((name) => name === operation);

/** This browser, measured yet or not, then the reference platforms and the imported files. */
export function devicesOf(figures: Figure[]): Device[] {
  const others = figures.filter(({ origin }) => origin === 'reference' || origin === 'imported');
  return [
    { name: THIS_BROWSER, figures: figures.filter(({ origin }) => origin === 'visitor') },
    ...groupBy(others, deviceKey).map((group) => ({ name: group[0].device, figures: group })),
  ];
}

/** A device's tuned figures; failing those its portable ones; failing those, whatever it has. */
export function bestOf({ figures }: Device, set?: string): Figure[] {
  const candidates = figures.filter((figure) => set === undefined || figure.set === set);
  for (const build of ['tuned', 'portable']) {
    const found = candidates.filter(({ implementation }) => implementation === build);
    if (found.length > 0) return found;
  }
  return candidates.filter((figure) => !isOurs(figure));
}

function publishedFor(figures: Figure[], set: string): Figure[] {
  return figures.filter((figure) => figure.origin === 'published' && figure.set === set);
}

function costBar(name: string, colour: number, figure: Figure | undefined, unit: Unit): Bar {
  if (!figure) return { name, colour, text: NOT_AVAILABLE };
  const value = unit === 'time' ? microsecondsOf(figure) : figure.cycles;
  const text = describeCost(figure) + (unit === 'cycles' && !value ? ' · no cycle count' : '');
  return { name, colour, figure, value, text };
}

function noteOn({ implementation, platform, provenance, origin }: Figure): string {
  const { processor, clockHz } = provenance;
  if (origin === 'published') return implementation;
  const inWasm = platform === 'browser' || platform === 'node';
  const builds: Record<string, string> = inWasm
    ? { tuned: 'WebAssembly SIMD', portable: 'scalar WebAssembly' }
    : { tuned: clockHz ? formatClock(clockHz) : (processor ?? 'tuned') };
  return Object.hasOwn(builds, implementation) ? builds[implementation]! : implementation;
}

/** The three operations of each implementation among `figures`, or a line to say there is none. */
function operationGroups(title: string, figures: Figure[], unit: Unit): Group[] {
  const series = groupBy(figures.filter(isKemOperation), seriesKey);
  return (series.length > 0 ? series : [[]]).map((rows: Figure[]) => ({
    title,
    note: rows[0] && noteOn(rows[0]),
    bars: kemOperations.map((operation, i) =>
      costBar(operation, i, findFigure(rows, { operation }), unit),
    ),
  }));
}

function byDevice(figures: Figure[], unit: Unit, prefix = ''): Group[] {
  return groupBy(figures.filter(isKemOperation), deviceKey).flatMap((rows) =>
    operationGroups(prefix + rows[0].device, rows, unit),
  );
}

export function comparisonGroups(figures: Figure[], set: string, unit: Unit): Group[] {
  return [
    ...devicesOf(figures).flatMap((device) =>
      operationGroups(device.name, bestOf(device, set), unit),
    ),
    ...byDevice(publishedFor(figures, set), unit),
  ];
}

/** Another KEM, on whichever devices anybody has timed it. */
export function otherKemGroups(figures: Figure[], other: string, unit: Unit): Group[] {
  const rows = figures.filter(({ set }) => set.toLowerCase() === other.toLowerCase());
  const groups = byDevice(rows, unit, `${other} on `);
  return groups.length > 0 ? groups : operationGroups(other, [], unit);
}

/** What this browser measured: our two modules, and two other ways to agree on a secret. */
export function contextGroups(measured: Figure[], set: string): Group[] {
  return [set, 'ML-KEM-768', 'X25519'].flatMap((name) =>
    operationGroups(
      name,
      measured.filter((figure) => figure.set === name),
      'time',
    ),
  );
}

function withSpeedUp(bar: Bar, baseline?: Figure): Bar {
  const ratio = speedUp(baseline, bar.figure);
  return ratio ? { ...bar, text: `${formatRatio(ratio)} as fast · ${bar.text}` } : bar;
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
    const [portable, tuned] = ['portable', 'tuned'].map((implementation) =>
      findFigure(rows, { implementation }),
    );
    const peers = rows.filter((row) => row !== portable && row !== tuned);
    const bars = [
      costBar('portable', 7, portable, unit),
      withSpeedUp(costBar('tuned', 0, tuned, unit), portable),
      ...peers.map((peer) => costBar(peer.implementation, 4, peer, unit)),
    ];
    return { title: name, bars };
  });
  const theirs = matching(publishedFor(figures, set)).map((figure) => ({
    title: figure.device,
    note: figure.implementation,
    bars: [costBar('', 4, figure, unit)],
  }));
  return [...ours, ...theirs];
}

export function batchGroups(figures: Figure[], set: string, unit: Unit): Group[] {
  const published = groupBy(publishedFor(figures, set), seriesKey)
    .filter((rows) => rows.some(({ batch }) => batch))
    .map((rows) => ({ title: rows[0].device, note: rows[0].implementation, rows }));
  const ours = devicesOf(figures).map((device) => ({
    title: device.name,
    rows: bestOf(device, set),
  }));
  return [...ours, ...published].map(({ rows, ...heading }) => {
    const single = findFigure(rows, { operation: 'keygen' });
    const batched = rows.find(({ operation, batch = 1 }) => operation === 'keygen' && batch > 1);
    if (!batched) return { ...heading, bars: [costBar('batch', 0, undefined, unit)] };
    const batch = withSpeedUp(costBar(`batch of ${batched.batch}`, 0, batched, unit), single);
    return { ...heading, bars: [costBar('one key', 7, single, unit), batch] };
  });
}

/** Every set of every device that reports memory, then any published figures for `set`. */
export function memoryGroups(
  figures: Figure[],
  set: string,
  operation: string,
  field: 'stackBytes' | 'codeBytes',
): Group[] {
  const reported = (rows: Figure[]): Figure[] =>
    rows.filter((row) => row.operation === operation && row[field] !== undefined);
  const barOf = (figure: Figure): Bar => ({
    name: figure.set,
    colour: figure.set === set ? 1 : 0,
    figure,
    value: figure[field],
    text: formatBytes(figure[field]!),
  });
  const series = [
    ...devicesOf(figures).flatMap((device) => reported(bestOf(device))),
    ...reported(publishedFor(figures, set)),
  ];
  return groupBy(series, (row) => `${deviceKey(row)} ${row.implementation}`).map((rows) => ({
    title: rows[0].device,
    note: rows[0].implementation,
    bars: rows.map(barOf),
  }));
}
