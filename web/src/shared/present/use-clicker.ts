import { useEffect, useEffectEvent, useLayoutEffect, useRef } from 'react';
import { clamp } from '../drawing/scale.ts';
import { deckStride, DIRECTIONS, nextStop, type Direction } from './clicker.ts';
import { isTyping } from './shortcuts.ts';
import { useStage } from './stage.ts';
import { stopPresenting, visitorLeftFullScreen } from './start-and-stop.ts';

/** Whether the focused control has its own use for the key. Only a text field keeps Page Down and Page Up. */
function controlTakes(event: KeyboardEvent): boolean {
  const { key } = event;
  const target = event.target as Element;
  if (key.startsWith('Page')) return isTyping(event) && !target.matches('select');
  if (isTyping(event)) return true;
  if (key === ' ') return target.matches('button, summary, input:not([type=range])');
  return target.matches('input:not([type=checkbox], .transport *)');
}

/** Hears the keys of a presentation. Gives the function that one press of the clicker calls. */
export function useClicker(): (direction: Direction) => void {
  const figure = useStage((stage) => stage.figure);
  const hasSteps = useStage((stage) => stage.steps !== undefined);

  // A deck enters a figure at its first step, or at its last when it goes backwards.
  const entering = useRef<Direction>(undefined);
  useLayoutEffect(() => {
    const { steps } = useStage.getState();
    if (!figure || !steps || !entering.current) return;
    steps.seek(entering.current > 0 ? 0 : steps.count - 1);
    entering.current = undefined;
  }, [figure, hasSteps]);

  function click(direction: Direction): void {
    const { figure, missing, steps, deck } = useStage.getState();
    // A press must not pass over a figure that is still loading.
    if (!figure && !missing) return;
    const stop = steps && nextStop(steps, direction, deck ? deckStride(steps.count) : 1);
    if (stop !== undefined) return steps!.seek(stop);
    if (!deck || (direction > 0 ? deck.atEnd : deck.atStart)) return;
    entering.current = direction;
    deck.turn(direction);
  }

  const press = useEffectEvent((event: KeyboardEvent) => {
    const { key, shiftKey, altKey, ctrlKey, metaKey, defaultPrevented } = event;
    if (defaultPrevented || altKey || ctrlKey || metaKey) return;
    if (document.querySelector('dialog[open]')) return;
    if (key === 'Escape') return stopPresenting();
    if (controlTakes(event)) return;
    const { steps } = useStage.getState();
    const direction = DIRECTIONS[key];
    const seek = (to: number): void => steps?.seek(clamp(to, 0, steps.count - 1));
    if (key === 'Home' || key === 'End') seek(key === 'Home' ? 0 : Infinity);
    else if (direction === undefined) return;
    else if (shiftKey && key === ' ') click(-1);
    else if (shiftKey && steps) seek(steps.position + 10 * direction);
    else click(direction);
    event.preventDefault();
  });

  useEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    addEventListener('keydown', (event) => press(event), { signal });
    // A control that the pointer used would otherwise keep the clicker's arrows and its space.
    function releaseFocus({ detail }: MouseEvent): void {
      if (
        detail > 0 &&
        !document.querySelector('dialog[open], :is(select, textarea, [type=text]):focus')
      )
        document.getElementById('main')!.focus({ preventScroll: true });
    }
    addEventListener('click', (event) => setTimeout(releaseFocus, 0, event), { signal });
    // In full screen the browser keeps Escape to itself, and only this event tells of it.
    function leftFullScreen(): void {
      if (!visitorLeftFullScreen()) return;
      const dialog = document.querySelector<HTMLDialogElement>('dialog[open]');
      if (dialog) dialog.close();
      else stopPresenting();
    }
    document.addEventListener('fullscreenchange', leftFullScreen, { signal });
    return () => listening.abort();
  }, []);

  return click;
}
