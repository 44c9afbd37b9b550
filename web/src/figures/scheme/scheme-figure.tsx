import './scheme.css';
import { useMemo, useRef, type ReactNode } from 'react';
import { Button } from '../../shared/controls/buttons.tsx';
import { Figure } from '../../shared/page/figure.tsx';
import { Notice } from '../../shared/page/notice.tsx';
import { Inline } from '../../shared/text/prose.tsx';
import type { EntryReference } from '../../shared/scheme/entry-reference.ts';
import { Transport } from '../../shared/steps/transport.tsx';
import { useComputed } from '../../shared/worker/hooks.ts';
import { Result } from '../../shared/worker/result.tsx';
import { worker } from './bridge.ts';
import { Listing } from './listing.tsx';
import { RadixFigure } from './radix-figure.tsx';
import { SortFigure } from './sort-figure.tsx';
import { StepDetail } from './step-detail.tsx';
import { describeSteps } from '../../shared/scheme/steps.ts';
import { caption, marked, pastTheEnd } from './text.ts';

interface SchemeFigureProps extends EntryReference {
  onEntry: (entry: number) => void;
  /** The layer of the sorting network, or the pass of the encoder, that the entry opens into. */
  step: number;
  onStep: (step: number) => void;
}

/** One operation of a KEM, step by step, computed in its own worker. */
export function SchemeFigure({
  set,
  seed,
  flip,
  op,
  entry,
  step,
  onEntry,
  onStep,
}: SchemeFigureProps): ReactNode {
  const work = useComputed(worker, 'exchange', [set, seed, flip], 'Making keys…');
  const trace = work.data?.[op];
  const untampered = op === 'decapsulate' ? work.data?.untampered : trace;
  const steps = useMemo(() => trace && describeSteps(trace, untampered), [trace, untampered]);
  const inside = useRef<HTMLDivElement>(null);
  if (!trace || !steps || !work.args) return <Result main work={work} />;

  const position = Math.min(entry, steps.length - 1);
  const [shownSet, shownSeed, shownFlip] = work.args;
  const reference = { set: shownSet, seed: shownSeed, flip: shownFlip, op, entry: position };
  const current = steps[position]!.entry;
  const { q } = trace.set;
  const tampered = steps.some(({ changed }) => changed.length > 0);

  function lookInside(): void {
    inside.current?.scrollIntoView();
    inside.current?.querySelector('input')?.focus({ preventScroll: true });
  }

  return (
    <Result main work={work}>
      <Figure
        name="listing"
        working={async () =>
          (await import('./working.ts')).listingWorking(trace, steps, position, shownSeed)
        }
        caption={<Inline text={`${caption(trace.set)} ${tampered ? marked : ''}`} />}
      >
        <Transport
          position={position}
          count={steps.length}
          stepsPerSecond={0.4}
          onChange={onEntry}
        />
        {entry > position && !work.stale && (
          <Notice
            tone="warning"
            action={<Button onClick={() => onEntry(position)}>Continue from here</Button>}
          >
            {pastTheEnd(trace, entry)}
          </Notice>
        )}
        <div className="steps">
          <Listing steps={steps} reference={reference} q={q} onChoose={onEntry} />
          <StepDetail steps={steps} reference={reference} q={q} onLookInside={lookInside} />
        </div>
      </Figure>
      <div ref={inside} hidden={!current.sort && !current.radix}>
        {current.sort && (
          <SortFigure entry={current} sort={current.sort} position={step} onSeek={onStep} />
        )}
        {current.radix && (
          <RadixFigure entry={current} passes={current.radix} position={step} onSeek={onStep} />
        )}
      </div>
    </Result>
  );
}
