// Enlarges the presented figure to the room that it has. The figure is laid out narrower than the
// screen and then scaled by a transform, which enlarges text, SVG and canvases alike in every browser.
import { flushSync } from 'react-dom';
import { rehearse } from '../address/history.ts';
import { useStage, type StageSteps } from './stage.ts';

/** In CSS pixels. Below this width the figures change to their layouts for phones. */
const NARROWEST = 780;
/** A figure that would have to be smaller than this scrolls. */
const LEAST_SCALE = 0.5;
const SHRINK = 0.98;
const MOST_REHEARSED = 32;
const SAMPLES = 8;

/** Every step of a short figure. Of a long one, its landmarks and an even sample. */
function positionsToRehearse({ count, landmarks = [] }: StageSteps): number[] {
  if (count <= MOST_REHEARSED) return [...Array(count).keys()];
  const sample = Array.from({ length: SAMPLES + 1 }, (_, i) => (i * (count - 1)) / SAMPLES);
  return [...new Set([...landmarks, ...sample.map(Math.round)])];
}

export interface Fit {
  /** Tries the figure's steps unseen, and takes the largest scale at which each of them fits. */
  afresh: () => void;
  /** Shrinks the figure if it has outgrown its room. It never enlarges it, so nothing jumps about. */
  keepInside: () => void;
  undo: () => void;
}

export function fitOf(figure: HTMLElement, sentence: HTMLElement): Fit {
  const room = document.getElementById('main')!;
  let scale = 1;
  let tallest = 0;

  const setScale = (to: number): void => figure.style.setProperty('--scale', String((scale = to)));
  const heightLeft = (): number =>
    room.getBoundingClientRect().bottom - figure.parentElement!.getBoundingClientRect().top;
  const scrollsSideways = (): boolean =>
    [...figure.querySelectorAll('.scroll-x')].some((box) => box.scrollWidth > box.clientWidth + 1);

  function makeRoom(): void {
    sentence.style.minHeight = `${sentence.offsetHeight}px`;
    const tooTall = (): boolean => Math.max(tallest, figure.offsetHeight) * scale > heightLeft();
    while (scale > LEAST_SCALE && (tooTall() || scrollsSideways())) setScale(scale * SHRINK);
    tallest = Math.max(tallest, figure.offsetHeight);
  }

  function keepInside(): void {
    makeRoom();
    const spare = heightLeft() - tallest * scale;
    figure.style.setProperty('--above', `${Math.max(0, Math.round(0.4 * spare))}px`);
    room.style.overflowY = spare < 0 ? 'auto' : '';
    useStage.setState({ scale });
  }

  function afresh(): void {
    sentence.style.minHeight = '';
    tallest = 0;
    setScale(Math.max(room.clientWidth / NARROWEST, Math.min(1, room.clientWidth / 360)));
    const { steps } = useStage.getState();
    if (steps) {
      rehearse(() => {
        for (const position of positionsToRehearse(steps)) {
          flushSync(() => steps.seek(position));
          makeRoom();
        }
      }, flushSync);
    }
    keepInside();
  }

  function undo(): void {
    figure.removeAttribute('style');
    useStage.setState({ scale: 1 });
    room.style.overflowY = sentence.style.minHeight = '';
  }

  return { afresh, keepInside, undo };
}
