import { useSyncExternalStore } from 'react';
import { createPath, type Navigator, type To } from 'react-router';
import { withoutDisplay } from './links.ts';

// The address after `#`. React sees a change at once; the browser may see it a moment later,
// because browsers refuse more than about 100 history writes in 30 seconds, and a slider makes more.
const BURST = 35;
const WRITE_INTERVAL_MS = 500;

/** A typed link may lack its slash, and one copied out of HTML may still be escaped. */
const readHash = (): string => location.hash.replace(/^(#\/?)?/, '/').replaceAll('&amp;', '&');
/** Names one entry of the browser's history, for what is remembered with it but not in its address. */
const readEntry = (): number => history.state?.entry ?? Math.random();
const lastAddresses = new Map<string, string>();
const listeners = new Set<() => void>();
let current = readHash();
let entry = readEntry();
let credit = BURST;
let creditedAt = 0;
let rehearsing = false;
let delayedWrite: ReturnType<typeof setTimeout> | undefined;

function show(address: string): void {
  const { path, parameters } = currentAddress();
  lastAddresses.set(path, joinAddress(path, withoutDisplay(parameters)));
  current = address;
  listeners.forEach((listener) => listener());
}

function writeCurrent(): void {
  clearTimeout(delayedWrite);
  delayedWrite = undefined;
  history.replaceState({ entry }, '', `#${current}`);
}

function replace(address: string): void {
  show(address);
  if (rehearsing) return;
  const now = performance.now();
  credit = Math.min(BURST, credit + (now - creditedAt) / WRITE_INTERVAL_MS);
  creditedAt = now;
  if (delayedWrite === undefined && --credit >= 0) return writeCurrent();
  // A write costs as much as a frame, so a long drag makes none until it pauses.
  clearTimeout(delayedWrite);
  delayedWrite = setTimeout(writeCurrent, WRITE_INTERVAL_MS);
}

/** Lets `visit` replace the address unknown to the browser. `commit` then renders the old one again. */
export function rehearse(visit: () => void, commit: (change: () => void) => void): void {
  const before = current;
  rehearsing = true;
  try {
    visit();
  } finally {
    rehearsing = false;
    commit(() => show(before));
  }
}

function catchUp(): void {
  if (delayedWrite !== undefined) writeCurrent();
}

// Whoever is about to reload, or to copy the address, first leaves the page or presses one of these.
window.addEventListener('blur', catchUp);
window.addEventListener('keydown', ({ key }) => {
  if (['Control', 'Meta', 'F5'].includes(key)) catchUp();
});

function push(address: string): void {
  if (address === current) return;
  if (delayedWrite !== undefined || history.state?.entry !== entry) writeCurrent();
  entry = Math.random();
  history.pushState({ entry }, '', `#${address}`);
  show(address);
}

window.addEventListener('popstate', () => {
  clearTimeout(delayedWrite);
  delayedWrite = undefined;
  entry = readEntry();
  show(readHash());
});

export function currentAddress(): { path: string; parameters: URLSearchParams } {
  return splitAddress(current);
}

function splitAddress(address: string): { path: string; parameters: URLSearchParams } {
  const [path = '/', ...query] = address.split('?');
  return { path, parameters: new URLSearchParams(query.join('?')) };
}

export function joinAddress(path: string, parameters: URLSearchParams): string {
  return `${path}?${parameters}`.replace(/\?$/, '');
}

const isEmbedded = (): boolean => currentAddress().parameters.get('embed') === '1';

/** A link followed inside an iframe stays embedded. */
function resolve(to: To): string {
  const { path, parameters } = splitAddress(typeof to === 'string' ? to : createPath(to));
  if (isEmbedded()) parameters.set('embed', '1');
  return joinAddress(path, parameters);
}

export const navigator: Navigator = {
  createHref: (to) => `#${resolve(to)}`,
  go: (delta) => history.go(delta),
  push: (to) => push(resolve(to)),
  replace: (to) => replace(resolve(to)),
};

export function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export function useCurrentAddress(): string {
  return useSyncExternalStore(subscribe, () => current);
}

export function useHistoryEntry(): number {
  return useSyncExternalStore(subscribe, () => entry);
}

/** Gives the address at which this visit last left a view, so that the menu leads back to it. */
export function useLastAddress(path: string): string {
  return useSyncExternalStore(subscribe, () =>
    currentAddress().path === path ? current : (lastAddresses.get(path) ?? path),
  );
}

export function useEmbedded(): boolean {
  return useSyncExternalStore(subscribe, isEmbedded);
}
