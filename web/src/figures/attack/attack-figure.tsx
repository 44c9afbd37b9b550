import './attack.css';
import type { ReductionProgress } from 'ntru-playground/lab';
import type { ReactNode } from 'react';
import { Notice } from '../../shared/page/notice.tsx';
import { useComputed } from '../../shared/worker/hooks.ts';
import { Result } from '../../shared/worker/result.tsx';
import { Conclusion, Loot } from './attack-outcome.tsx';
import type { Target } from './break-key.ts';
import { worker } from './bridge.ts';
import { ReductionFigure, type ReductionPosition } from './reduction-figure.tsx';
import * as text from './text.ts';

interface AttackFigureProps {
  /** Null while there is nothing to attack. */
  target: Target | null;
  timeLimit: number;
  value: ReductionPosition;
  onChange: (patch: Partial<ReductionPosition>) => void;
  /** Opens on the first frame, and shows the verdict and the key only on the last. */
  withhold?: boolean;
  /** Controls, which go between the picture and the recovered key. */
  children?: ReactNode;
}

/** Attacks `target`, live, and then lets the visitor replay the reduction. */
export function AttackFigure(props: AttackFigureProps): ReactNode {
  const { target, timeLimit, withhold, value, onChange, children } = props;
  const work = useComputed(
    worker,
    'attack',
    target && [target, timeLimit],
    'Building the lattice…',
  );
  // The frame of a running or cancelled attack answers the input on screen, so it is not old.
  const live = withhold ? undefined : (work.progress?.detail as ReductionProgress | undefined);
  const attack = live ? undefined : work.data;
  const [frames, shown] = live ? [[live], target] : [attack?.frames, work.args?.[0]];
  const step = value.step ?? (withhold ? 0 : Infinity);
  const revealed = attack && (!withhold || step >= attack.frames.length - 1) ? attack : undefined;
  return (
    <>
      <Result main work={live ? { ...work, stale: false } : work}>
        {frames && shown && (
          <>
            <ReductionFigure {...{ frames, onChange, step }} q={shown.q} row={value.row} />
            <div className="attack-status">
              {revealed && (
                <Conclusion attack={revealed} target={shown} timeLimit={work.args![1]} />
              )}
              {attack && !revealed && <Notice>{text.withheld}</Notice>}
            </div>
          </>
        )}
      </Result>
      {children}
      {revealed && shown && (
        <Result work={work}>
          <Loot attack={revealed} target={shown} />
        </Result>
      )}
    </>
  );
}
