// The single-letter keys, which work on every view, and the dialogs that they open.
import { useEffect } from 'react';
import { create } from 'zustand';
import { isPresenting } from '../address/display.ts';
import { withStorage } from '../state/storage.ts';
import { DIRECTIONS } from './clicker.ts';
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
  return (
    inSight.find((button) => figureOf(button)?.contains(document.activeElement)) ??
    inSight.find((button) => !figureOf(button)) ??
    buttons.sort((a, b) => seen(b) - seen(a))[0]
  );
}

/** Q closes the QR code again. A clicker closes either dialog, as it may be all that a lecturer holds. */
function pressInDialog(event: KeyboardEvent, dialog: HTMLDialogElement): void {
  const { open } = useDialog.getState();
  // Space is left to the focused button or checkbox.
  const clicked = isPresenting() && event.key !== ' ' && event.key in DIRECTIONS && !event.altKey;
  if (!open || !(clicked || (open === 'link' && letterOf(event) === 'q'))) return;
  event.preventDefault();
  dialog.close();
}

/** The key in lower case, unless it is meant for a field or for the browser. */
function letterOf(event: KeyboardEvent): string | undefined {
  const { altKey, ctrlKey, metaKey, repeat } = event;
  if (altKey || ctrlKey || metaKey || repeat || isTyping(event)) return undefined;
  return useLetterKeys.getState().on ? event.key.toLowerCase() : undefined;
}

function press(event: KeyboardEvent): void {
  const dialog = document.querySelector<HTMLDialogElement>('dialog[open]');
  if (dialog) return pressInDialog(event, dialog);
  const key = letterOf(event);
  if (key === 'q') showDialog('link');
  else if (key === '?') showDialog('keys');
  else if (key === 'p' && isPresenting()) stopPresenting();
  else if (key === 'p') nearestPresentButton()?.click();
  else if (key === 'f' && isPresenting()) fillScreen();
  else return;
  event.preventDefault();
}

export function useShortcuts(): void {
  useEffect(() => {
    // A dialog keeps its keys from bubbling up.
    addEventListener('keydown', press, true);
    return () => removeEventListener('keydown', press, true);
  }, []);
}
