import { expect, test } from '@playwright/test';
import { readdirSync, readFileSync } from 'node:fs';
import { settled, watchForErrors } from './helpers.ts';
import { downloadFrom, openTakeAway } from './take-away.ts';
import { axeFaults } from './page-checks.ts';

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

/** Moves to another screen, and gives the rows of one of its charts. */
async function turnTo(page, screen, title) {
  await page.getByRole('tab', { name: screen }).click();
  return title && tableOf(page, title);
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
  await expect(page.getByText(/of sntrup653 .*1\) in \d.*ML-KEM-768 .*3\) in \d/)).toBeVisible();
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
  for (const name of ['SIMD', 'scalar', 'WebAssembly (@oqs', 'plain JavaScript', 'X25519']) {
    await expect(context.filter({ hasText: name }).filter({ hasText: TIME })).toHaveCount(3);
  }

  const png = await downloadFrom(await openTakeAway(figure(page, 'against size')));
  expect(png.buffer.toString('latin1', 1, 4)).toBe('PNG');
  await page.keyboard.press('Escape');
  await figure(page, 'in context').getByRole('button', { name: 'Show as a chart' }).click();
  await figure(page, 'in context')
    .locator('canvas')
    .click({ position: { x: 400, y: 15 } });
  await expect(page.getByRole('dialog')).toContainText(/Key generation.*measured.*Quartiles/);
  await page.getByRole('link', { name: 'See where its time goes' }).click();
  await expect(page.getByText(/key generation is [\d to]+% inversions/)).toBeVisible();
  const parts = await tableOf(page, 'The parts of each');
  const keygen = await parts.filter({ hasText: /This browser.*keygen/ }).innerText();
  expect(Number(keygen.match(/inversions ([\d.]+)%/)[1])).toBeGreaterThan(0);

  const own = await turnTo(page, 'Your own results', 'Results on this browser');
  const measuredRows = await own.allInnerTexts();
  for (const format of ['JSON', 'CSV']) {
    const { name, buffer } = await save(page, page.getByText(`Your results as ${format}`));
    await upload(page, name, buffer);
    await expect(figure(page, `Results on ${name}`).locator('tbody tr')).toHaveText(measuredRows, {
      useInnerText: true,
    });
    // The two exports hold the same results, which are not imported twice.
    if (format === 'JSON') await page.getByRole('button', { name: `Remove ${name}` }).click();
  }
  await page.reload();
  await turnTo(page, 'This device', 'on each platform');
  await expect.poll(() => costs(rows, 'ntru-browser.csv (WebAssembly SIMD)')).toEqual(mine);
  await settled(page);
  expect(await costs(rows, 'This browser')).toEqual(mine);
  await turnTo(page, 'Your own results');
  await page.getByRole('button', { name: 'Remove ntru-browser.csv' }).click();
  await expect(figure(page, 'Results on this browser')).toBeVisible();
  expect(errors).toEqual([]);
});

test('a run outlasts a change of set and of view, and what it measured outlasts Cancel and a reload', async ({
  page,
}) => {
  await page.addInitScript(() => Object.defineProperty(document, 'hidden', { value: true }));
  await open(page);
  await expect(page.getByText('This tab was hidden')).toBeVisible();
  await settled(page);

  const progress = page.locator('#dock').getByText(/, \d+ of 19$/);
  await page.getByRole('button', { name: 'Measure all 19 here' }).click();
  await expect(progress).toBeInViewport();
  await page.getByLabel('Parameter set').selectOption('ntrulpr653');
  await page.evaluate(() => (location.hash = '#/nowhere'));
  await expect(progress).toContainText(/, [3-9] of 19/, { timeout: 60_000 });
  await page.goBack();
  await page.getByRole('button', { name: 'Cancel' }).click();
  await expect(page.getByText(/Cancelled. It had reached: .* of 19/).first()).toBeVisible();

  const sets = await tableOf(page, 'against size');
  await expect(sets.filter({ hasText: 'ntruhps2048509' })).toContainText(TIME);
  await expect(sets.last()).toContainText('not available');
  const before = await sets.filter({ hasText: TIME }).allInnerTexts();
  await page.reload();
  await tableOf(page, 'against size');
  await settled(page);
  expect(await sets.allInnerTexts()).toEqual(expect.arrayContaining(before));
  await expect(figure(page, 'against size')).toContainText(/\d+ of 19 measured.*Measure the rest/);

  await turnTo(page, 'Where the cycles go');
  const parts = figure(page, 'The parts of each');
  await expect(parts).toContainText('inversions (none in ntrulpr653)');
  await expect(parts.getByRole('link', { name: 'inversions' })).toHaveCount(0);
  await expect(parts.getByRole('link', { name: 'products' })).toHaveAttribute('href', /entry=/);
});

test('keeps and labels what earlier modules measured, and has a headline after Cancel', async ({
  page,
}) => {
  const stored = readFileSync(
    'web/src/figures/platforms/measure/samples/measurements-1.json',
    'utf8',
  );
  await page.addInitScript(
    (text) => localStorage.setItem('ntru-playground-measurements-1', text),
    stored,
  );
  await withoutMeasuring(page);
  const rows = await open(page);
  await expect(rows.first()).toContainText(/earlier version.*600 µs/);
  await expect(page.getByText(/[Mm]easured on .*Dec 2026.*with an earlier version/)).toBeVisible();
  await expect(page.getByText('modules have changed since')).toBeVisible();

  await page.getByLabel('Parameter set').selectOption('sntrup761');
  const cancel = page.getByRole('button', { name: 'Cancel' });
  await expect(cancel).toBeInViewport();
  await cancel.click();
  await expect(page.locator('.stats').first()).toContainText(/not measured.*AVX2 \(measured\)\d/);
  await expect(page.getByText('Cancelled.')).toBeVisible();
});

test('runs the AVR to a matching secret, and shows the leak', async ({ page }) => {
  await withoutMeasuring(page);
  await page.goto('#/benchmarks');
  await expect(page.getByText('Measuring…', { exact: true })).toBeVisible();
  await turnTo(page, 'The AVR and its leak');
  await page.getByRole('button', { name: 'Run the firmware' }).click();
  const measurement = page.locator('.progress', { hasText: 'Measuring' });
  await expect(measurement).toContainText('waiting for other work');
  // The leak waits for the measurement to end.
  await measurement.getByRole('button', { name: 'Cancel' }).click();
  await expect(page.getByText('All three secrets match.')).toBeVisible({ timeout: 90_000 });
  const { results } = committed.find(({ platform }) => platform === 'avr');
  const { cycles } = results.find(
    (row) => row.operation === 'decaps' && row.implementation === 'tuned',
  );
  await expect(figure(page, 'firmware on an ATmega1284')).toContainText(
    cycles.toLocaleString('en-US'),
  );

  const leak = figure(page, 'A timing leak');
  await expect(leak).toContainText('65,536 inputs', { timeout: 90_000 });
  await expect(
    page.getByText(/% 3 takes \d+ to \d+ cycles.*Our reduction takes \d+ cycles, whatever x is/),
  ).toBeVisible();
});

test('overlays the literature, with provenance, and links a part to its step', async ({ page }) => {
  await withoutMeasuring(page);
  const rows = await open(page, 'other=kyber768');
  await expect(rows.filter({ hasText: 'kyber768 on Cortex-M4' }).first()).toContainText(
    'published',
  );
  await page.getByLabel('Published figures', { exact: true }).first().check();
  await expect(page).toHaveURL(/published=1/);
  const inCycles = await tableOf(page, 'on each platform, in cycles');
  const cheng = inCycles.filter({ hasText: 'Cheng et al. 2019' });
  await expect(cheng.first()).toContainText('not available');
  await cheng.getByRole('button', { name: 'published' }).first().click();
  await expect(page.getByRole('dialog')).toContainText(/8,276,001.*ATmega1284.*Table 2/);
  await page.keyboard.press('Escape');

  await turnTo(page, 'Where the cycles go');
  await page.getByLabel('Operation or kernel').selectOption('Product of 653 by 653 coefficients');
  const products = await tableOf(page, 'Product of 653 by 653 coefficients, sntrup653, in cycles');
  await expect(products.filter({ hasText: 'NTT-Rader' })).toContainText('112,243 cycles');

  const parts = await tableOf(page, 'The parts of each');
  const hashing = parts.filter({ hasText: /AVR.*encaps/ }).getByRole('link', { name: 'hashing' });
  await expect(hashing).toHaveAttribute(
    'href',
    /keygen\?set=sntrup653.*op=encapsulate&entry=[1-9]/,
  );
});

test('keeps imported text as text, and refuses a wrong file by name', async ({ page }) => {
  await page.goto('#/benchmarks?part=results');
  const name = '=SUM(1)<img src=x>';
  const table = `platform;set;operation;implementation;kind;microseconds\r\nboard;sntrup653;keygen;${name};modelled;1234,5\r\n`;
  await upload(page, 'windows.csv', Buffer.from(`\ufeff${table}`, 'utf16le'));
  const rows = await tableOf(page, 'Results on');
  await expect(rows.filter({ hasText: name }).first()).toContainText('1.23 ms');
  await page.getByRole('button', { name: 'List the rows' }).click();
  await expect(page.getByRole('table', { name: 'The rows of windows.csv' })).toContainText(name);
  expect(await axeFaults(page, { within: '.own-results' })).toEqual([]);
  await expect(page.locator('main img')).toHaveCount(0);
  const { buffer } = await save(page, page.getByText('Every figure as CSV'));
  expect(String(buffer)).toContain(`"'${name}"`);

  // A board's stray first bytes are no byte order mark, and a second reset prints the file again.
  const row = '"set": "sntrup653", "operation": "keygen", "implementation": "tuned"';
  const run = `{"version": 1, "platform": "stm32f407", "results": [{${row}, "kind": "modelled", "cycles": 7}]}`;
  await upload(page, 'capture.json', Buffer.from(`\xff\xfe\0${run}\0${run}`, 'latin1'));
  await expect(page.getByText('The board started 2 times')).toBeVisible();
  await page.getByRole('button', { name: 'Remove capture.json' }).click();

  const before = await rows.count();
  await upload(page, 'big.json', Buffer.alloc(5_000_001, ' '));
  await expect(page.getByRole('alert')).toContainText(/big.json was not imported.*limit is 5 MB/);
  await upload(page, 'again.csv', table);
  await expect(page.getByRole('alert')).toContainText('here already, as windows.csv');
  await upload(page, 'notes.txt', 'milk, eggs');
  await expect(page.getByRole('alert')).toContainText(/notes.txt was not imported.*neither JSON/);
  await expect(rows).toHaveCount(before);
});

test('draws another tool’s output, under a name that outlasts a reload and an export', async ({
  page,
}) => {
  const errors = watchForErrors(page);
  const sample = (name) => readFileSync(`web/src/views/benchmarks/files/samples/${name}`, 'utf8');
  await withoutMeasuring(page);
  await page.goto('#/benchmarks?part=results');
  await expect(page.getByText('Have you timed a KEM somewhere else?')).toBeVisible();
  await upload(page, 'benchmarks.md', sample('pqm4-tables.txt'));
  await expect(page.getByText('Line 10, falcon-512 clean')).toBeVisible();
  await page.getByLabel('Paste a tool’s output').fill(sample('speed-kem.txt'));
  await page.getByRole('button', { name: 'Import the pasted text' }).click();
  await expect(page.getByText('Pasted text was imported: 9 results.')).toBeVisible();

  const name = '=Zoë’s <b>Pi';
  const answer = page.getByText(`On ${name}, ML-KEM-512 has the fastest whole exchange`);
  await page.getByLabel('Name this device').pressSequentially(name);
  await expect(answer).toBeVisible();
  await page.reload();
  await expect(page.getByLabel('Name this device')).toHaveValue(name);
  for (const format of ['JSON', 'CSV']) {
    const file = await save(page, page.getByText(`Your results as ${format}`));
    await page.getByRole('button', { name: /^Remove/ }).click();
    await expect(page.getByText('On benchmarks.md, ml-kem-512')).toBeVisible();
    await upload(page, file.name, file.buffer);
    await expect(answer).toBeVisible();
  }
  await page.getByRole('button', { name: 'Compare with the platforms' }).click();
  const rows = await tableOf(page, 'ntruhrss701 on each platform');
  await expect(rows.filter({ hasText: name }).first()).toContainText('mean 96.5 µs');
  expect(errors).toEqual([]);
});

test('firmware that does not load can be tried again', async ({ page, context }) => {
  await context.route(/\.elf$/, (route) => route.abort());
  await page.goto('#/benchmarks?part=avr');
  await page.getByRole('button', { name: 'Run the firmware' }).click();
  const alert = page.getByRole('alert').filter({ hasText: 'firmware could not be loaded' }).first();
  await expect(alert.getByRole('button', { name: 'Try again' })).toBeVisible();
});
