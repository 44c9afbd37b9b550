import { expect } from '@playwright/test';
import { readFileSync } from 'node:fs';
import Papa from 'papaparse';
import { kindLabels } from '../web/src/figures/tasks/task.ts';
import { button, field, open, PHONE, test } from './figures.ts';
import { axeFaults } from './page-checks.ts';
import { printed } from './printed.ts';
import { readQrCode } from './read-qr-code.ts';

const PHRASE = 'green kettle sings at midnight';
const NAMES = ['Zoë <i>Quine</i>', '=Quine+1', 'Quine '.repeat(16).trim()];
const SITE = 'https://example.org/ntru/';

/** Line 1 of the practice task below, with its three negative coefficients left as remainders. */
const UNCENTRED = '39 4 3 37 0 10 29';

const line = (page, number) => page.getByRole('textbox', { name: `Line ${number}.` });
const marks = (page) => page.locator('.answer-mark');

async function downloaded(page, name) {
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, name).click()]);
  const text = readFileSync(await download.path(), 'utf8');
  return Papa.parse(text, { header: true, skipEmptyLines: true }).data;
}

test('from a pasted list to a student whose lines are right', async ({ page }) => {
  const requests = [];
  const note = (request) => requests.push(request.url() + request.postData());
  page.on('request', note);
  await open(page, '/homework?part=class');
  const make = button(page, 'Make 3 sheets');
  await field(page, 'Class list').fill(`Name\tGroup\r\n${NAMES.join('\tA\r\n')}\tB`);
  await expect(page.getByRole('table').getByRole('rowheader')).toHaveText(NAMES);
  await expect(make).toBeDisabled();
  await field(page, 'Private phrase').fill(PHRASE);
  await field(page, 'Heading').fill('A long heading. '.repeat(5));
  await field(page, 'Address for students').fill(SITE);
  await page.getByLabel('Let students’ links check').check();
  // The three tallest tasks.
  for (const [kind, name] of Object.entries(kindLabels)) {
    const wanted = ['failure', 'karatsuba', 'toom'].includes(kind);
    await page.getByRole('checkbox', { name, exact: true }).setChecked(wanted);
  }
  await make.click();

  const links = await downloaded(page, 'Links for a mail merge, as CSV');
  expect(new Set(links.map(({ link }) => link)).size).toBe(3);
  const code = page.getByRole('img', { name: 'QR code of this sheet' });
  await code.evaluate((svg) => (svg.style.cssText = 'width: 400px; height: 400px'));
  expect(await readQrCode(code)).toBe(links[0].link);
  for (const format of ['A4', 'Letter']) {
    const { pages, text, html } = await printed(page, format);
    expect(pages, format).toBe(3);
    for (const name of NAMES) expect(text).toContain(name);
    expect(html).not.toMatch(/kettle|task-answer"><span|class="katex/);
  }

  await expect(page).toHaveTitle(/sheets$/);
  await page.getByRole('radio', { name: 'Answer key' }).click();
  await expect(page).toHaveTitle(/answer key$/);
  const key = await downloaded(page, 'The key as CSV');
  expect(key.map(({ name }) => name)).toEqual([NAMES[0], "'=Quine+1", NAMES[2]]);
  expect((await printed(page, 'A4')).text).toContain(key[1].sheet.replace('Sheet', 'sheet'));
  expect(await axeFaults(page, { within: '.section' })).toEqual([]);
  await field(page, 'Private phrase').press('s');
  await expect(page.getByText('Hand them out')).toHaveCount(0);

  const stored = () => page.evaluate(() => JSON.stringify([sessionStorage, localStorage]));
  expect([page.url(), await page.title(), ...requests].join()).not.toMatch(/Quine|kettle/i);
  page.off('request', note);
  expect(await stored()).not.toContain('kettle');
  await page.reload();
  await expect(field(page, 'Class list')).toHaveValue(/Quine/);
  await expect(field(page, 'Private phrase')).toHaveValue('');
  await field(page, 'Private phrase').fill(PHRASE);
  await page.getByLabel('Keep it through a reload').check();
  expect(await stored()).toContain('kettle');
  await button(page, 'Forget the list and the phrase').click();
  expect(await stored()).not.toMatch(/Quine|kettle/);

  await page.goto(links[1].link.replace(SITE, ''));
  await expect(page.getByRole('heading', { level: 1 })).toContainText(key[1].sheet.slice(-6));
  const form = page.getByRole('form', { name: 'Karatsuba' });
  const answers = Object.entries(key[1]).filter(([column]) => column.startsWith('Karatsuba: line'));
  for (const [i, [, text]] of answers.entries()) await line(form, i + 1).fill(text);
  await button(form, 'Check my lines').click();
  await expect(form.getByText('Every line is right')).toBeVisible();
  await line(form, 1).fill('999');
  await line(form, 1).press('Enter');
  await expect(form.getByText('Look again at line 1')).toBeVisible();
  await expect(page.getByRole('button', { name: /answer|Take|Present/ })).toHaveCount(0);
});

test.describe('on a phone', () => {
  test.use({ viewport: PHONE });

  test('practice names the slip, and loses nothing that was typed', async ({ page }) => {
    await open(page, '/homework?kind=decrypt&seed=stored');
    await line(page, 1).fill(UNCENTRED);
    await line(page, 2).fill('x + x^3 + x^5 - x^6');
    await line(page, 3).fill('2x2');
    await expect(marks(page)).toHaveCount(0);
    await line(page, 3).press('Enter');
    const first = [
      /Not right.*first goes wrong.*Not centred/,
      /Carried forward.*line 1/,
      /Not read/,
    ];
    await expect(marks(page)).toHaveText(first);
    expect(await axeFaults(page, { within: 'form' })).toEqual([]);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.width);

    await button(page, 'New numbers').click();
    await expect(line(page, 1)).toHaveValue('');
    await page.goBack();
    await page.reload();
    await expect(line(page, 1)).toHaveValue(UNCENTRED);
    await expect(marks(page)).toHaveText(first);

    await line(page, 2).press('0');
    await expect(marks(page)).toHaveCount(1);
    await expect(page.getByText('Look again')).toHaveCount(0);
    await button(page, 'Show the answer to line 1').click();
    await line(page, 1).fill(
      await page.getByText('The answer is').locator('annotation').textContent(),
    );
    await expect(marks(page)).toHaveCount(0);
    await button(page, 'Check my lines').click();
    await expect(marks(page).first()).toHaveText(' Right. ');

    await button(page, 'Clear').click();
    await expect(marks(page)).toHaveCount(0);
    await button(page, 'Bring my lines back').click();
    await expect(line(page, 3)).toHaveValue('2x2');
  });
});

test('a student’s link cannot be edited into another, and says so when it is damaged', async ({
  page,
}) => {
  const link = '#/homework?sheet=1_lattice_-3.75_-1.22_b58231';
  await page.goto(`${link}&answers=1&check=1`);
  await expect(page.getByRole('list', { name: 'Questions' }).getByRole('listitem')).toHaveCount(7);
  await expect(page.locator('.task-answer *, input')).toHaveCount(0);
  for (const damaged of [link.slice(0, -9), link.replace('=1_', '=1_check_')]) {
    await page.goto(damaged);
    await expect(page.getByRole('alert')).toContainText('Part of it is missing or was changed');
    await expect(page.getByRole('list', { name: 'Given' })).toHaveCount(0);
  }
});

test('a short formula stays on one line of a phone', async ({ page }) => {
  await page.setViewportSize(PHONE);
  await open(page, '/homework');
  for (const formula of [/^x7−1$/, /^q=41$/]) {
    const parts = page.locator('.katex-html').filter({ hasText: formula }).first();
    const lefts = await parts.evaluate(({ children }) =>
      [...children].map((part) => part.getBoundingClientRect().left),
    );
    expect(lefts[1], String(formula)).toBeGreaterThan(lefts[0]);
  }
});
