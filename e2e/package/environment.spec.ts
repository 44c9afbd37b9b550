// Strict content security policies, and browsers without SIMD.
import type { Page } from '@playwright/test';
import { expect, installed, pageWith, test, type Serve } from './fixtures.ts';
import type { Project } from './install.ts';

const policy = (sources: string) => ({
  'Content-Security-Policy': `script-src ${sources}; style-src 'self'`,
});
const strict = policy("'self' 'wasm-unsafe-eval'");
const tooStrict = policy("'self'");
const lib = `./${installed}/dist/lib`;

/** Runs `body` as a page's own script, which the policy binds, and gives its result or error. */
async function outcome(
  { page, project, serve }: { page: Page; project: Project; serve: Serve },
  headers: Record<string, string>,
  body: string,
) {
  project.write({
    'policy.html': pageWith('<output></output><script type="module" src="policy.js"></script>'),
    'policy.js': `import { loadKem } from '${lib}/index.js';
      import { loadKemInWorker } from '${lib}/worker.js';
      const workerUrl = '${lib}/worker-script.js';
      async function exchange(kem, options) {
        const { publicKey, secretKey } = await kem.keygen(options);
        const { ciphertext, sharedSecret } = await kem.encapsulate(publicKey, options);
        const agreed = String(await kem.decapsulate(ciphertext, secretKey)) === String(sharedSecret);
        return [kem.backend, agreed, publicKey, secretKey, ciphertext, sharedSecret].join(' ');
      }
      document.querySelector('output').value = await (async () => { ${body} })().catch(String);`,
  });
  await page.goto(`${await serve(project.folder, headers)}policy.html`);
  await expect(page.locator('output')).not.toBeEmpty();
  return (await page.locator('output').textContent())!;
}

const loaders = {
  'the main entry point': `loadKem('sntrup761')`,
  'a worker given workerUrl': `loadKemInWorker('sntrup761', { workerUrl })`,
};

for (const [name, load] of Object.entries(loaders)) {
  test(`${name} needs only 'wasm-unsafe-eval', and says so`, async ({ page, project, serve }) => {
    const body = `return exchange(await ${load});`;
    expect(await outcome({ page, project, serve }, strict, body)).toMatch(/^simd true/);
    expect(await outcome({ page, project, serve }, tooStrict, body)).toMatch(
      /^Error: [^:]*'wasm-unsafe-eval'/,
    );
  });
}

test('a blob worker that the policy forbids points to workerUrl', async ({
  page,
  project,
  serve,
}) => {
  const body = `await loadKemInWorker('sntrup761');`;
  expect(await outcome({ page, project, serve }, strict, body)).toContain('workerUrl');
});

test('a workerUrl that is missing or foreign is named', async ({ page, project, serve }) => {
  const foreign = `${await serve(project.folder)}${lib}/worker-script.js`;
  for (const url of ['missing.js', foreign]) {
    const body = `await loadKemInWorker('sntrup761', { workerUrl: '${url}' });`;
    expect(await outcome({ page, project, serve }, {}, body)).toContain(`from ${url}`);
  }
});

test("the playground needs only 'wasm-unsafe-eval', and says so", async ({
  page,
  project,
  serve,
}) => {
  const site = project.path(installed, 'dist/site');
  const violations: string[] = [];
  page.on('console', (line) => /Security Policy/.test(line.text()) && violations.push(line.text()));
  const allowed = await serve(site, {
    'Content-Security-Policy': "script-src 'self' 'wasm-unsafe-eval'",
  });
  await page.goto(allowed);
  await expect(page.getByRole('main')).toContainText('SIMD');
  await page.goto(`${allowed}#/embed`);
  await expect(page.locator('ntru-kem').getByRole('status')).toContainText('secrets match');
  expect(violations).toEqual([]);

  await page.goto(await serve(site, { 'Content-Security-Policy': "script-src 'self'" }));
  await expect(page.getByRole('alert').first()).toContainText("'wasm-unsafe-eval'");
});

test('without SIMD the scalar module gives the same bytes', async ({ page, project, serve }) => {
  const seeded = `let state = 1;
    const next = () => (state = (Math.imul(state, 1664525) + 1013904223) >>> 0) >>> 24;
    const random = (length) => Uint8Array.from({ length }, next);
    return exchange(await loadKem('sntrup761'), { random });`;
  const withSimd = await outcome({ page, project, serve }, {}, seeded);
  expect(withSimd).toMatch(/^simd true/);

  await page.addInitScript(() => (WebAssembly.validate = () => false));
  const fetched: string[] = [];
  page.on('request', (request) => fetched.push(request.url()));
  const without = await outcome({ page, project, serve }, {}, seeded);
  expect(without).toBe(withSimd.replace('simd', 'scalar'));
  const inWorker = `return exchange(await loadKemInWorker('sntrup761'));`;
  expect(await outcome({ page, project, serve }, {}, inWorker)).toMatch(/^scalar true/);
  expect(fetched.filter((url) => url.includes('simd'))).toEqual([]);
});
