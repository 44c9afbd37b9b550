import { expect, test } from '@playwright/test';
import { watchForErrors } from './helpers.ts';

test.use({ permissions: ['clipboard-read', 'clipboard-write'] });

const group = (page, name) => page.getByRole('group', { name, exact: true });
const shownBytes = async (page, name) =>
  (await group(page, name).locator('.hex').innerText()).replaceAll(' ', '');
const failedChecks = (page) =>
  page.getByRole('list', { name: 'Checks' }).getByRole('listitem').filter({ hasText: 'Failed:' });

for (const set of ['ntruhps2048677', 'ntruhrss701', 'sntrup761', 'ntrulpr761']) {
  test(`${set}: the secrets agree on the SIMD module, until a bit is flipped`, async ({ page }) => {
    const errors = watchForErrors(page);
    await page.goto(`#/?set=${set}`);
    await expect(page.getByText('The secrets match')).toBeVisible();
    await expect(page.getByText(/[\d.]+ [µm]s on WebAssembly SIMD/)).toHaveCount(3);
    const bob = await shownBytes(page, 'Bob’s secret');
    expect(bob).toMatch(/^[\da-f]{64}$/);
    expect(await shownBytes(page, 'Alice’s secret')).toBe(bob);
    await expect(failedChecks(page)).toHaveCount(0);

    await page.getByRole('img', { name: /bits of the ciphertext/ }).click();
    await expect(page.getByText('This is implicit rejection')).toBeVisible();
    await expect(failedChecks(page).first()).toBeVisible();
    expect(await shownBytes(page, 'Alice’s secret')).not.toBe(bob);
    expect(await shownBytes(page, 'Bob’s secret')).toBe(bob);

    await page.goBack();
    await expect(page.getByText('The secrets match')).toBeVisible();
    expect(errors).toEqual([]);
  });
}

test('names the one check that failed', async ({ page }) => {
  await page.goto(`#/?set=ntruhps2048509&flip=${8 * 699 - 1}`);
  await expect(failedChecks(page)).toHaveText(['Failed: An unused bit is not 0']);
  await page.goto('#/?set=sntrup4591761&flip=0');
  await expect(failedChecks(page)).toHaveText(['Failed: The confirmation hash does not match']);
  await expect(page.getByText('Alice refuses the ciphertext')).toBeVisible();
});

test('a coefficient can be read with the keyboard, zoomed in or not', async ({ page }) => {
  await page.goto('#/');
  await page.getByRole('button', { name: 'Copy h', exact: true }).click();
  const h = JSON.parse(await page.evaluate(() => navigator.clipboard.readText()));
  expect(h).toHaveLength(761);
  const bars = page.getByRole('slider', { name: 'Coefficients of h' });
  for (const key of ['End', '+', '+', 'ArrowLeft', 'Shift+ArrowLeft']) await bars.press(key);
  await expect(bars).toHaveAttribute(
    'aria-valuetext',
    `coefficient 749 is ${String(h[749]).replace('-', '−')}`,
  );
  await bars.blur();
  await expect(group(page, 'h')).toContainText('Coefficients 570 to 760 of 761');
});

test('pasted keys from liboqs work, and stay out of the address', async ({ page }) => {
  const { createSntrup761 } = await import('@oqs/liboqs-js');
  const peer = await createSntrup761();
  const { publicKey, secretKey } = peer.generateKeyPair();
  const sent = peer.encapsulate(publicKey);
  const hex = (bytes) => Buffer.from(bytes).toString('hex');
  await page.goto('#/?set=ntruhrss701');
  const address = page.url();

  const key = page.getByRole('textbox', { name: 'Public key' });
  await key.fill(hex(secretKey));
  await expect(page.getByRole('alert')).toContainText('like a secret key of sntrup761');
  await key.fill(hex(publicKey).toUpperCase().replace(/../g, '$& ').replace(/.{48}/g, '$&\n'));
  await page.getByRole('button', { name: 'Encapsulate' }).click();
  await page.getByRole('button', { name: 'Copy Ciphertext to send' }).click();
  const ciphertext = Buffer.from(await page.evaluate(() => navigator.clipboard.readText()), 'hex');
  expect(await shownBytes(page, 'Secret to keep')).toBe(
    hex(peer.decapsulate(new Uint8Array(ciphertext), secretKey)),
  );

  await page
    .getByRole('textbox', { name: 'Secret key' })
    .fill(Buffer.from(secretKey).toString('base64'));
  await page.getByRole('textbox', { name: 'Ciphertext' }).fill(hex(sent.ciphertext));
  await page.getByRole('button', { name: 'Decapsulate' }).click();
  expect(await shownBytes(page, 'Secret received')).toBe(hex(sent.sharedSecret));

  await page.getByRole('textbox', { name: 'Ciphertext' }).fill(hex(sent.ciphertext.toReversed()));
  await expect(group(page, 'Secret received')).toHaveCount(0);
  await page.getByRole('button', { name: 'Decapsulate' }).click();
  await expect(page.getByText('was not made for this key')).toBeVisible();
  expect(page.url()).toBe(address);
});
