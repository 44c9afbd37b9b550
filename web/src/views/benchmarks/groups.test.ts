import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { resultsFileSchema } from '../../../../benches/format.ts';
import { figuresOf } from './figures.ts';
import { batchGroups, comparisonGroups, tuningGroups } from './groups.ts';

const row = { set: 's', operation: 'keygen', implementation: 'tuned', kind: 'modelled' };
const chip = (provenance, ...rows) =>
  figuresOf(
    { platform: 'chip', provenance, results: rows.map((more) => ({ ...row, ...more })) },
    'reference',
  );
const lastBars = (groups) => groups.at(-1).bars.map(({ value, text }) => [value, text]);

test('cycles become time only through a stated clock, and a gap is never zero', () => {
  const gap = [undefined, 'not available'];
  const bars = (provenance) =>
    lastBars(comparisonGroups(chip(provenance, { cycles: 48_000 }), 's', 'time'));
  expect(bars({ clockHz: 24e6 })).toEqual([[2000, '2 ms · 48,000 cycles'], gap, gap]);
  expect(bars({})[0]).toEqual([undefined, '48,000 cycles · no clock stated']);
  expect(bars({ clockHz: 2e9, counter: 'tsc' })[0]).toEqual([24, '24 µs · 48,000 ticks']);
});

test('time never becomes cycles', () => {
  const groups = comparisonGroups(chip({ clockHz: 1e9 }, { microseconds: 5 }), 's', 'cycles');
  expect(lastBars(groups)[0]).toEqual([undefined, '5 µs · no cycle count']);
});

test('speed-ups compare like with like', () => {
  const figures = chip(
    { clockHz: 1e6 },
    { cycles: 100, batch: 32 },
    { cycles: 400 },
    { cycles: 1000, implementation: 'portable' },
  );
  expect(lastBars(tuningGroups(figures, 's', 'keygen', 'cycles'))).toEqual([
    [1000, '1 ms · 1,000 cycles'],
    [400, '2.5× as fast · 400 µs · 400 cycles'],
  ]);
  expect(lastBars(batchGroups(figures, 's', 'cycles'))[1][1]).toMatch(/^4× as fast/);
});

test.each(['results', 'published'])('every file in benches/%s has the result format', (name) => {
  const folder = `benches/${name}`;
  for (const file of readdirSync(folder).filter((file) => file.endsWith('.json'))) {
    const { results } = resultsFileSchema.parse(JSON.parse(readFileSync(`${folder}/${file}`)));
    const published = new Set(results.map(({ kind }) => kind === 'published'));
    expect([...published], file).toEqual([name === 'published']);
  }
});
