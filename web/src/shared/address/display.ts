// The parameters that every view takes. They say how the page is shown, and change none of its numbers.
import { useSyncExternalStore } from 'react';
import { currentAddress, joinAddress, navigator, subscribe } from './history.ts';
import { withoutDisplay, writeParameters, type DisplayParameter } from './links.ts';

function useParameter(name: DisplayParameter): string | null {
  return useSyncExternalStore(subscribe, () => currentAddress().parameters.get(name));
}

/** The name of the figure that is shown alone, if any. */
export function useLoneFigure(): string | undefined {
  return useParameter('figure') || undefined;
}

/** Whether the lone figure is presented. */
export function isPresenting(): boolean {
  const { parameters } = currentAddress();
  return parameters.get('present') === '1' && Boolean(parameters.get('figure'));
}

export function usePresenting(): boolean {
  return useSyncExternalStore(subscribe, isPresenting);
}

/** Which of a presented figure's `count` slides is shown, from 0. One past the end means the last. */
export function useSlideNumber(count: number): number {
  const text = useParameter('slide') ?? '';
  return /^\d+$/.test(text) ? Math.max(0, Math.min(Number(text), count - 1)) : 0;
}

/** Changes parameters of the current address. `undefined` removes one. */
export function changeAddress(
  patch: Record<string, unknown>,
  mode: 'push' | 'replace' = 'replace',
): void {
  const { path, parameters } = currentAddress();
  navigator[mode](joinAddress(path, writeParameters(patch, parameters)));
}

export const WHOLE_PAGE = { figure: undefined, present: undefined, slide: undefined };

/** The full link to the ordinary page, at the current step. */
export function pageLink(): string {
  const { path, parameters } = currentAddress();
  return new URL(`#${joinAddress(path, withoutDisplay(parameters))}`, location.href).href;
}
