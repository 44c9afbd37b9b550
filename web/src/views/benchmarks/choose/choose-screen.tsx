import './choose.css';
import { isMlKemSet, kemFacts } from '@benches';
import type { ReactNode } from 'react';
import { usePublishedFigures } from '../../../figures/platforms/catalogue.ts';
import { THIS_BROWSER_KEY } from '../../../figures/platforms/figures.ts';
import {
  MeasureDoubts,
  MeasureMissing,
  MeasureStatus,
} from '../../../figures/platforms/measure/measure-status.tsx';
import { useIsMeasuring } from '../../../figures/platforms/measure/use-measuring.ts';
import { Placeholder } from '../../../shared/page/layout.tsx';
import { Notice } from '../../../shared/page/notice.tsx';
import { Result, Verdict } from '../../../shared/worker/result.tsx';
import type { ScreenProps } from '../address.ts';
import { Answer } from '../answer.tsx';
import { CandidateChart } from './candidate-chart.tsx';
import { CandidateTable } from './candidate-table.tsx';
import { candidatesOf, platformsOf } from './candidates.ts';
import { NeedsFields } from './needs-fields.tsx';
import { DEFAULT_DEVICE, needsOn } from './needs.ts';
import { Notes } from './notes.tsx';
import { Scoreboard } from './scoreboard.tsx';
import { describeNeeds, verdictOn } from './verdict.ts';

export function ChooseScreen({ all, state, update }: ScreenProps): ReactNode {
  const measuring = useIsMeasuring();
  // Without the published figures, the Cortex-M4 would seem to have no ML-KEM.
  if (usePublishedFigures().isPending) return <Placeholder />;

  const platforms = platformsOf(all);
  const asked = platforms.find(({ key }) => key === state.device);
  const platform = asked ?? platforms.find(({ key }) => key === DEFAULT_DEVICE)!;
  const needs = needsOn(platform, state);
  const candidates = candidatesOf(platform.builds, needs);
  const { headline, reason, doubts } = verdictOn(platform, candidates, needs);
  const setting = describeNeeds(platform, needs);
  const measure = state.sort === 'set' || state.sort === 'category' ? 'handshake' : state.sort;
  const here = platform.key === THIS_BROWSER_KEY;
  const subjects = kemFacts
    .filter(({ category }) => category >= needs.category)
    .map(({ set }) => set)
    .sort((a, b) => Number(isMlKemSet(b)) - Number(isMlKemSet(a)));

  return (
    <>
      {!asked && (
        <Notice tone="warning">
          This link names a device that has not been imported here, so {platform.name} is shown.
        </Notice>
      )}
      <div className="choose">
        <Result>
          <div className="muted choose-setting">{setting}</div>
          {here && measuring ? (
            <Answer>The answer will come once this browser has timed every KEM.</Answer>
          ) : (
            <>
              <Answer>
                <strong>{headline}</strong> {reason}
              </Answer>
              <Verdict>
                <Scoreboard candidates={candidates} />
                {doubts.length > 0 && <p className="muted choose-doubts">{doubts.join(' ')}</p>}
              </Verdict>
            </>
          )}
        </Result>
        <div className="stack choose-needs no-print">
          <NeedsFields {...{ platforms, platform, needs, update }} />
          {here && (
            <>
              <MeasureMissing subjects={subjects} />
              <MeasureStatus subjects={subjects} />
              <MeasureDoubts subjects={subjects} />
            </>
          )}
        </div>
        {candidates.length > 0 && (
          <Result>
            <CandidateChart {...{ candidates, needs, measure, setting }} />
          </Result>
        )}
      </div>
      {candidates.length > 0 && (
        <Result>
          <CandidateTable {...{ candidates, needs, state, update }} />
          <Notes candidates={candidates} />
        </Result>
      )}
    </>
  );
}
