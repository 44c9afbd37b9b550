// The size budgets, over the scripts that a browser really fetches.
import type { Page } from '@playwright/test';
import { readdirSync, readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { expect, installed, pageWith, test } from './fixtures.ts';

const kB = 1000;
/** Text that only the ASN.1 library holds. */
const ASN1 = 'OBJECT IDENTIFIER';

/** The gzipped bytes of every script that `visit` fetches, and how many of them carry a module. */
async function scriptSizes(page: Page, visit: () => Promise<void>) {
  const urls = new Set<string>();
  page.context().on('request', (request) => urls.add(request.url()));
  await visit();
  const sizes = { gzipped: 0, modules: 0 };
  for (const url of [...urls].filter((url) => url.endsWith('.js'))) {
    const script = await (await page.request.get(url)).text();
    expect(script.includes(ASN1), `ASN.1 in ${url}`).toBe(false);
    sizes.gzipped += gzipSync(script).length;
    if (script.includes('0061736d01000000')) sizes.modules++;
  }
  console.log(`${test.info().title}: ${sizes.gzipped} bytes`);
  return sizes;
}

const lib = `./${installed}/dist/lib`;

for (const [entry, set, budget] of [
  ['index', 'sntrup761', 40],
  ['ntru', 'ntruhrss701', 24],
  ['sntrup', 'sntrup761', 24],
  ['ntrulpr', 'ntrulpr761', 24],
] as const) {
  test(`${entry}.js with its SIMD module fits ${budget} kB`, async ({ page, project, serve }) => {
    project.write({ 'empty.html': pageWith('') });
    await page.goto(`${await serve(project.folder)}empty.html`);
    const sizes = await scriptSizes(page, async () => {
      const load = `import('${lib}/${entry}.js').then(async (m) => (await m.loadKem('${set}')).backend)`;
      expect(await page.evaluate(load)).toBe('simd');
    });
    expect(sizes.modules).toBe(1);
    expect(sizes.gzipped).toBeLessThanOrEqual(budget * kB);
  });
}

test('only pem.js carries the ASN.1 library', ({ project }) => {
  const carriers = readdirSync(project.path(lib), { recursive: true, encoding: 'utf8' }).filter(
    (name) => name.endsWith('.js') && readFileSync(project.path(lib, name), 'utf8').includes(ASN1),
  );
  expect(carriers).toEqual(['pem.js']);
});

test('the element with its module fits 60 kB', async ({ page, project, serve }) => {
  const tags = `<script type="module" src="${lib}/element.js"></script><ntru-kem></ntru-kem>`;
  project.write({ 'element.html': pageWith(tags) });
  const sizes = await scriptSizes(page, async () => {
    await page.goto(`${await serve(project.folder)}element.html`);
    await expect(page.getByRole('status')).toContainText('secrets match');
  });
  expect(sizes.modules).toBe(1);
  expect(sizes.gzipped).toBeLessThanOrEqual(60 * kB);
});

test('the first screen, workers and modules included, fits 200 kB', async ({ page }) => {
  const sizes = await scriptSizes(page, async () => {
    await page.goto('./');
    await expect(page.getByText(/on WebAssembly SIMD$/)).toHaveCount(3);
    await page.waitForLoadState('networkidle');
  });
  expect(sizes.modules, 'the traced schemes and the SIMD module').toBe(2);
  expect(sizes.gzipped).toBeLessThanOrEqual(200 * kB);
});
