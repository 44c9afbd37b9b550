import { useMemo, type ReactNode } from 'react';
import { shownResidue } from '../../shared/algebra/row.ts';
import { Rows } from '../../shared/algebra/rows.tsx';
import { steps, type Playback, type Step } from '../../shared/steps/stepper.tsx';
import { InversionStepper } from './inversion-stepper.tsx';
import { RacePicture } from './race-picture.tsx';
import type { Race } from './race.ts';
import * as text from './text.ts';
import { stateRows, type TraceOf } from './traces.ts';

function euclidSteps(euclid: TraceOf<'euclid'>, divstep: TraceOf<'divstep'>): Step[] {
  return steps(divstep.steps + 1, 'Side by side', (step) => {
    const { swapped, multiples, shifts, prime } = euclid;
    const stopped = step > euclid.steps;
    const own = stateRows(euclid, Math.min(step, euclid.steps));
    return {
      text:
        step === 0
          ? text.euclid.start
          : stopped
            ? text.euclid.done(euclid.steps, divstep.steps)
            : text.euclid.step(
                swapped[step]!,
                shownResidue(multiples[step]!, prime),
                shifts[step]!,
              ),
      picture: (
        <div className="columns">
          <div>
            <strong>Euclid</strong>
            <Rows
              label="State of Euclid"
              rows={own.map((row) => ({ ...row, state: stopped ? 'faded' : undefined }))}
            />
          </div>
          <div>
            <strong>Divstep</strong>
            <Rows label="State of divstep" rows={stateRows(divstep, step)} />
          </div>
        </div>
      ),
    };
  });
}

/** Euclid's algorithm beside divstep: every run at once, and one step of each in numbers. */
export function RaceFigure({ race, ...playback }: Playback & { race: Race }): ReactNode {
  const own = useMemo(
    () => euclidSteps(race.euclid.trace as TraceOf<'euclid'>, race.divstep),
    [race],
  );
  return (
    <InversionStepper
      algorithm={text.race.title}
      inverse={race.euclid}
      steps={own}
      working={async (title) =>
        (await import('./working/gcd.ts')).raceWorking(race, title, playback.position)
      }
      lastCounted={race.divstep.steps}
      overview={(dragged) => <RacePicture race={race} {...dragged} />}
      {...playback}
    />
  );
}
