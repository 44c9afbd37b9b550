import { useRef, type ReactNode } from 'react';
import { FigureTools } from './figure-tools.tsx';

export interface FigureProps {
  /** Short, and unique on its screen. Links name the figure by it, so it must never change. */
  name: string;
  title?: ReactNode;
  caption?: ReactNode;
  children?: ReactNode;
}

/** The frame of every picture, with its caption and its tools. */
export function Figure({ name, title, caption, children }: FigureProps): ReactNode {
  const element = useRef<HTMLElement>(null);
  return (
    <figure ref={element} className="figure" data-figure={name}>
      <div className="figure-body">
        {title && <div className="figure-title">{title}</div>}
        {children}
      </div>
      <FigureTools name={name} element={element} />
      {caption && <figcaption>{caption}</figcaption>}
    </figure>
  );
}
