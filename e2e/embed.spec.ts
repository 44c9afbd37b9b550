import { expect, test } from '@playwright/test';
import { randomBytes } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { watchForErrors } from './helpers.ts';

test('the element and its snippet follow the address', async ({ page }) => {
  await page.goto('#/embed?set=ntruhrss701&example=react');
  await expect(page.locator('ntru-kem section')).toContainText(/1,138 bytes.*secrets match/);
  await expect(page.locator('[data-language=jsx]')).toBeVisible();
  await page.getByLabel('Parameter set').selectOption('sntrup653');
  await expect(page.locator('ntru-kem section')).toContainText('994 bytes');
  await expect(page.locator('[data-language=html]')).toContainText('set="sntrup653"');
});

test('the examples run in the page', async ({ page }) => {
  const errors = watchForErrors(page);
  await page.goto('#/embed');
  const outputs = { Bundler: 'true', Seal: 'Meet at noon', Worker: 'true', Hybrid: 'true' };
  for (const [name, output] of Object.entries(outputs)) {
    await page.getByRole('tab', { name }).click();
    await expect(page.locator('output')).toBeEmpty();
    await page.getByRole('button', { name: 'Run it here' }).click();
    await expect(page.locator('output')).toHaveText(`It printed ${output}`);
  }
  expect(errors).toEqual([]);
});

test('a message and a file are sealed and opened', async ({ page }) => {
  await page.goto('#/embed');
  const [sealing, opening] = [0, 1].map((i) => page.locator('.box-forms > section').nth(i));
  const submit = (form) => form.getByRole('button', { name: /^(Seal|Open)$/ }).click();
  async function download(form) {
    const started = page.waitForEvent('download');
    await form.getByRole('button', { name: 'Download' }).click();
    const file = await started;
    return {
      name: file.suggestedFilename(),
      mimeType: '',
      buffer: readFileSync(await file.path()),
    };
  }

  await sealing.getByLabel('Message').fill('<b>clé</b> 🔑');
  await submit(sealing);
  const box = await sealing.getByLabel('Sealed text').inputValue();
  await opening.getByLabel('Box').fill(box);
  await submit(opening);
  await expect(opening.getByLabel('Opened text')).toHaveValue('<b>clé</b> 🔑');

  await opening.getByLabel('Box').fill(`B${box.slice(1)}`);
  await expect(opening.getByLabel('Opened text')).toBeHidden();
  await submit(opening);
  await expect(opening.getByRole('alert')).toContainText('does not open');

  const original = { name: 'photo.jpg', mimeType: '', buffer: randomBytes(1_500_000) };
  await sealing.getByLabel('Or a file').setInputFiles(original);
  await submit(sealing);
  await opening.getByLabel('Or a file').setInputFiles(await download(sealing));
  await submit(opening);
  const opened = await download(opening);
  expect([opened.name, opened.buffer.equals(original.buffer)]).toEqual(['photo.jpg', true]);
  expect(new URL(page.url()).hash).toBe('#/embed');
});

test('the forms outlast a change of view, in memory alone', async ({ page }) => {
  await page.clock.install();
  await page.goto('#/embed');
  const [sealing, opening] = [0, 1].map((i) => page.locator('.box-forms > section').nth(i));
  const file = (text) => ({ name: 'note.txt', mimeType: '', buffer: Buffer.from(text) });
  await sealing.getByLabel('Message').fill('a private note');
  await sealing.getByRole('button', { name: 'Seal', exact: true }).click();
  const box = await sealing.getByLabel('Sealed text').inputValue();
  await opening.getByLabel('Box').fill(box);
  const secretKey = await opening.getByLabel('Secret key').inputValue();

  await page.evaluate(() => (location.hash = '#/'));
  await expect(sealing).toBeHidden();
  await page.clock.fastForward('05:00');
  await page.goBack();
  await expect(sealing.getByLabel('Message')).toHaveValue('a private note');
  await expect(sealing.getByLabel('Sealed text')).toHaveValue(box);
  await expect(opening.getByLabel('Secret key')).toHaveValue(secretKey);
  await opening.getByRole('button', { name: 'Open', exact: true }).click();
  await expect(opening.getByLabel('Opened text')).toHaveValue('a private note');
  const stored = await page.evaluate(() =>
    JSON.stringify([localStorage, sessionStorage, history.state, location.href]),
  );
  for (const secret of ['private', secretKey.slice(0, 20)]) expect(stored).not.toContain(secret);

  // Another file of the same name and size does not inherit the first one's box.
  await sealing.getByLabel('Or a file').setInputFiles(file('one'));
  await sealing.getByRole('button', { name: 'Seal', exact: true }).click();
  await expect(sealing.getByLabel('Sealed text')).not.toHaveValue(box);
  await sealing.getByRole('button', { name: 'Remove the file' }).click();
  await sealing.getByLabel('Or a file').setInputFiles(file('two'));
  await expect(sealing.getByText('note.txt')).toBeVisible();
  await expect(sealing.getByLabel('Sealed text')).toBeHidden();
});
