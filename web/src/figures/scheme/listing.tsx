import { memo, useEffect, useRef, type ReactNode } from 'react';
import { Link } from 'react-router';
import { Formula } from '../../shared/text/formula.tsx';
import { Icon } from '../../shared/controls/icon.tsx';
import { centred, divergingScale, clamp } from '../../shared/drawing/scale.ts';
import { entryLink, type EntryReference } from '../../shared/scheme/entry-reference.ts';
import { useCanvas } from '../../shared/drawing/use-canvas.ts';
import { openedBy, type Step } from '../../shared/scheme/steps.ts';

interface ListingProps {
  steps: Step[];
  reference: EntryReference;
  q: number;
  onChoose: (entry: number) => void;
}

/** A presentation shows this many lines around the current one. */
const PRESENTED_LINES = 11;

/** The operation as a program, one line a step, each with a glimpse of its result. */
export function Listing({ steps, reference, q, onChoose }: ListingProps): ReactNode {
  const list = useRef<HTMLOListElement>(null);
  useEffect(() => {
    // scrollIntoView would move the whole page as well.
    const box = list.current!;
    const { offsetTop, offsetHeight } = box.children[reference.entry] as HTMLElement;
    box.scrollTop = Math.min(
      offsetTop - offsetHeight,
      Math.max(box.scrollTop, offsetTop + 2 * offsetHeight - box.clientHeight),
    );
  }, [reference.entry, steps]);

  const first = clamp(
    reference.entry - (PRESENTED_LINES >> 1),
    0,
    Math.max(0, steps.length - PRESENTED_LINES),
  );
  return (
    <ol className="listing" aria-label="Steps" ref={list}>
      {steps.map((step, index) => {
        const { entry } = step;
        const view = openedBy(entry);
        const failed = entry.kind === 'check' ? !entry.value[0] : entry.value.length === 0;
        return (
          <li
            key={index}
            className={index < first || index >= first + PRESENTED_LINES ? 'no-present' : undefined}
            aria-current={index === reference.entry ? 'step' : undefined}
          >
            <button type="button" onClick={() => onChoose(index)}>
              <span className="listing-number">{index + 1}</span>
              <span className="listing-line">
                <Formula tex={step.line} />
              </span>
              <span className="visually-hidden">
                {`${step.title}, ${entry.name}${failed ? ', failed' : ''}`}
              </span>
            </button>
            {view && (
              <Link
                className="no-print"
                to={entryLink(view, { ...reference, entry: index })}
                aria-label={`Open the ${entry.kind} ${entry.name}`}
              >
                open
              </Link>
            )}
            {failed || entry.kind === 'check' ? (
              <span className={`glimpse ${failed ? 'tone-bad' : 'tone-good'}`}>
                <Icon name={failed ? 'cross' : 'check'} />
              </span>
            ) : (
              <Glimpse step={step} q={q} />
            )}
          </li>
        );
      })}
    </ol>
  );
}

const GLIMPSE_LENGTH = 14;

/** The first few coefficients or bytes, as stripes. */
const Glimpse = memo(function Glimpse({ step, q }: { step: Step; q: number }): ReactNode {
  const canvas = useCanvas((context, { width, height, theme }) => {
    const { value } = step.entry;
    const bytes = value instanceof Uint8Array;
    const shown = Array.from(value.subarray(0, GLIMPSE_LENGTH), (x) => (bytes ? x : centred(x, q)));
    const bound = Math.max(1, ...shown.map(Math.abs));
    const colour = divergingScale(theme);
    shown.forEach((x, i) => {
      context.globalAlpha = bytes ? 0.1 + x / 512 : 1;
      context.fillStyle = bytes ? theme[step.role] : `rgb(${colour(x / bound)})`;
      context.fillRect((i * width) / shown.length, 0, width / shown.length, height);
    });
  });
  return <canvas ref={canvas} className="glimpse" aria-hidden="true" />;
});
