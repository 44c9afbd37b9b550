// Deno, Bun and Jest, which the installed package is tested in. They take 300 MB, so they are no
// dependency of the project: `npm test` puts their makers' npm packages in the user's cache.
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { run } from '../run.ts';
import { cacheFolder } from './cache.ts';

const deno = `@deno/linux-${process.arch}-glibc`;
const bun = `@oven/bun-linux-${process.arch === 'arm64' ? 'aarch64' : process.arch}`;
const dependencies = { [deno]: '2.9.6', [bun]: '1.5.0', jest: '30.5.2' };

const folder = cacheFolder(Object.entries(dependencies).flat());
const finished = join(folder, 'finished');

export const runtimePaths = {
  deno: join(folder, 'node_modules', deno, 'deno'),
  bun: join(folder, 'node_modules', bun, 'bin/bun'),
  jest: join(folder, 'node_modules/jest/bin/jest.js'),
};

export const hasRuntimes = (): boolean => existsSync(finished);

/** The tests of the package run only on Linux. */
export function installRuntimes(): void {
  if (hasRuntimes() || process.platform !== 'linux') return;
  console.log(`Installing Deno, Bun and Jest (about 300 MB, once) in ${folder}`);
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, 'package.json'), JSON.stringify({ private: true, dependencies }));
  const quietly = ['--ignore-scripts', '--no-audit', '--no-fund', '--loglevel=error'];
  run('npm', ['install', '--prefix', folder, '--prefer-offline', ...quietly]);
  writeFileSync(finished, '');
}
