// The single-letter keys, which work on every view, and the dialogs that they open.
import { useEffect } from 'react';
import { create } from 'zustand';
import { isPresenting } from '../address/display.ts';
import { withStorage } from '../state/storage.ts';
import { fillScreen, stopPresenting } from './start-and-stop.ts';

const STORAGE_KEY = 'ntru-playground-letter-keys-1';

/** Dictation types letters by accident, so these keys can be turned off (WCAG 2.1.4). */
export const useLetterKeys = create(() => ({
  on: withStorage((storage) => storage.getItem(STORAGE_KEY)) !== 'off',
}));

export function setLetterKeys(on: boolean): void {
  withStorage((storage) => storage.setItem(STORAGE_KEY, on ? 'on' : 'off'));
  useLetterKeys.setState({ on });
}

type DialogName = 'link' | 'keys';

export const useDialog = create<{ open?: DialogName }>(() => ({}));

export function showDialog(open?: DialogName): void {
  useDialog.setState({ open });
}

/** Whether the key is typed into a field, which may be inside a custom element. */
export function isTyping(event: KeyboardEvent): boolean {
  const [target] = event.composedPath();
  const field = 'textarea, select, input:not([type=range], [type=radio], [type=checkbox])';
  return target instanceof HTMLElement && (target.isContentEditable || target.matches(field));
}

function heightInSight(element: Element): number {
  const { top, bottom } = element.getBoundingClientRect();
  return Math.min(bottom, innerHeight) - Math.max(top, 0);
}

/** The button of the focused figure; else the page's own, if it is in sight; else the most visible figure's. */
function nearestPresentButton(): HTMLElement | undefined {
  const buttons = [...document.querySelectorAll<HTMLElement>('.present-button')];
  const figureOf = (button: HTMLElement): Element | null => button.closest('figure');
const seen = (button: HTMLElement): number => heightInSight(figureOf(button) ?? button);
const inSight = buttons.filter((button) => seen(button) > 0);
return inSight.find((button) => figureOf(button)?.contains(document.activeElement)) ?? inSight.find((button) => !figureOf(button)) ?? buttons.sort((a, b) => seen(b) - seen(a))[0];
}

function press(event: KeyboardEvent): void {
  const { altKey, ctrlKey, metaKey, repeat, defaultPrevented } = event;
  if (altKey || ctrlKey || metaKey || repeat || defaultPrevented) return;
  if (!useLetterKeys.getState().on || isTyping(event)) return;
  const key = event.key.toLowerCase();
  const presenting = isPresenting();
  const dialog = key === 'q' ? 'link' : key === '?' ? 'keys' : undefined;
  const { open } = useDialog.getState();
  if (!open && document.querySelector('dialog[open]')) return;
  if (dialog) showDialog(dialog === open ? undefined : dialog);
  else if (open) return;
  else if (key === 'p' && presenting) stopPresenting();
  else if (key === 'p') nearestPresentButton()?.click();
  else if (key === 'f' && presenting) fillScreen();
  else return;
  event.preventDefault();
}

export function useShortcuts(): void {
  useEffect(() => {
    addEventListener('keydown', press);
    return () => removeEventListener('keydown', press);
  }, []);
}
