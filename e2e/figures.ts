// Reading and driving the figures of the teaching views.
import { test as base, expect } from '@playwright/test';
import { settled, watchForErrors } from './helpers.ts';

export const PHONE = { width: 360, height: 740 };

/**
 * These tests share one tab, since loading the site takes longer than most of them. Each starts
 * with no view mounted, and fails on any console error.
 */
export const test = base.extend({
  tab: [
    async ({ browser }, use, { project }) => {
      const permissions = ['clipboard-read', 'clipboard-write'];
      const page = await browser.newPage({ baseURL: project.use.baseURL, permissions });
      await use({ page, errors: watchForErrors(page) });
      await page.close();
    },
    { scope: 'worker' },
  ],
  async page({ tab: { page, errors }, viewport }, use) {
    await page.setViewportSize(viewport);
    await page.emulateMedia({ media: null, colorScheme: 'light' });
    await page.goto('#/between-tests');
    await page.getByRole('heading', { name: 'No such page' }).waitFor();
    await use(page);
    expect(errors.splice(0)).toEqual([]);
  },
});

export const button = (scope, name) => scope.getByRole('button', { name, exact: true });
export const field = (page, name) => page.getByRole('textbox', { name, exact: true });
export const slider = (page) => page.getByRole('slider', { name: 'Step', exact: true });
export const toNumber = (text) => Number(text.replace('−', '-'));

export async function open(page, route) {
  await page.goto(`#${route}`);
  await settled(page);
}

/** The coefficients of the polynomial of that name. */
export const cells = (page, name) =>
  page.getByRole('group', { name, exact: true }).getByRole('listitem');

export const expectNumbers = (page, name, numbers) =>
  expect(cells(page, name)).toHaveText(numbers.map((value) => String(value).replace('-', '−')));

/**
 * Steps to the end. Fails on a step that cannot be typeset, lacks a number, is wider than the page,
 * or moves the Forward button from under the pointer.
 */
export async function walk(page) {
  await settled(page);
  const forward = button(page.getByRole('group', { name: 'Step controls' }), 'Forward');
  const faults = await forward.evaluate(async (forward) => {
    await document.fonts.ready;
    forward.scrollIntoView({ block: 'center' });
    const start = forward.getBoundingClientRect().top;
    const found = forward.ariaDisabled === 'true' ? ['no steps'] : [];
    while (forward.ariaDisabled !== 'true') {
      forward.click();
      await new Promise((rendered) => setTimeout(rendered));
      found.push(
        ...(forward.closest('figure').innerHTML.match(/katex-error|NaN|undefined/g) ?? []),
      );
      if (document.documentElement.scrollWidth > innerWidth) found.push('too wide');
      if (Math.abs(forward.getBoundingClientRect().top - start) > 1) found.push('Forward moved');
    }
    return found;
  });
  expect(faults, page.url()).toEqual([]);
}
