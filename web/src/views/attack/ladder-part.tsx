import '../../figures/attack/attack.css';
import type { ReactNode } from 'react';
import { Chart } from '../../shared/charts/chart.tsx';
import { SeedField } from '../../shared/controls/fields.tsx';
import { RingField, type LabRing } from '../../shared/lab/ring-field.tsx';
import { Figure } from '../../shared/page/figure.tsx';
import { Controls } from '../../shared/page/layout.tsx';
import { Notice } from '../../shared/page/notice.tsx';
import { Inline, Prose } from '../../shared/text/prose.tsx';
import { useTheme } from '../../shared/drawing/theme.ts';
import { useComputed } from '../../shared/worker/hooks.ts';
import { Result, Verdict } from '../../shared/worker/result.tsx';
import type { PartProps } from './address.ts';
import { worker } from './bridge.ts';
import { LEAST_SECONDS } from './efforts.ts';
import * as text from './text.ts';
import { TimeLimitField } from './time-limit-field.tsx';
import { usualQ } from '../../shared/lab/toy-scheme.ts';
import type { Rung } from './worker.ts';

const DEFAULT_LIMIT = 2;

/** The time to break a key, for N rising until a key holds. */
function LadderFigure(props: { ring: LabRing; seed: string; timeLimit: number }): ReactNode {
  const { ring, seed, timeLimit } = props;
  const theme = useTheme();
  const work = useComputed(worker, 'ladder', [ring, seed, timeLimit]);
  const partial = work.progress?.detail as Rung[] | undefined;
  const finished = work.stale ? undefined : work.data;
  const rungs = finished ?? partial ?? [];
  const points = (broken: boolean) =>
    rungs
      .filter((rung) => rung.broken === broken)
      .map(({ n, seconds }) => ({ x: n, y: Math.max(LEAST_SECONDS, seconds) }));
  const last = finished?.at(-1);
  return (
    // The chart holds only the rungs of the present input, so it is never old.
    <Result main work={{ ...work, stale: false }}>
      <Figure
        name="ladder"
        working={
          rungs.length > 0
            ? async () => (await import('./working.ts')).ladderWorking(rungs, ring)
            : undefined
        }
        sentence={text.ladderSentence}
        title="The time to break one key"
        caption={<Inline text={text.ladderCaption(usualQ[ring])} />}
      >
        <Chart
          label="The time to break a key, against N"
          kind="line"
          series={[
            { label: 'Broken', points: points(true) },
            { label: 'Gave up', points: points(false), kind: 'scatter', colour: theme.bad },
          ]}
          x={{ label: 'Coefficients N', min: 20, max: Math.max(120, last?.n ?? 0) }}
          y={{ label: 'Seconds', log: true, min: LEAST_SECONDS, max: 100 }}
        />
        <div className="attack-status">
          {last && !last.broken && (
            <Verdict>
              <Notice tone="warning" title={`The attack failed at N = ${last.n}`}>
                {text.ladderEnd(last, finished?.at(-2))}
              </Notice>
            </Verdict>
          )}
        </div>
      </Figure>
    </Result>
  );
}

export function LadderPart({ state, update }: PartProps): ReactNode {
  const { ring, seed, timeLimit = DEFAULT_LIMIT } = state;
  return (
    <>
      <LadderFigure ring={ring} seed={seed} timeLimit={timeLimit} />
      <Controls>
        <RingField value={ring} onChange={(ring) => update({ ring })} />
        <TimeLimitField value={timeLimit} onChange={(timeLimit) => update({ timeLimit })} />
        <SeedField value={seed} onChange={(seed, mode) => update({ seed }, mode)} />
      </Controls>
      <Prose text={text.ladder} />
    </>
  );
}
