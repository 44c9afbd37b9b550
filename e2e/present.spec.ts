import { expect } from '@playwright/test';
import { deck } from '../web/src/views/lesson/deck.ts';
import { button, field, open, slider, test } from './figures.ts';
import { axeFaults } from './page-checks.ts';
import { fitted, NARROW, stageFaults } from './presented.ts';
import { readQrCode } from './read-qr-code.ts';

test.use({ viewport: NARROW });

const count = (page) => page.locator('.stage-bar .transport-count');
const scrolled = (page) => page.evaluate(() => scrollY);

test('a clicker steps a presented figure, and Escape returns to the same place', async ({
  page,
}) => {
  await open(page, '/invert');
  const present = button(page, 'Present');
  await present.focus();
  const top = await scrolled(page);
  expect(top).toBeGreaterThan(0);
  await page.keyboard.press('p');
  await expect(fitted(page)).toBeVisible();
  expect(await page.evaluate(() => document.fullscreenElement?.tagName)).toBe('HTML');
  const presses = {
    PageDown: 1,
    ArrowRight: 2,
    ArrowDown: 3,
    Space: 4,
    'Shift+PageDown': 14,
    PageUp: 13,
    ArrowLeft: 12,
    ArrowUp: 11,
    Home: 0,
  };
  for (const [key, step] of Object.entries(presses)) {
    await page.keyboard.press(key);
    await expect(count(page), key).toHaveText(`${step} of 21`);
  }
  // After a click on a button, space still steps.
  await button(page, 'Next (Page Down)').click();
  await expect(page.locator('main')).toBeFocused();
  await page.keyboard.press('Space');
  await expect(page.locator('.stage-sentence')).toContainText('becomes');
  expect(await axeFaults(page, { within: '.stage-foot' })).toEqual([]);

  await page.keyboard.press('Escape');
  await expect(page).toHaveURL(/#\/invert\?step=2$/);
  await expect(present).toBeFocused();
  await expect.poll(() => scrolled(page)).toBe(top);
  expect(await page.evaluate(() => document.fullscreenElement)).toBeNull();
});

test('a presentation needs no full screen, outlasts a reload, and ends with Back', async ({
  page,
}) => {
  await open(page, '/multiply?part=packing');
  await page.evaluate(() => delete Element.prototype.requestFullscreen);
  await button(page, 'Present').click();
  await expect(fitted(page)).toBeVisible();
  await page.reload();
  await expect(fitted(page)).toBeVisible();

  // The knob follows the pointer although the figure is enlarged.
  const knob = page.getByRole('slider', { name: 'Coefficient 0 of A' });
  const { x, y, width, height } = await knob.boundingBox();
  await knob.hover();
  await page.mouse.down();
  await page.mouse.move(x + width / 2, y + height / 2 + 18 * (height / 44));
  await page.mouse.up();
  await expect(knob).toHaveAttribute('aria-valuenow', '1');

  await page.goBack();
  await expect(page).toHaveURL(/part=packing$/);
  await expect(page.getByRole('tablist')).toBeVisible();
});

test('Q shows the ordinary page’s link, and letter keys keep out of the way', async ({ page }) => {
  await open(page, '/invert?step=5&figure=inversion&present=1');
  await expect(fitted(page)).toBeVisible();
  await page.keyboard.press('q');
  const dialog = page.getByRole('dialog');
  const link = await readQrCode(dialog.getByRole('img'));
  expect(link).toBe(page.url().replace('&figure=inversion&present=1', ''));
  await expect(dialog).toContainText('--host');
  await page.keyboard.press('Escape');
  await expect(dialog).toHaveCount(0);
  await expect(count(page)).toHaveText('5 of 21');

  await open(page, link.split('#')[1]);
  await expect(slider(page)).toHaveValue('5');
  await button(page, 'Show this link as a QR code').click();
  await dialog.waitFor();
  await page.keyboard.press('q');
  await expect(button(page, 'Show this link as a QR code')).toBeFocused();
  await field(page, 'Seed').fill('');
  await page.keyboard.type('pq?');
  await expect(field(page, 'Seed')).toHaveValue('pq?');

  const letters = page.getByRole('checkbox', { name: /^Use the keys/ });
  await page.locator('main').press('?');
  await letters.uncheck();
  expect(await axeFaults(page, { within: 'dialog' })).toEqual([]);
  await button(dialog, 'Close').click();
  await page.keyboard.type('pq');
  await expect(page).not.toHaveURL(/present/);
  await expect(dialog).toHaveCount(0);
  await button(page, 'Keys for presenting').click();
  await letters.check();
  await button(dialog, 'Close').click();
});

test('a link shows one figure alone, or says why it cannot', async ({ page }) => {
  await open(page, '/classroom?figure=worksheet&embed=1');
  await expect(page.getByRole('figure')).toHaveCount(1);
  await expect(page.getByRole('textbox')).toHaveCount(0);

  await open(page, '/classroom?figure=windw');
  await expect(page.getByText('no figure named “windw”')).toBeVisible();
  await button(page, 'window').click();
  await expect(page.getByRole('figure')).toHaveAttribute('data-figure', 'window');

  await open(page, '/invert?a=x%5E%5E&figure=inversion&present=1');
  await expect(field(page, 'Polynomial a')).toHaveAttribute('aria-invalid', 'true');
  await field(page, 'Polynomial a').fill('x');
  await expect(fitted(page)).toBeVisible();
});

test('one key runs the lesson from start to end, and another goes back', async ({ page }) => {
  test.slow();
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await open(page, '/lesson');
  await page.keyboard.press('p');

  /** Presses the key until the figure changes. Gives the number of presses. */
  const leave = (key) =>
    fitted(page).evaluate(async (figure, key) => {
      let presses = 0;
      while (figure.isConnected && figure.matches('.presented') && presses++ < 99) {
        document.activeElement.dispatchEvent(new KeyboardEvent('keydown', { key, bubbles: true }));
        await Promise.resolve();
      }
      return presses;
    }, key);
  const arrive = async ({ chapter, figure }) => {
    await fitted(page)
      .and(page.locator(`[data-figure="${figure}"]`))
      .waitFor({ state: 'attached' });
    if (chapter !== 'why') await expect(page).toHaveURL(new RegExp(`chapter=${chapter}`));
  };

  const presses = [];
  for (const slide of deck) {
    await arrive(slide);
    const steps = page.locator('.stage-bar [type=range]');
    if (await steps.count()) await expect(steps).toHaveValue('0');
    expect.soft(await stageFaults(page, 0), `${slide.chapter}: ${slide.figure}`).toEqual([]);
    if (slide !== deck.at(-1)) presses.push(await leave('PageDown'));
  }
  expect(Math.max(...presses)).toBeLessThanOrEqual(30);
  await expect(button(page, 'Next (Page Down)')).toBeDisabled();

  await leave('PageUp');
  // Back through the last three chapters, one of which has a figure that depends on the one before it.
  const stop = deck.findIndex(({ chapter }) => chapter === 'attacks');
  for (let i = deck.length - 2; i > stop; i--) {
    await arrive(deck[i]);
    expect(await leave('PageUp'), `${deck[i].chapter}: ${deck[i].figure}`).toBe(presses[i]);
  }
  await arrive(deck[stop]);
  await page.keyboard.press('Escape');
  await expect(page.getByRole('navigation', { name: 'Chapters' })).toBeVisible();
});
