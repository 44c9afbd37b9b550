import type { ReactNode } from 'react';
import { StepsFigure } from '../../keygen/steps-figure.tsx';
import type { FigureProps } from '../address.ts';
import { SeedControls } from './seed-controls.tsx';

export default function Key({ state, update }: FigureProps): ReactNode {
  return (
    <>
      <StepsFigure
        set="toysntrup7"
        op="keygen"
        seed={state.seed}
        entry={state.step}
        inner={state.inner}
        onEntry={(step) => update({ step, inner: undefined }, 'replace')}
        onInner={(inner) => update({ inner }, 'replace')}
      />
      <SeedControls {...{ state, update }} />
    </>
  );
}
