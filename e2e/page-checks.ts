// What every screen must pass. Each function returns the faults that it found.
import type { Page } from '@playwright/test';
import axeCore from 'axe-core/axe.min.js';

/** The rules that a theme can break. */
export const COLOUR_RULES = ['color-contrast', 'link-in-text-block'];

/**
 * Axe leaves its experimental and WCAG 2.2 rules off by default. Still off here: the rules that axe
 * has deprecated, and those of level AAA, since the site aims at AA.
 */
const EVERY_RULE = Object.fromEntries(
  axeCore
    .getRules()
    .filter(({ tags }) => !tags.some((tag) => /^deprecated$|^wcag\d+aaa$/.test(tag)))
    .map(({ ruleId }) => [ruleId, { enabled: true }]),
);

/** By every rule of axe, unless `rules` names some. */
export async function axeFaults(
  page: Page,
  { within, rules }: { within?: string; rules?: string[] } = {},
): Promise<string[]> {
  // Axe is large, so a document gets it once, however often it is checked.
  for (const frame of page.frames()) {
    if (await frame.evaluate('!window.axe')) await frame.evaluate(`${axeCore.source};0`);
  }
  const options = {
    resultTypes: ['violations'],
    ...(rules ? { runOnly: rules } : { rules: EVERY_RULE }),
  };
  return page.evaluate(
    async ({ within, options }) => {
      const { violations } = await window.axe.run(within ?? document, options);
      return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
    },
    { within, options },
  );
}

/** The cumulative layout shift since the page loaded. Web Vitals calls 0.1 or less good. */
export function layoutShift(page: Page): Promise<number> {
  return page.evaluate(() => {
    const observer = new PerformanceObserver(() => {});
    observer.observe({ type: 'layout-shift', buffered: true });
    return observer.takeRecords().reduce((sum, shift) => sum + shift.value, 0);
  });
}

/** Tabs once round the page: every control must be reached, and must show that it has the focus. */
export async function keyboardFaults(page: Page): Promise<string[]> {
  const tour = await page.evaluateHandle(() => {
    const selector = 'a[href], button, input, select, textarea, summary, [role=slider]';
    const controls = [...document.querySelectorAll(selector)];
    // A focus ring is an outline or, in SVG, a part's stroke.
    const ring = (element: Element) =>
      getComputedStyle(element).outlineStyle +
      [...element.children].map((part) => getComputedStyle(part).stroke);
    const tour = { controls, ring, stops: new Map<Element, string>(), finished: false };
    document.addEventListener('focusin', (event) => {
      const stop = event.composedPath()[0] as Element;
      tour.finished ||= tour.stops.has(stop);
      tour.stops.set(stop, ring(stop));
    });
    return tour;
  });
  while (!(await tour.evaluate(({ finished }) => finished))) {
    for (let presses = 0; presses < 10; presses++) await page.keyboard.press('Tab');
  }
  return tour.evaluate(({ controls, ring, stops }) => {
    document.activeElement.blur();
    const reached = [...stops.keys()];
    // Arrow keys move within these, so Tab stops at one member only.
    const groups = 'fieldset, [role=tablist], [role=listbox], [role=toolbar], [role=grid]';
    const missed = controls.filter((control) => {
      if (control.disabled || !control.checkVisibility({ visibilityProperty: true })) return false;
      const group = control.closest(groups) ?? control;
      return !reached.some((stop) => group.contains(stop));
    });
    const unmarked = reached.filter((stop) => stop.isConnected && stops.get(stop) === ring(stop));
    const describe = (fault) => (element) => `${fault}: ${element.outerHTML.slice(0, 120)}`;
    return [...missed.map(describe('not reached')), ...unmarked.map(describe('no focus ring'))];
  });
}
