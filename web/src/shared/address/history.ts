import { useSyncExternalStore } from 'react';
import { createPath, type Navigator, type To } from 'react-router';
import { HistoryWriter } from './history-writer.ts';
import { withoutDisplay } from './links.ts';

/** A typed link may lack its slash. One from HTML or from a chat program may still be escaped. */
function readHash(): string {
  const { hash } = location;
  const unescaped = hash.includes('?')
    ? hash
    : hash.replace(/%(2[56f]|3[df])/gi, decodeURIComponent);
  return unescaped.replace(/^(#\/?)?/, '/').replaceAll('&amp;', '&');
}

const lastAddresses = new Map<string, string>();
const listeners = new Set<() => void>();
const writer = new HistoryWriter();
/** The address after `#`. React sees a change at once, and the browser may see it a moment later. */
let current = readHash();
/** Names one entry of the browser's history, for what is remembered with it but not in its address. */
let entry = writer.id;
let rehearsing = false;

function show(address: string): void {
  const { path, parameters } = currentAddress();
  lastAddresses.set(path, joinAddress(path, withoutDisplay(parameters)));
  current = address;
  listeners.forEach((listener) => listener());
}

function replace(address: string): void {
  if (!rehearsing) writer.replace({ id: entry, address });
  show(address);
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

function push(address: string): void {
  if (address === current) return;
  const from = { id: entry, address: current };
  entry = Math.random();
  writer.push(from, { id: entry, address });
  show(address);
}

// Whoever is about to reload, go back or copy the address first leaves the page or presses one of these.
window.addEventListener('blur', () => writer.catchUp());
window.addEventListener('keydown', ({ key }) => {
  if (['Control', 'Meta', 'Alt', 'F5'].includes(key)) writer.catchUp();
});

window.addEventListener('popstate', () => {
  const unwritten = writer.arrive();
  entry = unwritten?.id ?? writer.id;
  show(unwritten?.address ?? readHash());
});

/** Loads the page again, at the address that it shows or at another. */
export function reload(to?: To): void {
  if (to) push(resolve(to));
  writer.catchUp();
  // WebKit does not count a change of the fragment against its limit.
  if (writer.isBehind) location.hash = current;
  location.reload();
}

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
