import { expect, test } from '@playwright/test';
import { watchForErrors } from './helpers.ts';
import { axeFaults } from './page-checks.ts';
import { takePicture } from './take-away.ts';

test('chooses a KEM, saves the chart with its sources, and measures nothing', async ({ page }) => {
  const errors = watchForErrors(page);
  await page.setViewportSize({ width: 360, height: 740 });
  await page.goto('#/benchmarks?part=choose');
  const answer = page.locator('.screen-answer');
  const rows = page.locator('tbody tr');
  await expect(answer).toContainText(/ML-KEM wins on time. ML-KEM-768 takes 102 ms/);
  await expect(answer).toBeInViewport();
  await expect(page.getByRole('listitem').filter({ hasText: 'leave out hashing' })).toHaveCount(1);
  await expect(page.getByRole('listitem').filter({ hasText: 'board at 20 MHz' })).toHaveCount(1);

  await page.getByLabel('RAM limit').fill('3');
  await expect(answer).toContainText('No build of NTRU here fits');
  await expect(rows.first()).toContainText('m4fstack');
  await expect(rows.nth(1)).toContainText('Does not fit: 6,468 bytes of RAM is over 3 kB');
  await page.getByRole('button', { name: 'Code', exact: true }).click();
  await page.reload();
  await expect(page.getByRole('columnheader', { name: 'Code' })).toHaveAttribute(
    'aria-sort',
    'ascending',
  );
  await expect(rows.nth(1)).toContainText('pqm4 clean');
  expect(await axeFaults(page, { within: '.choose, .long-table' })).toEqual([]);

  // On paper a heading must be bare text, or it is blank on every page but the first.
  const heading = page.locator('th[aria-sort="ascending"] button');
  await page.emulateMedia({ media: 'print' });
  await expect(heading).toHaveCSS('display', 'contents');
  await page.emulateMedia({ media: 'screen' });

  const { words } = await takePicture(page.locator('figure'));
  await page.keyboard.press('Escape');
  expect(words).toMatch(/Source: Cortex-M4 \(published\): mupq\/pqm4/);
  expect(words).toMatch(/3 kB of RAM[^]*leave out hashing/);

  await page.getByLabel('Clock').fill('fast');
  await expect(answer).toBeHidden();

  for (const screen of ['Where the cycles go', 'The papers']) {
    await page.getByRole('tab', { name: screen }).click();
    await expect(answer).toContainText(/\d[%×]/);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  }
  await expect(page.locator('.progress', { hasText: 'Measuring' })).toHaveCount(0);
  expect(await page.evaluate(() => localStorage.length)).toBe(0);
  expect(errors).toEqual([]);
});
