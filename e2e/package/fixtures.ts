import { test as base } from '@playwright/test';
import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { filesOf } from '../../cli/files.ts';
import { entryPoints } from '../../scripts/library-aliases.ts';
import { Sandbox, type Project } from './install.ts';

/** Serves a folder under a sub-path, on an origin of its own, and returns its address. */
export type Serve = (folder: string, headers?: Record<string, string>) => Promise<string>;

const subPath = '/some/where/';

export const test = base.extend<{ serve: Serve }, { sandbox: Sandbox; project: Project }>({
  sandbox: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads the pattern.
    async ({}, use) => {
      const sandbox = new Sandbox();
      await use(sandbox);
      sandbox.remove();
    },
    { scope: 'worker' },
  ],
  project: [
    async ({ sandbox }, use) => use(await sandbox.install('npm pack')),
    { scope: 'worker' },
  ],

  // eslint-disable-next-line no-empty-pattern -- Playwright reads the pattern.
  async serve({}, use) {
    const servers: Server[] = [];
    await use(async (folder, headers = {}) => {
      const files = filesOf(folder, headers);
      const server = createServer((request, response) => {
        if (!request.url!.startsWith(subPath)) return response.writeHead(404).end();
        request.url = request.url!.slice(subPath.length - 1);
        files(request, response);
      });
      servers.push(server);
      await once(server.listen(0, '127.0.0.1'), 'listening');
      return `http://127.0.0.1:${(server.address() as AddressInfo).port}${subPath}`;
    });
    for (const server of servers) server.close().closeAllConnections();
  },
});

export { expect } from '@playwright/test';

export const specifiers = Object.keys(entryPoints).map((name) =>
  name === 'index' ? 'ntru-playground' : `ntru-playground/${name}`,
);

export const installed = 'node_modules/ntru-playground';
export const anyOrigin = { 'Access-Control-Allow-Origin': '*' };

export const pageWith = (body: string): string =>
  `<!doctype html><html lang="en"><meta charset="utf-8"><title>Test</title>${body}</html>`;

/** Points a module's imports at the library's own files, for a page with no bundler. */
export const withoutBundler = (code: string, library: string): string =>
  code.replace(/'ntru-playground(?:\/(\w+))?'/g, (_, entry = 'index') => `'${library}${entry}.js'`);
