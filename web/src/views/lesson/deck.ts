// The lesson as a deck: each chapter's title, its figures, its question and the answer.
import { chapterIds, type ChapterId } from './text.ts';

export const TEXT_SLIDES = ['title', 'question', 'answer'] as const;
export type TextSlideName = (typeof TEXT_SLIDES)[number];

export interface DeckSlide {
  chapter: ChapterId;
  figure: string;
  /** Parameters without which the page does not draw that figure. */
  needs?: Record<string, number>;
}

const FIGURES: Record<ChapterId, (string | Omit<DeckSlide, 'chapter'>)[]> = {
  why: ['exchange'],
  rings: ['product'],
  hiding: ['hiding'],
  decryption: ['window'],
  key: ['listing', { figure: 'sorting', needs: { entry: 4 } }],
  products: ['product'],
  curves: ['curves'],
  inverses: ['inversion'],
  kem: ['queries'],
  check: ['check'],
  module: ['two-keys'],
  families: ['families', 'ring-lwe'],
  surface: ['factors'],
  attacks: ['reduction', { figure: 'recovered', needs: { step: 9999 } }, 'security'],
  lanes: ['lane'],
  processors: ['platforms'],
};

export const deck: DeckSlide[] = chapterIds.flatMap((chapter) =>
  ['title', ...FIGURES[chapter], 'question', 'answer'].map((slide) =>
    typeof slide === 'string' ? { chapter, figure: slide } : { chapter, ...slide },
  ),
);

/** A figure that the deck does not list stands in for its chapter's first. */
export function placeInDeck(chapter: ChapterId, figure: string): number {
  const place = deck.findIndex((slide) => slide.chapter === chapter && slide.figure === figure);
  return place >= 0 ? place : deck.findIndex((slide) => slide.chapter === chapter) + 1;
}
