import { useLayoutEffect } from 'react';
import { fitOf } from './fit.ts';
import { useStage } from './stage.ts';

/** Keeps the presented figure as large as its room allows. `data-fitted` says that it is in place. */
export function useFit(): void {
  const figure = useStage((stage) => stage.figure);
  const sentence = useStage((stage) => stage.sentence);
  const count = useStage((stage) => stage.steps?.count);

  useLayoutEffect(() => {
    if (!figure || !sentence) return;
    const fit = fitOf(figure, sentence);
    let frame = 0;
    let due = false;
    let ended = false;
    /** Drawings take a frame to measure themselves, and another to be drawn. */
    function onceDrawn(action: () => void): void {
      cancelAnimationFrame(frame);
      frame = requestAnimationFrame(() => (frame = requestAnimationFrame(action)));
    }
    function reveal(): void {
      fit.keepInside();
      due = false;
      figure!.toggleAttribute('data-fitted', true);
    }
    function refit(): void {
      if (ended) return;
      due = true;
      onceDrawn(() => {
        fit.afresh();
        // A step may have asked for a font that changes its size.
        if (document.fonts.status === 'loading') void document.fonts.ready.then(refit);
        else onceDrawn(reveal);
      });
    }
    const observer = new ResizeObserver(() => {
      if (due) return;
      cancelAnimationFrame(frame);
      frame = requestAnimationFrame(fit.keepInside);
    });
    observer.observe(figure);
    observer.observe(sentence);
    refit();
    addEventListener('resize', refit);

    return () => {
      cancelAnimationFrame(frame);
      observer.disconnect();
      removeEventListener('resize', refit);
      ended = true;
      fit.undo();
    };
  }, [figure, sentence, count]);

  useLayoutEffect(() => () => figure?.removeAttribute('data-fitted'), [figure]);
}
