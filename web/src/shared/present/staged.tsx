// The parts of a figure that change when it is presented.
import type { ReactNode } from 'react';
import { createPortal } from 'react-dom';
import { useSlide, useStage, type Slot } from './stage.ts';

/** Draws its children in one of the places around the presented figure. */
export function Staged({ slot, children }: { slot: Slot; children: ReactNode }): ReactNode {
  const place = useStage((stage) => stage[slot]);
  return place && createPortal(children, place);
}

interface PartProps {
  children: ReactNode;
}

/** The sentence that says what the picture shows. When the figure is presented, it is the large one. */
export function Sentence(props: PartProps & { className?: string }): ReactNode {
  const { className = 'step-text', children } = props;
  return useSlide() === undefined ? (
    <p className={className} aria-live="polite">
      {children}
    </p>
  ) : (
    <Staged slot="sentence">{children}</Staged>
  );
}

export function FigureTitle({ children }: PartProps): ReactNode {
  return useSlide() === undefined ? (
    <div className="figure-title">{children}</div>
  ) : (
    <Staged slot="title">{children}</Staged>
  );
}

/** Left out when the figure is presented, except on the `slides` that are listed. */
export function OnPage({ slides = [], children }: PartProps & { slides?: number[] }): ReactNode {
  const slide = useSlide();
  return (slide === undefined || slides.includes(slide)) && children;
}

/** Drawn only when the figure is presented. */
export function OnStage({ children }: PartProps): ReactNode {
  return useSlide() !== undefined && children;
}
