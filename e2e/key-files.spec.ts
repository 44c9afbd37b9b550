// Keys as other programs print and save them, in the fields that take them.
import { expect, test } from '@playwright/test';
import { readFileSync } from 'node:fs';

const { exchanges } = JSON.parse(readFileSync('wasm/src/pem/samples.json', 'utf8'));
const sample = exchanges.find(({ set }) => set === 'sntrup653');

test('Bouncy Castle’s files and printed bytes work on both views', async ({ page }) => {
  const box = (name) => page.getByRole('textbox', { name });
  const field = (name) => page.locator('.paste-field').filter({ has: box(name) });
  const press = (name) => page.getByRole('button', { name }).click();
  async function choose(name, buffer) {
    const chooser = page.waitForEvent('filechooser');
    await field(name).getByRole('button', { name: 'Choose a file' }).click();
    await (await chooser).setFiles({ name: 'alice.pem', mimeType: '', buffer });
  }
  async function saved(name) {
    const download = page.waitForEvent('download');
    await field(name).getByRole('button', { name: 'Save as PEM' }).click();
    return readFileSync(await (await download).path(), 'utf8');
  }
  await page.goto('#/');

  await box('Secret key').fill('half typed');
  await choose('Secret key', Buffer.from(''));
  await expect(field('Secret key')).toContainText('alice.pem was not read.It is empty.');
  await choose('Secret key', Buffer.from(sample.secretKey));
  await press('Undo');
  await expect(box('Secret key')).toHaveValue('half typed');
  await choose('Secret key', Buffer.from(`\ufeff${sample.secretKey}`, 'utf16le'));
  await expect(box('Secret key')).toHaveAccessibleDescription(/Read as PEM.*sntrup653/);
  expect(await saved('Secret key')).toBe(sample.secretKey);

  const ciphertext = [...Buffer.from(sample.ciphertext, 'base64')];
  await box('Ciphertext').fill(`[${Int8Array.from(ciphertext).join(', ')}`);
  await expect(box('Ciphertext')).toHaveAccessibleDescription(/cut short/);
  const dataTransfer = await page.evaluateHandle((bytes) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([Uint8Array.from(bytes)], 'ciphertext.bin'));
    return transfer;
  }, ciphertext);
  await box('Ciphertext').dispatchEvent('drop', { dataTransfer });
  await press('Decapsulate');
  const received = page.getByRole('group', { name: 'Secret received' });
  await expect(received).toContainText(sample.sharedSecret.match(/../g).join(' '));
  await expect(page.getByText('withNoKdf()')).toBeVisible();
  await expect(field('Ciphertext')).toContainText('a binary file, shown here as hex');

  // The secret key alone is enough to send a secret.
  await press('Encapsulate');
  await expect(page.getByRole('group', { name: 'Ciphertext to send' })).toContainText('897 bytes');
  await press('Show that public key');
  expect(await saved('Public key')).toBe(sample.publicKey);

  await box('Public key').fill(`000004a6${'a7'.repeat(1190)}`);
  await expect(box('Public key')).toHaveAccessibleDescription(/OpenSSH’s hybrid/);
  await press('Use the sntrup761 part');
  await expect(box('Public key')).toHaveValue('a7'.repeat(1158));

  await page.evaluate(() => (location.hash = '#/embed'));
  await expect(box('Message')).toBeVisible();
  await box('Public key').fill(sample.secretKey);
  await press('Use its public key');
  await page.getByRole('button', { name: 'Seal', exact: true }).click();
  const sealed = Buffer.from(await box('Sealed text').inputValue(), 'base64');
  await choose('Secret key', Buffer.from(sample.secretKey.replace(/-.*-/g, ''), 'base64'));
  await expect(box('Secret key')).toHaveAccessibleDescription(/Read as DER.*sntrup653/);
  await box('Box').fill(`[${sealed.join(' ')}]`);
  await page.getByRole('button', { name: 'Open', exact: true }).click();
  await expect(box('Opened text')).toHaveValue(await box('Message').inputValue());
  await expect(page.getByText('The box was read as a list of decimal bytes')).toBeVisible();
});
