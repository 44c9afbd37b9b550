import './lane-figure.css';
import type { ReactNode } from 'react';
import { Drawing } from '../../shared/drawing/drawing.tsx';
import { Figure } from '../../shared/page/figure.tsx';
import { Sentence } from '../../shared/present/staged.tsx';
import { Transport } from '../../shared/steps/transport.tsx';
import { useComputed } from '../../shared/worker/hooks.ts';
import { Result } from '../../shared/worker/result.tsx';
import { AdditionPicture, additionHeight } from './addition-picture.tsx';
import { lanesWorker } from './bridge.ts';
import { additionCount } from './addition.ts';
import * as text from './text.ts';
import { WordSizeField } from './word-size-field.tsx';
import { wordSizes, type WordSizeName } from './word-sizes.ts';

export interface LaneState {
  word: WordSizeName;
  /** Which of the 16 additions is followed. */
  lane: number;
  /** Which instruction is running, from 0. A step past the end means the last. */
  step: number;
}

interface LaneFigureProps extends LaneState {
  onChange: (patch: Partial<LaneState>) => void;
}

/** What a lane is: the same 16 additions, in registers of each width. */
export function LaneFigure({ word, lane, step, onChange }: LaneFigureProps): ReactNode {
  const work = useComputed(lanesWorker, 'addition', [wordSizes[word].tracedBits]);
  const instructions = additionCount / wordSizes[word].holds.product;
  const position = Math.min(step, instructions - 1);
  const chooseWord = (chosen: WordSizeName): void => onChange({ word: chosen, step: 0 });
  return (
    <Figure
      name="lane"
      working={
        work.data &&
        (async () =>
          (await import('./working.ts')).additionWorking(
            work.data!,
            wordSizes[word].holds.product,
            position,
          ))
      }
      title={text.title}
      caption={text.caption(word)}
    >
      <Result main work={work}>
        <Drawing label={text.title} height={additionHeight}>
          {(width) =>
            work.data && (
              <AdditionPicture
                {...{ width, word, lane, position }}
                addition={work.data}
                onWord={chooseWord}
                onLane={(chosen) => onChange({ lane: chosen })}
              />
            )
          }
        </Drawing>
      </Result>
      <div className="lane-controls no-print">
        <div className="toolbar">
          <WordSizeField kernel="product" value={word} onChange={chooseWord} />
        </div>
        <Transport
          label="Instruction"
          position={position}
          count={instructions}
          onChange={(to) => onChange({ step: to })}
        />
      </div>
      <Sentence className="lane-text">
        {text.description(word)} <strong>{text.cost(instructions)}</strong>
      </Sentence>
    </Figure>
  );
}
