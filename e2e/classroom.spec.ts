import { expect, test, type Page } from '@playwright/test';
import { settled } from './helpers.ts';

const cells = (page: Page, label: string) =>
  page.getByRole('group', { name: label, exact: true }).locator('.cells li');
const expectValue = (page: Page, label: string, coefficients: number[]) =>
  expect(cells(page, label)).toHaveText(
    coefficients.map((value) => String(value).replace('-', '−')),
  );

const wikipedia = {
  h: [8, 25, 22, 20, 12, 24, 15, 19, 12, 19, 16],
  e: [14, 11, 26, 24, 14, 16, 30, 7, 25, 6, 19],
  m: [-1, 0, 0, 1, -1, 0, 0, 0, -1, 1, 1],
};

test('the Wikipedia example, typed by hand', async ({ page }) => {
  await page.goto('#/classroom?preset=latticehacks&halfQ=positive&residues=non-negative');
  for (const [label, text] of [
    ['N', '11'],
    ['q', '32'],
    ['Private key f', '−1 + X + X² − X⁴ + X⁶ + X⁹ − X¹⁰'],
    ['Key polynomial g', '-1 + X^2 + X^3 + X^5 - X^8 - X^{10}'],
    ['Message m', '[-1, 0, 0, 1, -1, 0, 0, 0, -1, 1, 1]'],
    ['Blinding polynomial r', '-x**7 - x**5 + x**4 + x**3 + x**2 - 1'],
  ]) {
    await page.getByLabel(label, { exact: true }).clear();
    await page.getByLabel(label, { exact: true }).pressSequentially(text);
  }
  await page.keyboard.press('Control'); // as before a reload from the keyboard
  for (let visit = 0; visit < 2; visit++) {
    await expectValue(page, 'h', wikipedia.h);
    await expectValue(page, 'e', wikipedia.e);
    await expectValue(page, 'decrypted', wikipedia.m);
    await page.reload();
  }
});

test('the presets give their sources’ numbers', async ({ page }) => {
  await page.goto('#/classroom');
  await expectValue(page, 'f_q', [5, 9, 6, 16, 4, 15, 16, 22, 20, 18, 30]);
  await expectValue(page, 'e', wikipedia.e);
  await page.getByRole('button', { name: 'Hoffstein' }).click();
  await expectValue(page, 'h', [30, 26, 8, 38, 2, 40, 20]);
  await expectValue(page, 'e', [25, 3, 40, 2, 4, 19, 31]);
  await page.getByRole('button', { name: 'LatticeHacks' }).click();
  await expectValue(page, 'h', [5, -122, 70, 108, -94, 118, -82]);
  await expectValue(page, 'e', [27, -89, -6, -15, 115, 37, -66]);
});

test('a failure points at the coefficient that wrapped', async ({ page }) => {
  await page.goto('#/classroom?preset=failure');
  await expect(page.getByText(/Decryption fails.*is −32.*takes it for 32/)).toBeVisible();
  await expect(cells(page, 'a').and(page.locator('.marked'))).toHaveAttribute('data-index', '5');
  await page.getByRole('radio', { name: '−q/2' }).click();
  await expect(page.getByText('The message comes back')).toBeVisible();

  await page.getByRole('button', { name: 'Wikipedia' }).click();
  await expectValue(page, 'h', wikipedia.h);
  await page.getByRole('button', { name: 'Try 1,000 random messages' }).click();
  await page.getByRole('button', { name: 'Show the first' }).click();
  await expect(page.getByText('Decryption fails')).toBeVisible();
});

test('partial exercises', async ({ page }) => {
  await page.goto(`#/classroom?g=&m=&r=&e=${wikipedia.e}`);
  await expectValue(page, 'decrypted', wikipedia.m);
  await expect(cells(page, 'h')).toHaveCount(0);
  await page.goto(`#/classroom?f=&g=&h=${wikipedia.h}`);
  await expect(cells(page, 'decrypted')).toHaveCount(0);
  await expectValue(page, 'e', wikipedia.e);
});

test('bad input gets its reason, and the last good picture stays', async ({ page }) => {
  await page.goto('#/classroom');
  await expectValue(page, 'h', wikipedia.h);
  for (const [label, text, reason] of [
    ['q', '33', /coprime/],
    ['q', '32', null],
    ['Private key f', '1 - x', /no inverse modulo 3/],
    ['Private key f', '23 + 23x2', /superscript|\^/],
  ]) {
    await page.getByLabel(label, { exact: true }).fill(text);
    await expect(page.getByRole('alert')).toHaveText(reason ? [reason] : []);
    await expectValue(page, 'h', wikipedia.h);
  }
});

test('a value copies in the chosen format', async ({ page, context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.goto('#/classroom?preset=latticehacks&copy=sage');
  await page.getByRole('button', { name: 'Copy h' }).click();
  await expect
    .poll(() => page.evaluate(() => navigator.clipboard.readText()))
    .toBe('-82*x^6 + 118*x^5 - 94*x^4 + 108*x^3 + 70*x^2 - 122*x + 5');
});

test('the largest size works', async ({ page }) => {
  await page.goto('#/classroom?preset=random&n=1499&q=1048576');
  await expect(page.getByText('The message comes back')).toBeVisible();
});

test('an exercise hides its answers, and prints without the controls', async ({ page }) => {
  await page.goto('#/classroom?part=exercise&seed=monday');
  await settled(page);
  const answers = page.locator('.exercise-answer .katex');
  await expect(page.getByRole('list', { name: 'Questions' }).getByRole('listitem')).toHaveCount(7);
  await expect(answers).toHaveCount(0);
  await page.getByRole('button', { name: 'Show the answers' }).click();
  await expect(answers).toHaveCount(7);
  await page.emulateMedia({ media: 'print' });
  await expect(page.getByRole('button')).toHaveCount(0);
  await expect(page.getByText('NTRU exercise monday, with answers')).toBeVisible();
});
