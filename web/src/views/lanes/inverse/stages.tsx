import { wordSizes } from '../../../figures/lanes/word-sizes.ts';
import { Legend } from '../../../shared/drawing/legend.tsx';
import { quotations } from '../source/quotations.ts';
import { SourceLines } from '../source/source-lines.tsx';
import type { Stage, StagesOf } from '../staged-stepper.tsx';
import { TernaryResult } from '../ternary-result.tsx';
import { bitsAt, coefficientsOf, firstTellingSwap } from './bits.ts';
import { PlanesPicture } from './planes-picture.tsx';
import { SwapPicture } from './swap-picture.tsx';
import * as text from './text.ts';

export const inverseStages: StagesOf<'inverse'> = (run, { state, change }) => {
  const { tracedBits: bits, holds } = wordSizes[state.word];
  const { inverse, trace } = run.widths[bits];
  const perWord = holds.inverse;
  const divsteps: Stage = {
    name: 'Divsteps',
    count: trace.deltas.length,
    stepsPerSecond: 1,
    opening: firstTellingSwap(trace),
    working: async (step) => (await import('./working.ts')).divstepWorking(trace, step),
    show(step) {
      const bitsOf = bitsAt(trace, step);
      return {
        text: text.divstep({
          delta: trace.deltas[step]!,
          constant: coefficientsOf(bitsOf, 'g')[0]!,
          swaps: bitsOf('swap')[0] === 1,
          words: (trace.width * bits) / perWord,
        }),
        picture: (
          <>
            <Legend entries={[{ words: text.legend(trace.width) }]} />
            <div className="columns">
              <div>
                <p className="picture-title">{text.planesTitle}</p>
                <PlanesPicture
                  {...{ bitsOf, perWord }}
                  stride={trace.width}
                  lens={state.at}
                  onLens={(at) => change({ at })}
                />
              </div>
              <div>
                <p className="picture-title">{text.swapTitle}</p>
                <SwapPicture {...{ bitsOf, perWord, step }} />
              </div>
            </div>
            <SourceLines quotation={quotations.divstep} bits={bits} />
          </>
        ),
      };
    },
  };
  const result: Stage = {
    name: 'Result',
    count: 1,
    working: async () =>
      (await import('./working.ts')).inverseWorking(run.widths[bits], run.shipped),
    show: () => ({
      text: text.finish(trace.deltas.length),
      picture: <TernaryResult traced={inverse ?? []} shipped={run.shipped} />,
    }),
  };
  return [divsteps, result];
};
