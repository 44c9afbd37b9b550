// Serves the production build, with a script before each page and worker that reports its errors.
// WebKit's driver passes on no console messages, so the page itself must tell.
import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';
import { filesOf } from '../../cli/files.ts';

const BASE = '/course/ntru/';
const folder = new URL('../../dist/site/', import.meta.url);

/** Runs first, in a page or a worker. Each report has arrived before the next line runs. */
function watch() {
  // Leaving a page aborts its requests, which is no fault.
  let leaving = false;
  addEventListener('beforeunload', () => (leaving = true));
  function report(...parts) {
    if (leaving) return;
    const request = new XMLHttpRequest();
    request.open('POST', '/errors', false);
    request.send(parts.join(' '));
  }
  console.error = report;
  addEventListener('error', ({ message }) => report(message));
  addEventListener('unhandledrejection', ({ reason }) => report(reason));
  // This also hears from a worker that came from a blob, or whose script did not parse.
  globalThis.Worker &&= class extends Worker {
    constructor(url, options) {
      super(url, options);
      this.addEventListener('error', ({ message }) => report(message ?? `${url} did not start`));
    }
  };
}

export interface WatchedSite {
  url: string;
  /** What pages and workers have reported, and the files that they asked for in vain. */
  errors: string[];
  /** Parts of the errors that a test has caused on purpose. */
  expected: string[];
  /** Pages and workers' scripts to serve beside the build, by name. */
  extraFiles: Map<string, string>;
  close(): void;
}

export async function serveWatchedSite(): Promise<WatchedSite> {
  const errors: string[] = [];
  const extraFiles = new Map<string, string>();
  const serveFile = filesOf(fileURLToPath(folder));

  const server = createServer(async (request, response) => {
    if (request.url === '/errors') return response.end(void errors.push(await text(request)));
    if (request.url === '/favicon.ico') return response.end();
    const name = request.url.slice(BASE.length).split('?')[0] || 'index.html';
    const source =
      extraFiles.get(name) ?? (await readFile(new URL(name, folder), 'utf8').catch(() => null));
    if (source === null) {
      errors.push(`${name} is missing`);
      response.writeHead(404).end();
    } else if (name.endsWith('.html')) {
      response.setHeader('Content-Type', 'text/html; charset=utf-8');
      response.end(source.replace('<head>', () => `<head><script>(${watch})()</script>`));
    } else if (request.headers['sec-fetch-dest'] === 'worker') {
      response.setHeader('Content-Type', 'text/javascript; charset=utf-8');
      // The same file may later be imported as a plain module.
      response.setHeader('Cache-Control', 'no-store');
      response.end(`globalThis.watched ??= [(${watch})()];${source}`);
    } else {
      serveFile(Object.assign(request, { url: `/${name}` }), response);
    }
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const url = `http://127.0.0.1:${server.address().port}${BASE}`;
  return {
    url,
    errors,
    expected: [],
    extraFiles,
    close: () => server.close().closeAllConnections(),
  };
}
