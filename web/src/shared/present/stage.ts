// What the lone figure, its transport and the presenter know of each other.
import { createContext, use } from 'react';
import { create } from 'zustand';

export interface StageSteps {
  position: number;
  count: number;
  /** Positions at which the picture changes its layout. */
  landmarks?: readonly number[];
  seek: (position: number) => void;
}

/** A series of figures, which the clicker walks through. */
export interface Deck {
  /** Says where in the series the figure stands. */
  place: string;
  atStart: boolean;
  atEnd: boolean;
  /** Goes to the next figure or the previous one. */
  turn: (direction: 1 | -1) => void;
}

/** The places around a presented figure. */
export type Slot = 'sentence' | 'title' | 'transport' | 'controls';

interface Stage extends Partial<Record<Slot, HTMLElement | null>> {
  /** The figure that the address names, once it is on the page. */
  figure?: HTMLElement;
  /** True once the page has finished its work without drawing that figure. */
  missing?: boolean;
  steps?: StageSteps;
  /** How many slides the figure has, if it has slides in place of steps. */
  slides?: number;
  deck?: Deck;
  /** How much the presented figure is enlarged. Canvases draw that many more pixels. */
  scale: number;
  /** Takes the place of the screen's pixel ratio while a picture is being taken. */
  printRatio?: number;
}

export const useStage = create<Stage>(() => ({ scale: 1 }));

/** The current slide inside the presented figure, and undefined anywhere else. */
export const SlideContext = createContext<number | undefined>(undefined);

export function useSlide(): number | undefined {
  return use(SlideContext);
}

/** Screen pixels for each CSS pixel of a canvas. */
export function usePixelRatio(): number {
  return useStage(({ scale, printRatio }) => printRatio ?? devicePixelRatio * scale);
}
