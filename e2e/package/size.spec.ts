// The size budgets, over the scripts that a browser really fetches.
import type { Page } from '@playwright/test';
import { gzipSync } from 'node:zlib';
import { expect, installed, pageWith, test } from './fixtures.ts';

const kB = 1000;
const base64Module = /AGFzbQ[\w+/]{200,}=*/g;

/** Gzipped bytes as sent, and with each WebAssembly module counted as itself, not as base64. */
async function scriptSizes(page: Page, visit: () => Promise<void>) {
  const urls = new Set<string>();
  page.context().on('request', (request) => urls.add(request.url()));
  await visit();
  const sizes = { sent: 0, counted: 0, modules: 0 };
  for (const url of [...urls].filter((url) => url.endsWith('.js'))) {
    const script = await (await page.request.get(url)).text();
    sizes.sent += gzipSync(script).length;
    sizes.counted += gzipSync(script.replace(base64Module, '')).length;
    for (const module of script.match(base64Module) ?? []) {
      sizes.counted += gzipSync(Buffer.from(module, 'base64')).length;
      sizes.modules++;
    }
  }
  console.log(`${test.info().title}: ${sizes.counted} bytes, ${sizes.sent} as sent`);
  return sizes;
}

const lib = `./${installed}/dist/lib`;

test('the main entry point with its SIMD module fits 40 kB', async ({ page, project, serve }) => {
  project.write({ 'empty.html': pageWith('') });
  await page.goto(`${await serve(project.folder)}empty.html`);
  const sizes = await scriptSizes(page, async () => {
    const load = `import('${lib}/index.js').then(async (m) => (await m.loadKem('sntrup761')).backend)`;
    expect(await page.evaluate(load)).toBe('simd');
  });
  expect(sizes.modules).toBe(1);
  expect(sizes.counted).toBeLessThanOrEqual(40 * kB);
});

test('the element with its module fits 60 kB', async ({ page, project, serve }) => {
  const tags = `<script type="module" src="${lib}/element.js"></script><ntru-kem></ntru-kem>`;
  project.write({ 'element.html': pageWith(tags) });
  const sizes = await scriptSizes(page, async () => {
    await page.goto(`${await serve(project.folder)}element.html`);
    await expect(page.getByRole('status')).toContainText('secrets match');
  });
  expect(sizes.modules).toBe(1);
  expect(sizes.counted).toBeLessThanOrEqual(60 * kB);
});

test('the first screen, workers and modules included, fits 200 kB', async ({ page }) => {
  const sizes = await scriptSizes(page, async () => {
    await page.goto('./');
    await expect(page.getByText(/on WebAssembly SIMD$/)).toHaveCount(3);
    await page.waitForLoadState('networkidle');
  });
  expect(sizes.modules, 'the teaching module and the SIMD one').toBe(2);
  expect(sizes.counted).toBeLessThanOrEqual(200 * kB);
});
