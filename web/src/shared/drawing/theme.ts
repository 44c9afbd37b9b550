import { useSyncExternalStore } from 'react';
import { flushSync } from 'react-dom';
import { useStage } from '../present/stage.ts';
import { withStorage } from '../state/storage.ts';

const TOKENS = [
  'paper',
  'surface',
  'sunken',
  'rule',
  'edge',
  'ink',
  'muted',
  'accent',
  'highlight',
  'secret',
  'public',
  'random',
  'good',
  'warning',
  'bad',
  'negative',
  'zero',
  'positive',
] as const;
const SERIES_COUNT = 8;
/** The pixels of a printed canvas to a CSS pixel, which makes about 300 to the inch. */
export const PRINT_RATIO = 3;
const STORAGE_KEY = 'ntru-playground-theme';

export type Role = 'secret' | 'public' | 'random';

/** The colours of styles/tokens.css, for canvases. The object changes only with the theme. */
export type Theme = Record<(typeof TOKENS)[number], string> & {
  dark: boolean;
  series: string[];
  fontSans: string;
  fontMono: string;
};

const system = matchMedia('(prefers-color-scheme: dark)');
const listeners = new Set<() => void>();
let theme: Theme | undefined;

let choice = withStorage((storage) => storage.getItem(STORAGE_KEY));

function apply(): void {
  const usual = choice ?? (system.matches ? 'dark' : 'light');
  document.documentElement.dataset.theme = useStage.getState().printRatio ? 'light' : usual;
  theme = undefined;
  listeners.forEach((listener) => listener());
}

apply();
system.addEventListener('change', apply);

function readTheme(): Theme {
  const style = getComputedStyle(document.documentElement);
  const token = (name: string): string => style.getPropertyValue(`--${name}`).trim();
  return {
    ...(Object.fromEntries(TOKENS.map((name) => [name, token(name)])) as Record<
      (typeof TOKENS)[number],
      string
    >),
    dark: document.documentElement.dataset.theme === 'dark',
    series: Array.from({ length: SERIES_COUNT }, (_, i) => token(`series-${i + 1}`)),
    fontSans: token('font-sans'),
    fontMono: token('font-mono'),
  };
}

export function toggleTheme(): void {
  const next = document.documentElement.dataset.theme === 'dark' ? 'light' : 'dark';
  withStorage((storage) => storage.setItem(STORAGE_KEY, next));
  choice = next;
  apply();
}

function setPrintRatio(printRatio?: number): void {
  flushSync(() => {
    useStage.setState({ printRatio });
    apply();
  });
}

// Style sheets turn light for the printer by themselves, but a canvas must be drawn again.
addEventListener('beforeprint', () => setPrintRatio(PRINT_RATIO));
addEventListener('afterprint', () => setPrintRatio());

/**
 * Calls `copy` while the page has its light colours and its canvases have `ratio` pixels to a CSS
 * pixel. All is put back before the browser paints, so nobody sees it.
 */
export function withPrintTheme<Copy>(ratio: number, copy: () => Copy): Copy {
  try {
    setPrintRatio(ratio);
    return copy();
  } finally {
    setPrintRatio();
  }
}

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export function useTheme(): Theme {
  return useSyncExternalStore(subscribe, () => (theme ??= readTheme()));
}
