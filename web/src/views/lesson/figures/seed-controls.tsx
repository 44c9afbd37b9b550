import type { ReactNode } from 'react';
import { SeedField } from '../../../shared/controls/fields.tsx';
import { Controls } from '../../../shared/page/layout.tsx';
import { TEXT_SLIDES } from '../deck.ts';
import { useLoneFigure, usePresenting } from '../../../shared/address/display.ts';
import { Staged } from '../../../shared/present/staged.tsx';
import type { FigureProps } from '../address.ts';

interface SeedControlsProps extends FigureProps {
  /** In a chapter of several figures, the one that the fields change. */
  only?: string;
  children?: ReactNode;
}

/** A figure's own fields, then its seed. A presentation keeps the fields, which the questions need. */
export function SeedControls({ state, update, only, children }: SeedControlsProps): ReactNode {
  const figure = useLoneFigure();
  const applies = only ? figure === only : !TEXT_SLIDES.some((name) => name === figure);
  const staged = usePresenting() && applies;
  return (
    <Controls>
      {staged ? <Staged slot="controls">{children}</Staged> : children}
      <SeedField value={state.seed} onChange={(seed, mode) => update({ seed }, mode)} />
    </Controls>
  );
}
