import type { ReactNode } from 'react';
import type { KernelRun } from '../../figures/lanes/kernel-runs.ts';
import { wordSizeNames, wordSizes, type WordSizeName } from '../../figures/lanes/word-sizes.ts';
import { Figure } from '../../shared/page/figure.tsx';
import { Badge } from '../../shared/page/notice.tsx';
import { formatCount } from '../../shared/text/format.ts';
import { Inline } from '../../shared/text/prose.tsx';
import { costOf, describeCost, operationsOf } from './costs.ts';
import * as text from './text.ts';

interface CostFigureProps {
  run: KernelRun;
  word: WordSizeName;
  onWord: (word: WordSizeName) => void;
}

/** The four word sizes, each with its count of operations and the cost of the kernel that ships. */
export function CostFigure({ run, word, onWord }: CostFigureProps): ReactNode {
  const most = Math.max(...wordSizeNames.map((name) => operationsOf(run, name)));
  const widest = wordSizes.avx2.holds[run.kernel];
  return (
    <Figure
      name="kernel-cost"
      working={async () => (await import('./working.ts')).costWorking(run)}
      sentence={text.costSentence}
      title={text.costTitle}
      caption={<Inline text={text.costCaption(run.set)} />}
    >
      <div className="word-costs">
        {wordSizeNames.map((name) => {
          const { traced, holds } = wordSizes[name];
          const operations = operationsOf(run, name);
          const cost = costOf(run, name);
          const held = holds[run.kernel];
          return (
            <button
              key={name}
              type="button"
              aria-pressed={name === word}
              onClick={() => onWord(name)}
            >
              <span>
                <strong>{text.platformNames[name]}</strong>, {text.atATime(run.kernel, held)}
                <span
                  className="word-glyph"
                  style={{
                    width: `${(100 * held) / widest}%`,
                    backgroundSize: `max(3px, ${100 / held}%)`,
                  }}
                />
              </span>
              <span>
                {formatCount(operations)} operations <Badge>{text.originName(traced)}</Badge>
                <span
                  className="operations-bar"
                  data-traced={traced}
                  style={{ width: `${(100 * operations) / most}%` }}
                />
              </span>
              <span>
                {cost ? (
                  <>
                    <strong>{describeCost(cost)}</strong> <Badge>{cost.row.kind}</Badge>
                    <small>{text.costPlaces[name]}</small>
                  </>
                ) : (
                  'No figure for this set'
                )}
              </span>
            </button>
          );
        })}
      </div>
    </Figure>
  );
}
