import fc from 'fast-check';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { HistoryWriter } from './history-writer.ts';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers().unstubAllGlobals());

/** A writer, and a history with the limit of older Safari: 100 writes in 30 seconds. */
function setUp() {
  const browser = { entries: [{ state: null, url: '#start' }], at: 0, writes: [], refusals: 0 };
  function write(step, state, url) {
    browser.writes = browser.writes.filter((time) => time > Date.now() - 30_000);
    if (browser.writes.length >= 100) {
      browser.refusals++;
      throw new DOMException('Too many writes', 'SecurityError');
    }
    browser.writes.push(Date.now());
    browser.at += step;
    browser.entries.splice(browser.at, step ? Infinity : 1, { state, url });
  }
  vi.stubGlobal('history', {
    get state() {
      return browser.entries[browser.at].state;
    },
    pushState: (state, _, url) => write(1, state, url),
    replaceState: (state, _, url) => write(0, state, url),
  });
  const writer = new HistoryWriter();
  let shown = { id: writer.id, address: 'start' };
  return {
    browser,
    urls: () => browser.entries.map(({ url }) => url),
    useUpTheLimit: () => (browser.writes = Array(100).fill(Date.now())),
    push: (address) => writer.push(shown, (shown = { id: Math.random(), address })),
    replace: (address) => writer.replace((shown = { ...shown, address })),
    go(delta) {
      browser.at += delta;
      shown = writer.arrive() ?? {
        id: writer.id,
        address: browser.entries[browser.at].url.slice(1),
      };
      return shown.address;
    },
  };
}

test('no mixture of pushes and replacements meets the limit, and the address catches up', () => {
  const change = fc.tuple(fc.constantFrom('push', 'replace'), fc.constantFrom(0, 30, 200, 501));
  const property = fc.property(fc.array(change, { minLength: 400, maxLength: 400 }), (changes) => {
    const page = setUp();
    for (const [i, [kind, pause]] of changes.entries()) {
      page[kind](String(i));
      vi.advanceTimersByTime(pause);
    }
    vi.advanceTimersByTime(1500);
    expect(page.browser.refusals).toBe(0);
    expect(page.urls().at(-1)).toBe('#399');
    expect(vi.getTimerCount()).toBe(0);
  });
  fc.assert(property, { seed: 1, numRuns: 20 });
});

test('a click after a long drag is written at once, and so is the end of the drag', () => {
  const { push, replace, urls } = setUp();
  for (let i = 0; i <= 500; i++) replace(`drag${i}`);
  push('click');
  expect(urls()).toEqual(['#drag500', '#click']);
});

test('after a key is held down, Back retraces the last steps', () => {
  const { push, go } = setUp();
  for (let i = 0; i <= 500; i++) push(`tab${i}`);
  vi.advanceTimersByTime(1500);
  expect([go(0), go(-1), go(-1)]).toEqual(['tab500', 'tab499', 'tab498']);
});

test('refused writes are made later, in order', () => {
  const { push, replace, urls, useUpTheLimit } = setUp();
  useUpTheLimit();
  replace('typed');
  push('cleared');
  replace('retyped');
  expect(urls()).toEqual(['#start']);
  vi.advanceTimersByTime(30_500);
  expect(urls()).toEqual(['#typed', '#retyped']);
});

test('Back before a write overwrites no other entry, and Forward finds what was waiting', () => {
  const { push, replace, go, urls, useUpTheLimit } = setUp();
  push('second');
  useUpTheLimit();
  replace('typed');
  expect(go(-1)).toBe('start');
  vi.advanceTimersByTime(30_500);
  expect(go(1)).toBe('typed');
  vi.advanceTimersByTime(500);
  expect(urls()).toEqual(['#start', '#typed']);
});
