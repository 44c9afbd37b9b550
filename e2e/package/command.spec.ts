import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer, type AddressInfo } from 'node:net';
import { expect, installed, test } from './fixtures.ts';

const command = 'node_modules/.bin/ntru-playground';

test('--version and --help', async ({ project }) => {
  const { version } = JSON.parse(readFileSync(project.path(installed, 'package.json'), 'utf8'));
  expect(await project.run(command, '--version')).toBe(`${version}\n`);
  expect(await project.run(command, '--help')).toMatch(/--port[^]*--version/);
});

test('a port that is taken is named', async ({ project }) => {
  const other = createServer().listen(0, '127.0.0.1');
  await once(other, 'listening');
  const { port } = other.address() as AddressInfo;
  await expect(project.run(command, `--port=${port}`)).rejects.toMatchObject({
    code: 1,
    stderr: expect.stringContaining(`Port ${port} is already in use`),
  });
  other.close();
});

test('a bad argument gets a message, not a stack trace', async ({ project }) => {
  const cases = [
    ...['http', '65536', '-1', '80.5', ''].map((port) => [`--port=${port}`, `not "${port}"`]),
    ['--port', 'argument missing'],
    ['--host=8080', 'an address of this computer'],
    ['--prot=80', "Unknown option '--prot'"],
    ['8080', "Unexpected argument '8080'"],
  ];
  for (const [argument, message] of cases) {
    const { code, stderr } = await project.run(command, argument).catch((error) => error);
    expect(code).toBe(1);
    expect(stderr).toContain(message);
    expect(stderr).not.toContain('    at ');
  }
});
