// The rivals that the benchmarks page times: when they are fetched, and what a failure costs.
import { expect, test } from '@playwright/test';

const TIME = /\d (µs|ms|s)/;

/** Runs in each worker. Key generation fails as in WebKit whenever `fails` holds of the count `made`. */
const failingX25519 = (fails) => `{
  const generateKey = crypto.subtle.generateKey.bind(crypto.subtle);
  let made = 0;
  crypto.subtle.generateKey = (...args) => (++made, !(${fails})) ? generateKey(...args)
    : Promise.reject(new DOMException('The operation failed.', 'OperationError'));
}`;

test('a rival that fails costs its own bars, says why, and is tried again', async ({
  page,
  context,
  baseURL,
}) => {
  const fetched = [];
  let broken = true;
  await context.route(/\/ml-kem-\d+\./, (route) => {
    fetched.push(route.request().url());
    return broken ? route.abort() : route.continue();
  });
  await context.route(/\/worker-[^/]+\.js$/, async (route) => {
    const response = await route.fetch();
    // An occasional failure must cost nothing.
    const fault = failingX25519(broken ? 'made >= 25' : 'made % 25 === 0');
    await route.fulfill({ response, body: `${fault}${await response.text()}` });
  });

  await page.goto('#/benchmarks');
  const warning = page.getByText(/has no figures, because/);
  await expect(warning).toContainText(
    /X25519 in Web Crypto has no figures, because its \w+ failed \(The operation failed\)/,
    { timeout: 60_000 },
  );
  await expect(warning).toContainText(/ML-KEM-768 in @oqs\/liboqs-js .* could not be started/);

  const chart = page.locator('figure').filter({ hasText: 'in context' }).first();
  await chart.getByRole('button', { name: 'Show as a table' }).click();
  const timed = (name) => chart.locator('tbody tr', { hasText: name }).filter({ hasText: TIME });
  await expect(timed('SIMD')).toHaveCount(3);
  await expect(timed(/ML-KEM-768.*JavaScript/)).toHaveCount(3);
  await expect(timed(/X25519|liboqs/)).toHaveCount(0);

  broken = false;
  await page.getByRole('button', { name: 'Measure again' }).first().click();
  await expect(warning).toHaveCount(0, { timeout: 60_000 });
  await expect(timed(/ML-KEM-768.*WebAssembly/)).toHaveCount(3);
  await expect(timed('X25519')).toHaveCount(3);

  // Only the size that this screen shows, and from our own site.
  expect(fetched).toHaveLength(2);
  for (const url of fetched) expect(url).toContain(`${baseURL}assets/ml-kem-768`);
});
