// What the archive holds, and what importing it does.
import { readFileSync } from 'node:fs';
import { projectRoot } from '../../scripts/run.ts';
import { expect, specifiers, test } from './fixtures.ts';
import { Project } from './install.ts';

test('publint and attw are clean', async ({ sandbox }) => {
  test.slow();
  const checkout = new Project(projectRoot, process.env);
  const archive = await sandbox.archive();
  expect(await checkout.runTool('publint', '--strict', archive)).toContain('All good');
  expect(await checkout.runTool('attw', '--no-definitely-typed', archive)).toContain('No problems');
});

test('importing every entry point compiles nothing', async ({ project }) => {
  project.write({
    'import.js': `
      const used = new Set();
      const spy = (target, name) => (used.add(name), target[name]);
      globalThis.WebAssembly = new Proxy(WebAssembly, { get: spy });
      for (const name of ${JSON.stringify(specifiers)}) await import(name);
      await new Promise((resolve) => setTimeout(resolve));
      console.log(used.size);
      await (await import('ntru-playground')).loadKem('sntrup761');
      console.log(used.has('compile'));`,
  });
  expect(await project.run('node', 'import.js')).toBe('0\ntrue\n');
});

test('an idle worker does not keep Node running', async ({ project }) => {
  const program = `import { loadKemInWorker } from 'ntru-playground/worker';
    const workerUrl = import.meta.resolve('ntru-playground/worker-script');
    for (const options of [{}, { workerUrl }]) {
      const kem = await loadKemInWorker('sntrup761', options);
      console.log((await kem.keygen()).publicKey.length);
    }`;
  expect(await project.run('node', '--input-type=module', '-e', program)).toBe('1158\n1158\n');
});

test('the declarations check strictly, without React or Node types', async ({ project }) => {
  project.write({
    'typed.ts': `${specifiers.map((name) => `import '${name}';`).join('\n')}
      ${readFileSync(new URL('typed-use.ts', import.meta.url), 'utf8')}`,
  });
  const options = ['--strict', '--noEmit', '--module', 'nodenext', '--target', 'es2022'];
  expect(await project.runTool('tsc', ...options, 'typed.ts')).toBe('');
});
