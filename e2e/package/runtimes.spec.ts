// The installed package beyond pages and Node's import: the table of docs/embedding.md.
import { chromium } from '@playwright/test';
import { cpSync, readFileSync } from 'node:fs';
import { hasRuntimes, runtimePaths } from '../../scripts/toolchain/runtimes.ts';
import { findFullChromium } from '../../scripts/toolchain/system.ts';
import { expect, installed, pageWith, specifiers, test, withoutBundler } from './fixtures.ts';
import { Project } from './install.ts';

const read = (name: string) => readFileSync(new URL(name, import.meta.url), 'utf8');
const checkKem = read('kem-check.js').replace('export ', '');
const roundTrip = read('round-trip.js');

const secrets = ['20,157,240,75', '0,208,28,2', '40,98,210,40'];
const answers = [
  ...['simd', 'scalar'].flatMap((backend) => secrets.map((secret) => `${backend} ${secret}`)),
  'opened 1,1,1; refused true',
].join('; ');

test.describe('other runtimes', () => {
  test.skip(!hasRuntimes(), 'Deno, Bun and Jest are missing (npm test installs them)');

  // No worker is closed, so the program ends only if an idle one lets it.
  const program = `${roundTrip}${checkKem}
    import * as sealing from 'ntru-playground/seal';
    ${specifiers.map((name) => `import '${name}';`).join('\n')}
    for (const load of [loadKem, loadKemInWorker]) {
      console.log(await checkKem({ loadKem: load, DecapsulationError }, sealing));
    }
    console.log(await roundTrip());`;
  const commands = { deno: ['run', '--no-prompt', '--no-lock'], bun: ['--no-install'] };

  for (const [name, args] of Object.entries(commands)) {
    test(`${name} runs the KEMs, the worker, seal and the hybrid`, async ({ project }) => {
      project.write({ 'runtime.js': program });
      const offline = { DENO_NO_UPDATE_CHECK: '1', DO_NOT_TRACK: '1' };
      const env = { ...project.env, ...offline, XDG_CACHE_HOME: project.path('cache') };
      expect(
        await new Project(project.folder, env).run(runtimePaths[name], ...args, 'runtime.js'),
      ).toBe(`${answers}\n${answers}\nsimd simd true hello true\n`);
    });
  }

  test('Jest needs no configuration', async ({ project }) => {
    const consumer = project.subproject('jest');
    consumer.write({
      'package.json': '{}',
      'kem.test.js': `${checkKem}
        const main = require('ntru-playground');
        const sealing = require('ntru-playground/seal');
        const { loadKemInWorker } = require('ntru-playground/worker');
        test.each([main.loadKem, loadKemInWorker])('the KEMs', async (loadKem) => {
          expect(await checkKem({ ...main, loadKem }, sealing)).toBe('${answers}');
        });
        test('the other entry points', async () => {
          for (const name of ${JSON.stringify(specifiers)}) require(name);
          const hybrid = await require('ntru-playground/hybrid').loadSntrup761X25519();
          const { publicKey, secretKey } = await hybrid.keygen();
          const { ciphertext, sharedSecret } = await hybrid.encapsulate(publicKey);
          expect(await hybrid.decapsulate(ciphertext, secretKey)).toEqual(sharedSecret);
          const teaching = await require('ntru-playground/teach').loadTeaching();
          const ring = { ring: 'cyclic', n: 7, q: 2 };
          expect(teaching.multiply({ ...ring, a: [0, 1], b: [1, 1] }).product).toEqual([0, 1, 1, 0, 0, 0, 0]);
          const lab = await require('ntru-playground/lab').loadLab();
          expect(lab.factorDegrees(ring)).toEqual([1, 3, 3]);
        });`,
    });
    const report = await consumer.run(
      'node',
      runtimePaths.jest,
      '--json',
      '--cacheDirectory=cache',
    );
    expect(JSON.parse(report)).toMatchObject({ success: true, numPassedTests: 3 });
  });
});

test('require() shares the ES modules where it can load them', async ({ project }) => {
  project.write({
    'required.cjs': `${checkKem}
      const main = require('ntru-playground');
      checkKem(main, require('ntru-playground/seal')).then(async (text) => {
        const shared = main.loadKem === (await import('ntru-playground')).loadKem;
        console.log(text, shared === Boolean(process.features.require_module));
      });`,
  });
  expect(await project.run('node', 'required.cjs')).toBe(`${answers} true\n`);
});

/** Leaves in `outcome` what the static entry point computes, and how the main one fails. */
const background = `import * as statically from 'ntru-playground/static';
  import * as sealing from 'ntru-playground/seal';
  import { loadKem } from 'ntru-playground';
  ${checkKem}
  async function checkHybrid() {
    const hybrid = await statically.loadSntrup761X25519();
    const { publicKey, secretKey } = await hybrid.keygen();
    const { ciphertext, sharedSecret } = await hybrid.encapsulate(publicKey);
    return String(await hybrid.decapsulate(ciphertext, secretKey)) === String(sharedSecret);
  }
  const results = [checkKem(statically, sealing), checkHybrid(), loadKem('sntrup761')];
  globalThis.outcome = Promise.all(results.map((result) => result.catch(String)));
  addEventListener('message', async ({ source }) => source.postMessage(await outcome));`;
const outcome = [answers, true, expect.stringMatching(/^Error: .* use ntru-playground\/static$/)];
const unbundled = (library: string) => withoutBundler(background, library);

test('a service worker runs the static entry point', async ({ page, project, serve }) => {
  const withoutMain = background.replace(/import { loadKem }.*|, loadKem\('sntrup761'\)/g, '');
  project.write({
    'blank.html': pageWith(''),
    'module-sw.js': unbundled(`./${installed}/dist/lib/`),
    'source-sw.js': withoutMain,
  });
  // Splitting would leave any import() of the entry point's in the output.
  const options = ['--bundle', '--splitting', '--format=esm', '--outdir=sw'];
  await project.runTool('esbuild', 'source-sw.js', '--minify', ...options);
  expect(readFileSync(project.path('sw/source-sw.js'), 'utf8')).not.toContain('import(');

  await page.goto(`${await serve(project.folder)}blank.html`);
  const ask = (script: string, type: WorkerType) =>
    page.evaluate(
      async ([script, type]) => {
        const { installing } = await navigator.serviceWorker.register(script, { type });
        installing.postMessage('');
        return new Promise(
          (resolve) => (navigator.serviceWorker.onmessage = (m) => resolve(m.data)),
        );
      },
      [script, type],
    );
  expect(await ask('module-sw.js', 'module')).toEqual(outcome);
  expect(await ask('sw/source-sw.js', 'classic')).toEqual([answers, true]);
});

test("an extension's background runs the static entry point", async ({ project }) => {
  const executablePath = findFullChromium();
  test.skip(!executablePath, 'a Chromium that loads extensions is missing');
  const folder = project.path('extension');
  project.write({
    'extension/background.js': unbundled('./lib/'),
    'extension/manifest.json': JSON.stringify({
      manifest_version: 3,
      name: 'Test',
      version: '1',
      background: { service_worker: 'background.js', type: 'module' },
      content_security_policy: { extension_pages: "script-src 'self' 'wasm-unsafe-eval'" },
    }),
  });
  cpSync(project.path(installed, 'dist/lib'), `${folder}/lib`, { recursive: true });
  const context = await chromium.launchPersistentContext(project.path('profile'), {
    executablePath,
    args: [`--disable-extensions-except=${folder}`, `--load-extension=${folder}`],
  });
  try {
    const worker = context.serviceWorkers()[0] ?? (await context.waitForEvent('serviceworker'));
    await expect.poll(() => worker.evaluate('globalThis.outcome')).toEqual(outcome);
  } finally {
    await context.close();
  }
});
