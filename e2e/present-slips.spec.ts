// What a lecturer meets by accident.
import { expect } from '@playwright/test';
import { open, test } from './figures.ts';
import { fitted } from './presented.ts';

test('a clicker closes a dialog, and takes no step', async ({ page }) => {
  await open(page, '/invert?step=5&figure=inversion&present=1');
  await expect(fitted(page)).toBeVisible();
  for (const [opens, closes] of Object.entries({ q: 'ArrowRight', '?': 'PageDown' })) {
    await page.keyboard.press(opens);
    await page.getByRole('dialog').waitFor();
    await page.keyboard.press(closes);
    await expect(page.getByRole('dialog')).toHaveCount(0);
  }
  await expect(page.locator('.transport-count')).toHaveText('5 of 21');
});

test('Back undoes an Escape, at the same step', async ({ page }) => {
  await open(page, '/invert');
  await page.keyboard.press('p');
  await expect(fitted(page)).toBeVisible();
  await page.keyboard.press('PageDown');
  await page.keyboard.press('Escape');
  await expect(page).toHaveURL(/#\/invert\?step=1$/);
  await page.goBack();
  await expect(fitted(page)).toBeVisible();
  await expect(page.locator('.stage-bar .transport-count')).toHaveText('1 of 21');
});

test('a figure that was alone is so again after Escape, Back and Escape', async ({ page }) => {
  await open(page, '/invert?figure=inversion');
  for (const start of [() => page.keyboard.press('p'), () => page.goBack()]) {
    await start();
    await expect(fitted(page)).toBeVisible();
    await page.keyboard.press('Escape');
    await expect(page).toHaveURL(/#\/invert\?figure=inversion$/);
    await expect(fitted(page)).toHaveCount(0);
  }
});

test('leaving full screen ends the presentation', async ({ page }) => {
  await open(page, '/invert');
  await page.keyboard.press('p');
  await expect(fitted(page)).toBeVisible();
  await page.evaluate(() => document.exitFullscreen());
  await expect(page).toHaveURL(/#\/invert$/);
});

test('a presented comparison keeps its caveat', async ({ page }) => {
  for (const [address, caveat] of [
    ['part=choose&sort=code&figure=candidates', 'code sizes leave out hashing'],
    ['part=papers&source=danba-2019&figure=ratios', 'Randomness differs too'],
  ]) {
    await open(page, `/benchmarks?${address}&present=1`);
    await expect(fitted(page).getByText(caveat).filter({ visible: true })).toBeInViewport();
  }
});

test('a link with refused input blames the input, and not the figure’s name', async ({ page }) => {
  await open(page, '/invert?a=x%5E%5E&figure=inversion');
  await expect(page.getByText('The figure cannot be drawn from this input')).toBeVisible();
});
