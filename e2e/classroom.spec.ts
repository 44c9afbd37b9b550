import { expect } from '@playwright/test';
import { button, cells, expectNumbers, field, open, test } from './figures.ts';
import { settled } from './helpers.ts';
import { printed } from './printed.ts';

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
    // All but the last few characters at once: each key sets the whole worksheet again.
    await field(page, label).fill(text.slice(0, -8));
    await field(page, label).pressSequentially(text.slice(-8));
  }
  await page.keyboard.press('Control'); // as before a reload from the keyboard
  for (const reload of [false, true]) {
    if (reload) await page.reload();
    await expectNumbers(page, 'h', wikipedia.h);
    await expectNumbers(page, 'e', wikipedia.e);
    await expectNumbers(page, 'decrypted', wikipedia.m);
  }
});

test('the presets give their sources’ numbers, which copy in the chosen format', async ({
  page,
}) => {
  await page.goto('#/classroom?copy=sage');
  await expectNumbers(page, 'f_q', [5, 9, 6, 16, 4, 15, 16, 22, 20, 18, 30]);
  await expectNumbers(page, 'e', wikipedia.e);
  await page.getByRole('button', { name: 'Hoffstein' }).click();
  await expectNumbers(page, 'h', [30, 26, 8, 38, 2, 40, 20]);
  await expectNumbers(page, 'e', [25, 3, 40, 2, 4, 19, 31]);
  await page.getByRole('button', { name: 'LatticeHacks' }).click();
  await expectNumbers(page, 'h', [5, -122, 70, 108, -94, 118, -82]);
  await expectNumbers(page, 'e', [27, -89, -6, -15, 115, 37, -66]);
  await page.getByRole('button', { name: 'Copy h' }).click();
  await expect
    .poll(() => page.evaluate(() => navigator.clipboard.readText()))
    .toBe('-82*x^6 + 118*x^5 - 94*x^4 + 108*x^3 + 70*x^2 - 122*x + 5');
});

test('a failure points at the coefficient that wrapped', async ({ page }) => {
  await page.goto('#/classroom?preset=failure');
  await expect(page.getByText(/Decryption fails.*is −32.*takes it for 32/)).toBeVisible();
  await expect(cells(page, 'a').and(page.locator('.marked'))).toHaveAttribute('data-index', '5');
  await page.getByRole('radio', { name: '−q/2' }).click();
  await expect(page.getByText('The message comes back')).toBeVisible();

  await page.getByRole('button', { name: 'Wikipedia' }).click();
  await expectNumbers(page, 'h', wikipedia.h);
  await page.getByRole('button', { name: 'Try 1,000 random messages' }).click();
  await expect(page.getByText(/^\d\d of them failed/)).toBeVisible();
  await page.getByRole('button', { name: 'Show the first' }).click();
  await expect(page.getByText('Decryption fails')).toBeVisible();
  await expect(cells(page, 'a').and(page.locator('.marked')).first()).toBeVisible();
});

test('partial exercises, and the links onward', async ({ page }) => {
  await page.goto(`#/classroom?g=&m=&r=&e=${wikipedia.e}`);
  await expectNumbers(page, 'decrypted', wikipedia.m);
  await expect(cells(page, 'h')).toHaveCount(0);
  await page.goto(`#/classroom?f=&g=&h=${wikipedia.h}`);
  await expect(cells(page, 'decrypted')).toHaveCount(0);
  await expectNumbers(page, 'e', wikipedia.e);

  for (const [link, outcome] of [
    ['Invert f modulo 41', /Divstep: .*41/],
    ['Attack this public key', 'The key is broken'],
  ]) {
    await page.goto('#/classroom?preset=textbook');
    await page.getByRole('link', { name: link }).click();
    await expect(page.getByText(outcome)).toBeVisible();
    await expect(page.getByText('could not be read')).toHaveCount(0);
  }
});

test('bad input gets its reason, and the last good picture stays', async ({ page }) => {
  await page.goto('#/classroom?preset=textbook&q=32');
  const h = cells(page, 'h');
  await expect(h).toHaveCount(7);
  const before = await h.allInnerTexts();
  const f = field(page, 'Private key f');
  const placeOfF = () => f.evaluate((input) => input.getBoundingClientRect().top + scrollY);
  const place = await placeOfF();
  for (const [text, reason] of [
    ['0', /no inverse modulo 3: it is zero/],
    ['1 - x', /no inverse modulo 3: its coefficients sum to 0/],
    ['1 + x - x^3', /no inverse modulo 32: modulo 2, it shares the factor/],
    ['23 + 23x2', /superscript|\^/],
  ]) {
    await f.fill(text);
    await expect(page.getByRole('alert')).toHaveText([reason]);
    await expect(h).toHaveText(before);
    expect(await placeOfF()).toBe(place);
  }
  for (const [sizes, reason] of [
    ['n=706&p=289&q=129', /129 is neither a prime nor a prime power/],
    ['p=3&q=33', /coprime/],
  ]) {
    await page.goto(`#/classroom?preset=random&${sizes}`);
    await expect(page.getByRole('alert')).toHaveText([reason]);
    await expect(h).toHaveText(before);
  }
});

test('no verdict or sheet stands beside input that is refused', async ({ page }) => {
  const verdict = page.getByText('The message comes back');
  for (const [label, text] of [
    ['Private key f', 'x-1'],
    ['q', '60'],
    ['N', '2000'],
  ]) {
    await page.goto('#/classroom');
    await expect(verdict).toBeVisible();
    await field(page, label).selectText();
    await page.keyboard.type(text);
    await expect(page.getByRole('alert')).toHaveCount(1);
    await expect(page.getByText('Old result').first()).toBeVisible();
    await expect(verdict).toBeHidden();
  }
  await expect(page).not.toHaveURL(/n=20/);

  await page.goto('#/classroom?part=exercise');
  await settled(page);
  await field(page, 'q').fill('60');
  await expect(page.getByRole('alert')).toContainText('coprime');
  await expect(page.getByText('Old result')).toBeVisible();
  for (const name of ['Print', 'Copy the student’s link']) {
    await expect(page.getByRole('button', { name })).toBeDisabled();
  }
});

test('the example and the exercise keep their own numbers', async ({ page }) => {
  await page.goto('#/classroom?part=exercise');
  await settled(page);
  await page.goto('#/classroom?q=64');
  await page.getByRole('tab', { name: 'An exercise' }).click();
  await expect(field(page, 'q')).toHaveValue('41');
  await field(page, 'N').fill('5');
  await page.getByRole('tab', { name: 'A worked example' }).click();
  await expectNumbers(page, 'decrypted', wikipedia.m);
  await expect(field(page, 'q')).toHaveValue('64');
  await page.getByRole('tab', { name: 'An exercise' }).click();
  await expect(field(page, 'N')).toHaveValue('5');
});

test('an exercise that does not decrypt says so, and its answers say why', async ({ page }) => {
  await page.goto('#/classroom?part=exercise&task=decrypt&n=11&q=8&seed=class&answers=1');
  await expect(page.getByText('This sheet does not decrypt')).toBeVisible();
  await expect(page.getByRole('figure')).toContainText(/Decryption fails.*was sent is/);
});

test('three spellings of f show the same numbers everywhere', async ({ page }) => {
  const shown = [];
  for (const f of [
    '−1 + X + X² − X⁴ + X⁶ + X⁹ − X¹⁰',
    '-x**10 + x**9 + x**6 - x**4 + x**2 + x - 1',
    'poly1d([-1, 1, 0, 0, 1, 0, -1, 0, 1, 1, -1])',
  ]) {
    await page.goto(`#/classroom?f=${encodeURIComponent(f)}`);
    await expect(field(page, 'Private key f')).toHaveValue(f);
    await expectNumbers(page, 'h', wikipedia.h);
    shown.push(await page.locator('main').textContent());
  }
  expect(new Set(shown).size).toBe(1);
});

test('the largest size works', async ({ page }) => {
  await page.goto('#/classroom?preset=random&n=1499&q=1048576');
  await expect(page.getByText('The message comes back')).toBeVisible();
});

test('an exercise is printed and sent without its answers or its seed', async ({ page }) => {
  await open(page, '/classroom?part=exercise&seed=monday');
  const answers = page.locator('.task-answer .katex');
  await expect(page.getByRole('list', { name: 'Questions' }).getByRole('listitem')).toHaveCount(7);
  await expect(answers).toHaveCount(0);
  const given = await page.getByRole('list', { name: 'Given' }).textContent();
  const sheet = await printed(page, 'Letter');
  expect(sheet).toMatchObject({ pages: 1, text: expect.stringMatching(/^NTRU exerciseName/) });
  expect(sheet.html + (await page.title())).not.toContain('monday');
  // The browser's own footer would print the address, seed and all.
  const withFooter = await printed(page, 'Letter', { displayHeaderFooter: true });
  expect(withFooter.bytes).toBe(sheet.bytes);

  await button(page, 'Show the answers').click();
  await expect(answers).toHaveCount(7);
  const key = await printed(page, 'Letter');
  expect(key).toMatchObject({ pages: 1, text: expect.stringContaining('monday, with answers') });
  expect(page.url()).not.toContain('answers');

  await page.getByRole('button', { name: 'Copy the student’s link' }).click();
  const link = await page.evaluate(() => navigator.clipboard.readText());
  await page.keyboard.press('q');
  await expect(page.getByRole('dialog')).toContainText(link.slice(0, 150));
  await page.keyboard.press('Escape');
  await button(page, 'Copy embed code').click();
  const codes = [await page.evaluate(() => navigator.clipboard.readText())];
  await page.getByRole('button', { name: 'Take away' }).click();
  await page.getByRole('tab', { name: 'Embed' }).click();
  codes.push(await page.getByRole('dialog').locator('pre').textContent());
  for (const code of codes) {
    expect(code).toContain(`src="${link}&amp;embed=1"`);
    expect(code).not.toContain('monday');
  }
  await page.goto('about:blank');
  await page.goto(link);
  await expect(page.getByRole('heading', { name: 'Homework sheet' })).toBeVisible();
  await expect(page.getByRole('list', { name: 'Given' })).toHaveText(given);
  await expect(answers).toHaveCount(0);
  expect(link + (await page.content())).not.toMatch(/monday|Show the answer/);
});
