import { expect, test } from '@playwright/test';
import { readdirSync, readFileSync } from 'node:fs';
import { settled, watchForErrors } from './helpers.ts';

const committed = readdirSync('benches/results')
  .filter((name) => name.endsWith('.json'))
  .map((name) => JSON.parse(readFileSync(`benches/results/${name}`, 'utf8')));

const TIME = /\d (µs|ms|s)/;
const figure = (page, title) => page.locator('figure').filter({ hasText: title }).first();

async function tableOf(page, title) {
  await figure(page, title).getByRole('button', { name: 'Show as a table' }).click();
  return figure(page, title).locator('tbody tr');
}

async function open(page, query = '') {
  await page.goto(`#/benchmarks?${query}`);
  return tableOf(page, 'on each platform');
}

/** For tests that need no figures from this browser: its measurement never starts. */
const withoutMeasuring = (page) =>
  page.addInitScript(() => {
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function (message, ...rest) {
      if (message?.path?.[0] !== 'measureSet') postMessage.call(this, message, ...rest);
    };
  });

async function save(page, button) {
  const [download] = await Promise.all([page.waitForEvent('download'), button.click()]);
  return { name: download.suggestedFilename(), buffer: readFileSync(await download.path()) };
}

const upload = (page, name, content) =>
  page
    .getByLabel('Import results')
    .setInputFiles({ name, mimeType: 'text/plain', buffer: Buffer.from(content) });

const costs = (rows, device) =>
  rows.filter({ hasText: device }).locator('td:nth-of-type(2)').allInnerTexts();

test('a browser without SIMD is measured on the scalar module, and labelled so', async ({
  page,
  context,
}) => {
  await context.route(/\/worker-[^/]*\.js$/, async (route) => {
    const script = await (await route.fetch()).text();
    await route.fulfill({
      contentType: 'text/javascript',
      body: `WebAssembly.validate = () => false;${script}`,
    });
  });
  const mine = (await open(page)).filter({ hasText: 'This browser' }).filter({ hasText: TIME });
  await expect(mine).toHaveText([/scalar/, /scalar/, /scalar/]);
  await expect(mine.filter({ hasText: 'SIMD' })).toHaveCount(0);
});

test('measures this browser beside the committed figures, and round-trips them', async ({
  page,
}) => {
  const errors = watchForErrors(page);
  const rows = await open(page);
  await expect(rows.filter({ hasText: 'This browser' }).filter({ hasText: TIME })).toHaveCount(3);
  await settled(page);
  const mine = await costs(rows, 'This browser');
  expect(mine.join()).not.toMatch(/cycles/);

  const reference = committed
    .flatMap(({ results }) => results)
    .filter(
      ({ set, implementation, batch }) =>
        set === 'sntrup653' && implementation === 'tuned' && !batch,
    )
    .filter(({ operation }) => ['keygen', 'encaps', 'decaps'].includes(operation));
  expect(reference.length).toBeGreaterThan(0);
  await expect(rows.filter({ hasText: TIME })).toHaveCount(3 + reference.length);
  for (const { operation, cycles, kind } of reference.filter(({ cycles }) => cycles)) {
    const row = rows.filter({ hasText: ` ${Math.round(cycles).toLocaleString('en-US')} ` });
    await expect(row).toContainText(new RegExp(`${operation}.*${kind}`));
  }

  const context = await tableOf(page, 'in context');
  for (const name of ['SIMD', 'scalar', 'ML-KEM-768', 'X25519']) {
    await expect(context.filter({ hasText: name }).filter({ hasText: TIME })).toHaveCount(3);
  }

  const parts = await tableOf(page, 'The parts of each');
  const keygen = await parts.filter({ hasText: /This browser.*keygen/ }).innerText();
  expect(Number(keygen.match(/inversions ([\d.]+)%/)[1])).toBeGreaterThan(0);

  for (const format of ['JSON', 'CSV']) {
    const { name, buffer } = await save(page, page.getByText(`Your results as ${format}`));
    await upload(page, name, buffer);
    await expect.poll(() => costs(rows, name)).toEqual(mine);
  }
  await page.reload();
  await tableOf(page, 'on each platform');
  await expect.poll(() => costs(rows, 'ntru-browser.csv')).toEqual(mine);
  await page.getByRole('button', { name: 'Remove ntru-browser.csv' }).click();
  await expect(rows.filter({ hasText: 'ntru-browser.csv' })).toHaveCount(0);

  const png = await save(page, figure(page, 'in context').getByRole('button', { name: 'PNG' }));
  expect(png.buffer.toString('latin1', 1, 4)).toBe('PNG');
  await settled(page);
  await figure(page, 'in context')
    .locator('canvas')
    .click({ position: { x: 400, y: 15 } });
  await expect(page.getByRole('dialog')).toContainText(/Key generation.*measured.*Quartiles/);
  expect(errors).toEqual([]);
});

test('cancels a run, and says when the tab was hidden', async ({ page }) => {
  await page.addInitScript(() => Object.defineProperty(document, 'hidden', { value: true }));
  await open(page);
  await expect(page.getByText('This tab was hidden')).toBeVisible();

  const sets = await tableOf(page, 'against size');
  await page.getByRole('button', { name: /^Measure all \d+ here/ }).click();
  await page.getByRole('button', { name: 'Cancel' }).last().click();
  await expect(page.getByText('Cancelled.').first()).toBeVisible();
  await expect(sets.filter({ hasText: 'sntrup653' })).toContainText(TIME);
  await expect(sets.last()).toContainText('not available');
});

test('runs the AVR to a matching secret, and shows the leak', async ({ page }) => {
  await withoutMeasuring(page);
  await page.goto('#/benchmarks');
  // The leak waits for the measurement to end.
  await page.getByRole('button', { name: 'Cancel' }).click();
  await page.getByRole('button', { name: 'Run the firmware' }).click();
  await expect(page.getByText('All three secrets match.')).toBeVisible({ timeout: 90_000 });
  const { results } = committed.find(({ platform }) => platform === 'avr');
  const { cycles } = results.find(
    (row) => row.operation === 'decaps' && row.implementation === 'tuned',
  );
  await expect(figure(page, 'firmware on an ATmega1284')).toContainText(
    cycles.toLocaleString('en-US'),
  );

  const leak = figure(page, 'A timing leak');
  await leak.scrollIntoViewIfNeeded();
  await expect(leak).toContainText('65,536 inputs', { timeout: 90_000 });
  await expect(leak).toContainText(/% 3: \d+ to \d+ cycles.*reduction: always \d+ cycles/);
});

test('overlays the literature, with provenance, and links a part to its step', async ({ page }) => {
  await withoutMeasuring(page);
  const rows = await open(page, 'other=kyber768');
  await expect(rows.filter({ hasText: 'kyber768 on Cortex-M4' }).first()).toContainText(
    'published',
  );
  await page.getByLabel('Published figures', { exact: true }).first().check();
  await expect(page).toHaveURL(/published=1/);
  const cheng = rows.filter({ hasText: 'Cheng et al. 2019' });
  await expect(cheng.first()).toContainText('not available');
  await cheng.getByRole('button', { name: 'published' }).first().click();
  await expect(page.getByRole('dialog')).toContainText(/8,276,001.*ATmega1284.*Table 2/);
  await page.keyboard.press('Escape');

  await page.getByLabel('Operation or kernel').selectOption('Product of 653 by 653 coefficients');
  const products = await tableOf(page, 'Product of 653 by 653 coefficients, sntrup653');
  await expect(products.filter({ hasText: 'NTT-Rader' })).toContainText('112,243 cycles');

  const parts = await tableOf(page, 'The parts of each');
  const hashing = parts.filter({ hasText: /AVR.*encaps/ }).getByRole('link', { name: 'hashing' });
  await expect(hashing).toHaveAttribute(
    'href',
    /keygen\?set=sntrup653.*op=encapsulate&entry=[1-9]/,
  );
});

test('keeps imported text as text, and refuses a wrong file by name', async ({ page }) => {
  await withoutMeasuring(page);
  const rows = await open(page);
  const name = '=SUM(1)<img src=x>';
  const table = `platform;set;operation;implementation;kind;microseconds\r\nboard;sntrup653;keygen;${name};modelled;1234,5\r\n`;
  await upload(page, 'windows.csv', Buffer.from(`\ufeff${table}`, 'utf16le'));
  await expect(rows.filter({ hasText: name }).first()).toContainText('1.23 ms');
  await expect(page.locator('main img')).toHaveCount(0);
  const { buffer } = await save(page, page.getByText('Every figure as CSV'));
  expect(String(buffer)).toContain(`"'${name}"`);

  const before = await rows.count();
  await upload(page, 'big.json', Buffer.alloc(5_000_001, ' '));
  await expect(page.getByRole('alert')).toContainText(/big.json was not imported.*limit is 5 MB/);
  await upload(page, 'again.csv', table);
  await expect(page.getByRole('alert')).toContainText('here already, as windows.csv');
  await upload(page, 'notes.txt', 'milk, eggs');
  await expect(page.getByRole('alert')).toContainText(/notes.txt was not imported.*neither JSON/);
  await expect(rows).toHaveCount(before);
});
