import type { WorkingSource } from '../working/working.ts';
import { useLayoutEffect, useRef, type ReactNode } from 'react';
import { usePresenting, useSlideNumber } from '../address/display.ts';
import { SlideContext, useStage } from '../present/stage.ts';
import { FigureTitle, Staged } from '../present/staged.tsx';
import { useAlone } from '../present/use-alone.ts';
import { FigureTools } from './figure-tools.tsx';

export interface FigureProps {
  /** Short, and unique on its screen. Links name the figure by it, so it must never change. */
  name: string;
  title?: ReactNode;
  caption?: ReactNode;
  /** The calculation as it stands, to take away. Load its code with `import()`. */
  working?: WorkingSource;
  /** What the figure shows, said when it is presented. A figure with a `Sentence` in it needs none. */
  sentence?: ReactNode;
  /** In place of `sentence`: one for each slide of a dense figure. `OnPage` says what each slide shows. */
  slides?: ReactNode[];
  children?: ReactNode;
}

/** The frame of every picture, with its caption and its tools. */
export function Figure({
  name,
  title,
  caption,
  sentence,
  slides,
  working,
  children,
}: FigureProps): ReactNode {
  const element = useRef<HTMLElement>(null);
  const alone = useAlone(name, element);
  const presented = usePresenting() && alone;
  const slideCount = slides?.length ?? 1;
  const slide = useSlideNumber(slideCount);
  useLayoutEffect(() => {
    if (!presented || slideCount < 2) return;
    useStage.setState({ slides: slideCount });
    return () => useStage.setState({ slides: undefined });
  }, [presented, slideCount]);
  const className = `figure${alone ? ' alone' : ''}${presented ? ' presented' : ''}`;
  return (
    <figure ref={element} className={className} data-figure={name}>
      <div className="figure-body">
        <SlideContext value={presented ? slide : undefined}>
          {title && <FigureTitle>{title}</FigureTitle>}
          {presented && <Staged slot="sentence">{slides?.[slide] ?? sentence}</Staged>}
          {children}
        </SlideContext>
      </div>
      <FigureTools working={working} name={name} element={element} />
      {caption && <figcaption>{caption}</figcaption>}
    </figure>
  );
}
