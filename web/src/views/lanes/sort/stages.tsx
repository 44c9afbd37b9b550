import { carriedBy } from '../../../figures/lanes/sort-tags.ts';
import { wordSizes } from '../../../figures/lanes/word-sizes.ts';
import { formatSigned } from '../../../shared/text/format.ts';
import { lensOf } from '../lens.ts';
import { Registers, type RegisterRow } from '../registers.tsx';
import { quotations } from '../source/quotations.ts';
import { SourceLines } from '../source/source-lines.tsx';
import type { Stage, StagesOf } from '../staged-stepper.tsx';
import { TernaryResult } from '../ternary-result.tsx';
import { OnPage } from '../../../shared/present/staged.tsx';
import { ListPicture, type Sweep } from './list-picture.tsx';
import { heightOf, listAfter, nearestStep, PADDING } from './replay.ts';
import * as text from './text.ts';

const formatTag = (tag: number): string => (tag === PADDING ? 'padding' : formatSigned(tag));

const FILLS = [5, 3].map(
  (series) => `color-mix(in srgb, var(--series-${series}) 30%, var(--surface))`,
);

/** Each lane is filled in proportion to its tag, in the colour of the row that the tag came from. */
function tags(
  label: string,
  values: Int32Array,
  isLater: (lane: number) => number,
  rowsDown?: number,
): RegisterRow {
  const background = (lane: number): string =>
    `linear-gradient(to right, ${FILLS[isLater(lane)]} ${100 * heightOf(values[lane]!)}%, transparent 0)`;
  const from = rowsDown === undefined ? undefined : (lane: number) => rowsDown - isLater(lane);
  return { label, values, from, background };
}

export const sortStages: StagesOf<'sort'> = (run, controlled) => {
  const bits = wordSizes[controlled.state.word].tracedBits;
  const { words, sorted, trace } = run.widths[bits];
  const lens = lensOf(controlled, 32);
  const { lanes, lane } = lens;
  const total = trace.lower.length / lanes;

  function show(step: number, stride: number, sweep: Sweep): ReturnType<Stage['show']> {
    const at = (array: Int32Array): Int32Array => array.subarray(step * lanes, (step + 1) * lanes);
    const [lower, upper, a, b] = [at(trace.lower), at(trace.upper), at(trace.a), at(trace.b)];
    const exchanged = (index: number): number => Number(at(trace.minimum)[index] !== a[index]);
    const rows = [
      tags('earlier tag', a, () => 0),
      tags('later tag', b, () => 1),
      tags('minimum', at(trace.minimum), exchanged, 2),
      tags('maximum', at(trace.maximum), (index) => 1 - exchanged(index), 3),
    ];
    // A round begins with the places whose bit `stride` is clear, and then sweeps from the others.
    const quotation = lower[0]! & stride ? quotations.sweep : quotations.ordered;
    return {
      text: text.comparison(
        {
          stride,
          lower: lower[lane]!,
          upper: upper[lane]!,
          exchanged: exchanged(lane) === 1,
          count: words.length,
        },
        lens,
      ),
      picture: (
        <>
          <ListPicture
            list={listAfter(words, trace, step * lanes)}
            pairs={Array.from(lower, (place, index) => [place, upper[index]!])}
            lane={lane}
            sweep={sweep}
          />
          <Registers {...lens} rows={rows} format={formatTag} characters={11} />
          <SourceLines {...{ quotation, bits }} />
        </>
      ),
    };
  }

  const rounds = trace.rounds.map(({ stride, firstStep }, round): Stage => {
    const count = (trace.rounds[round + 1]?.firstStep ?? total) - firstStep;
    return {
      name: round === 0 ? `${stride} apart` : `${stride}`,
      count,
      working: async (step) =>
        (await import('./working.ts')).comparisonWorking(run.widths[bits], lanes, firstStep + step),
      show: (step, seek) =>
        show(firstStep + step, stride, {
          step,
          count,
          onStep: seek,
          nearest: (place) => nearestStep(trace, lanes, { stride, firstStep, count, step }, place),
        }),
    };
  });
  const result: Stage = {
    name: 'Result',
    count: 1,
    working: async () =>
      (await import('./working.ts')).sortedWorking(run.widths[bits], run.shipped),
    show: () => ({
      text: text.finish(total),
      picture: (
        <>
          <OnPage>
            <ListPicture list={Int32Array.from(sorted)} pairs={[]} lane={lane} />
          </OnPage>
          <TernaryResult traced={sorted.map(carriedBy)} shipped={run.shipped} />
        </>
      ),
    }),
  };
  return [...rounds, result];
};
