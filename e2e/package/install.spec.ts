// The package, installed both ways with no compiler on the path.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { anyOrigin, expect, installed, pageWith, test, withoutBundler } from './fixtures.ts';
import type { Project } from './install.ts';

const roundTrip = readFileSync(new URL('round-trip.js', import.meta.url), 'utf8');
const success = 'simd simd true hello true';

const app = {
  'src/round-trip.js': roundTrip,
  'src/index.js': `import { roundTrip } from './round-trip.js';
    roundTrip().catch(String).then((text) => (document.querySelector('output').value = text));`,
};
const appPage = (script: string) => pageWith(`<output></output><ntru-kem></ntru-kem>${script}`);

/** Each builds src/index.js into dist/, with no configuration file. */
const bundlers: Record<string, (project: Project) => Promise<void>> = {
  async Vite(project) {
    project.write({ 'index.html': appPage('<script type="module" src="src/index.js"></script>') });
    await project.runTool('vite', 'build', '--base=./');
  },
  async webpack(project) {
    await project.runTool('webpack', '--mode=production');
    project.write({ 'dist/index.html': appPage('<script src="main.js"></script>') });
  },
  async esbuild(project) {
    await project.runTool('esbuild', 'src/index.js', '--bundle', '--minify', '--outdir=dist');
    project.write({ 'dist/index.html': appPage('<script src="index.js"></script>') });
  },
};

for (const source of ['npm pack', 'a git URL'] as const) {
  test.describe(`installed from ${source}`, () => {
    let project: Project;
    test.beforeAll(async ({ sandbox }) => {
      test.setTimeout(900_000);
      project = await sandbox.install(source);
    });

    test('it brings no other package, and had no compiler', async () => {
      const packages = readdirSync(project.path('node_modules'));
      expect(packages.filter((name) => !name.startsWith('.'))).toEqual(['ntru-playground']);
      for (const compiler of ['cc', 'gcc', 'clang', 'emcc', 'cargo']) {
        await expect(project.run(compiler, '--version')).rejects.toThrow('ENOENT');
      }
    });

    test('a round trip in Node', async () => {
      project.write({ 'main.js': `${roundTrip}\nconsole.log(await roundTrip());` });
      expect(await project.run('node', 'main.js')).toBe(`${success}\n`);
    });

    test('the command serves the playground', async ({ page }) => {
      const path = project.path('node_modules/.bin/ntru-playground');
      const command = spawn(path, ['--port', '0'], { env: project.env });
      try {
        const [greeting] = await once(command.stdout, 'data');
        await page.goto(`${/http:\S+/.exec(greeting)![0]}#/embed`);
        await expect(page.locator('ntru-kem').getByRole('status')).toContainText('secrets match');
      } finally {
        command.kill();
      }
    });

    for (const [name, build] of Object.entries(bundlers)) {
      test(`a round trip from a production build by ${name}`, async ({ page, serve }) => {
        const consumer = project.subproject(name);
        consumer.write(app);
        await build(consumer);
        await page.goto(await serve(consumer.path('dist')));
        await expect(page.locator('output')).toHaveText(success);
        await expect(page.locator('ntru-kem').getByRole('status')).toContainText('secrets match');
      });
    }

    test('a round trip from a plain page on another origin', async ({ page, serve }) => {
      const library = await serve(project.path(installed, 'dist/lib'), anyOrigin);
      const consumer = project.subproject('plain');
      consumer.write({
        ...app,
        'src/round-trip.js': withoutBundler(roundTrip, library),
        'index.html': appPage('<script type="module" src="src/index.js"></script>'),
      });
      await page.goto(await serve(consumer.folder));
      await expect(page.locator('output')).toHaveText(success);
    });
  });
}
