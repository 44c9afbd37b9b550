import { useRef, type ReactNode } from 'react';
import type { WorkingSource } from '../working/working.ts';
import { FigureTools } from './figure-tools.tsx';

export interface FigureProps {
  /** Short, and unique on its screen. Links name the figure by it, so it must never change. */
  name: string;
  title?: ReactNode;
  caption?: ReactNode;
  /** The calculation as it stands, to take away. Load its code with `import()`. */
  working?: WorkingSource;
  children?: ReactNode;
}

/** The frame of every picture, with its caption and its tools. */
export function Figure({ name, title, caption, working, children }: FigureProps): ReactNode {
  const element = useRef<HTMLElement>(null);
  return (
    <figure ref={element} className="figure" data-figure={name}>
      <div className="figure-body">
        {title && <div className="figure-title">{title}</div>}
        {children}
      </div>
      <FigureTools working={working} name={name} element={element} />
      {caption && <figcaption>{caption}</figcaption>}
    </figure>
  );
}
