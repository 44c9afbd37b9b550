import './no-browser.ts';
import { expect, test } from 'vitest';
import { traceAddition } from '../../web/src/figures/lanes/addition.ts';
import { getLanes, runKernel } from '../../web/src/figures/lanes/kernel-runs.ts';
import { additionWorking } from '../../web/src/figures/lanes/working.ts';
import { printLatex } from '../../web/src/shared/working/print.ts';
import { inverseStages } from '../../web/src/views/lanes/inverse/stages.tsx';
import { danbaLayout, ourLayout } from '../../web/src/views/lanes/layouts/layouts.ts';
import { productStages } from '../../web/src/views/lanes/product/stages.tsx';
import { sortStages } from '../../web/src/views/lanes/sort/stages.tsx';
import {
  bitsWorking,
  costWorking,
  layoutsWorking,
  timesWorking,
} from '../../web/src/views/lanes/working.ts';
import { describeWorkings, somePositions } from './harness.ts';
import { compileLatex } from './programs.ts';

describeWorkings('lanes', async () => {
  const workings = [];
  const stagesOf = { product: productStages, inverse: inverseStages, sort: sortStages };
  for (const [kernel, stages] of Object.entries(stagesOf)) {
    const run = await runKernel(kernel, 'ntruhps2048509', '1');
    for (const state of [
      { word: 'm4', at: 0, lane: 2 },
      { word: 'avx2', at: 99, lane: 2 },
    ]) {
      const all = stages(run, { state });
      // The rounds of the sort are all alike.
      const tried = kernel === 'sort' ? [all[0], ...all.slice(-2)] : all;
      workings.push(...tried.flatMap(({ count, working }) => somePositions(count).map(working)));
    }
    workings.push(costWorking(run));
    if (kernel !== 'product') continue;
    const layouts = [danbaLayout, ourLayout(run.widths[256].trace)];
    workings.push(layoutsWorking(layouts), bitsWorking(layouts, 14));
  }
  const addition = traceAddition(await getLanes(128));
  for (const perWord of [1, 2, 16])
    workings.push(
      ...somePositions(16 / perWord).map((at) => additionWorking(addition, perWord, at)),
    );
  return Promise.all(workings);
});

test('the table of times gives each figure with its kind', () => {
  const working = timesWorking(['ntruhps2048509']);
  expect(working.givens.map(({ value }) => value[1])).toEqual(Array(3).fill('measured'));
  expect(compileLatex('lane-times', [printLatex(working)])).toEqual([]);
});
