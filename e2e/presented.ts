// What every figure must pass when it is presented.
import { expect, type Locator, type Page } from '@playwright/test';
import { screens } from './all-figures.ts';

/** `PRESENT=all` takes minutes: every form of every figure, on both screens, at up to 40 steps. */
const THOROUGH = process.env.PRESENT === 'all';
const WIDE = { width: 1280, height: 720 };
export const NARROW = { width: 1024, height: 768 };
/** In screen pixels. Subscripts and exponents may be smaller, as they are in print. */
const LEAST = { type: 16, sentence: 26 };

export const fitted = (page: Page) => page.locator('.figure.presented[data-fitted]');

/** Runs in the page. Visits the steps, or a sample of `most` of them, and lists what is wrong. */
async function inspect(figure, { least, most }) {
  const $ = (selector) => document.querySelector(selector);
  const faults = new Map();
  let step = 0;
  const fault = (kind, detail = '') =>
    faults.has(kind) || faults.set(kind, `step ${step}: ${kind} ${detail}`);
  const frames = () =>
    new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
  const scaleNow = () => Number(figure.style.getPropertyValue('--scale'));
  const [scale, room] = [scaleNow(), $('main').getBoundingClientRect()];
  const outside = (box) =>
    box.bottom > room.bottom + 1 ||
    box.top < room.top - 1 ||
    box.left < room.left - 1 ||
    box.right > room.right + 1;

  function inspectStep() {
    const sentence = $('.stage-sentence');
    if (!figure.querySelector('.deck-words') && sentence.textContent.length < 10)
      fault('no sentence');
    if (parseFloat(getComputedStyle(sentence).fontSize) < least.sentence) fault('small sentence');
    if (Math.abs($('main').getBoundingClientRect().top - room.top) > 1) fault('the picture moves');
    if (outside(figure.getBoundingClientRect())) fault('the figure is cut off');
    const texts = document.createTreeWalker(figure, NodeFilter.SHOW_TEXT, (node) =>
      node.data.trim() ? NodeFilter.FILTER_ACCEPT : NodeFilter.FILTER_SKIP,
    );
    while (texts.nextNode()) {
      const { parentElement: element, data } = texts.currentNode;
      if (
        element.closest(
          '.visually-hidden, .katex-mathml, sub, sup, tspan[dy], .mtight, .vlist-s, .flies, .falls',
        )
      )
        continue;
      if (!element.checkVisibility()) continue;
      const enlarged =
        element instanceof SVGElement ? element.ownerSVGElement.getScreenCTM().a : scale;
      const size = enlarged * parseFloat(getComputedStyle(element).fontSize);
      if (size < least.type) fault('small type', `of ${size.toFixed(1)} px in “${data}”`);
      if (outside(element.getBoundingClientRect())) fault('text is cut off', `in “${data}”`);
    }
    for (const box of figure.querySelectorAll('.scroll-x, .listing, .hex')) {
      if (box.scrollWidth > box.clientWidth + 1 || box.scrollHeight > box.clientHeight + 2)
        fault('something scrolls', box.className);
    }
  }

  const slider = $('.stage-bar [type=range]');
  const last = Number(slider?.max ?? 0);
  const visits = Math.min(last, most);
  const setValue = Object.getOwnPropertyDescriptor(HTMLInputElement.prototype, 'value').set;
  for (let visit = 0; visit <= visits; visit++) {
    if (slider) {
      setValue.call(slider, (step = Math.round((visit * last) / (visits || 1))));
      slider.dispatchEvent(new Event('input', { bubbles: true }));
      slider.dispatchEvent(new Event('change', { bubbles: true }));
      await Promise.resolve();
      if (slider.valueAsNumber !== step) fault('the step is refused');
    }
    inspectStep();
  }
  await frames();
  await frames();
  if (scaleNow() !== scale) fault('the scale jumps', `from ${scale} to ${scaleNow()}`);
  for (const canvas of figure.querySelectorAll('canvas:not(.heat-map)')) {
    const { width } = canvas.getBoundingClientRect();
    if (width > 0 && canvas.width < 0.97 * width - 1) fault('a canvas is blurred');
    // Canvases write in 13 px type.
    if (width > 0 && 13 * scale < least.type) fault('small type', 'on a canvas');
  }
  return [...faults.values()];
}

/** The faults of the figure that is presented now. */
export async function stageFaults(page: Page, most: number): Promise<string[]> {
  await expect(page.locator('[aria-busy="true"]')).toHaveCount(0, { timeout: 90_000 });
  return fitted(page).evaluate(inspect, { least: LEAST, most });
}

/** Presents the figure, and then returns to the page as it was. */
export async function checkPresented(
  figure: Locator,
  name: string,
  address: string,
): Promise<void> {
  if (!THOROUGH && screens.find(({ figures }) => figures.includes(name)).address !== address)
    return;
  const page = figure.page();
  const [before, usual] = [page.url(), page.viewportSize()];
  await page.goto(`#${address}${address.includes('?') ? '&' : '?'}figure=${name}&present=1`);
  for (const size of THOROUGH ? [WIDE, NARROW] : [WIDE]) {
    if (size.width !== page.viewportSize().width) {
      await fitted(page).evaluate((figure) => figure.removeAttribute('data-fitted'));
      await page.setViewportSize(size);
    }
    expect
      .soft(await stageFaults(page, THOROUGH ? 40 : 4), `${name} at ${address}, ${size.width} px`)
      .toEqual([]);
  }
  await page.goto(before);
  await page.setViewportSize(usual);
  await expect(page.locator('.presenting')).toHaveCount(0);
}
