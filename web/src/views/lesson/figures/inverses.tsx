import type { ReactNode } from 'react';
import { useComputed } from '../../../shared/worker/hooks.ts';
import { WorkStatus } from '../../../shared/worker/work-status.tsx';
import { InverseFigure } from '../../invert/inverse-figure.tsx';
import type { FigureProps } from '../address.ts';
import { worker } from '../bridge.ts';
import { SeedControls } from './seed-controls.tsx';

export default function Inverses({ state, update }: FigureProps): ReactNode {
  const work = useComputed(worker, 'invertBothWays', [{ ring: 'cyclic', n: 11, q: 3 }, state.seed]);
  return (
    <>
      <WorkStatus main work={work} />
      {work.data && (
        <InverseFigure
          inverse={work.data.euclid}
          beside={work.data.divstep.trace}
          position={state.step}
          onSeek={(step) => update({ step }, 'replace')}
        />
      )}
      <SeedControls {...{ state, update }} />
    </>
  );
}
