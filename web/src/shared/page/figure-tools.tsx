import type { ReactNode, RefObject } from 'react';
import type { WorkingSource } from '../working/working.ts';

interface FigureToolsProps {
  name: string;
  working?: WorkingSource;
  element: RefObject<HTMLElement | null>;
}

/** The buttons under a figure. They are part of the first screen, so each loads its work on demand. */
export function FigureTools({ name }: FigureToolsProps): ReactNode {
  return <div className="figure-tools no-print" data-tools={name} />;
}
