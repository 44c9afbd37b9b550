import { once } from 'node:events';
import fs from 'node:fs';
import { get } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { afterAll, beforeAll, expect, onTestFinished, test, vi } from 'vitest';
import { serve } from './serve.ts';

const parent = fs.mkdtempSync(join(tmpdir(), 'ntru-serve-'));
// Version managers install packages under a folder whose name starts with a dot.
const site = join(parent, '.site');
const write = (name, content) => fs.writeFileSync(join(site, name), content);
const letters = 'abcdefghijklmnopqrstuvwxyz';

let server;
beforeAll(async () => {
  fs.mkdirSync(site);
  write('index.html', 'the playground');
  write('letters.js', letters);
  write('../private.txt', 'not for visitors');
  server = await serve(site, 0);
});
afterAll(() => {
  server.close();
  fs.rmSync(parent, { recursive: true });
});

/** Unlike fetch, this sends the path as it is written. */
async function open(path, headers = {}) {
  const [response] = await once(
    get({ host: '127.0.0.1', port: server.port, path, headers }),
    'response',
  );
  return response;
}

async function ask(path, headers) {
  const response = await open(path, headers);
  return { status: response.statusCode, body: await text(response), ...response.headers };
}

test('serves the page and its scripts, to any origin, and revalidates them', async () => {
  expect(await ask('/')).toMatchObject({ status: 200, body: 'the playground' });
  const script = await ask('/letters.js?v=1');
  expect(script).toMatchObject({
    body: letters,
    'content-type': expect.stringContaining('text/javascript'),
    'cache-control': 'no-cache',
    'access-control-allow-origin': '*',
  });
  expect((await ask('/letters.js', { 'if-none-match': script.etag })).status).toBe(304);
});

test.each([
  ['bytes=0-0', 206, 'a', 'bytes 0-0/26'],
  ['bytes=2-4', 206, 'cde', 'bytes 2-4/26'],
  ['bytes=23-', 206, 'xyz', 'bytes 23-25/26'],
  ['bytes=-2', 206, 'yz', 'bytes 24-25/26'],
  ['bytes=24-999', 206, 'yz', 'bytes 24-25/26'],
  ['bytes=-999', 200, letters, undefined],
  ['bytes=0-1,5-6', 200, letters, undefined],
  ['bytes=a-b', 200, letters, undefined],
  ['lines=1-2', 200, letters, undefined],
  ['bytes=10-5', 416, expect.not.stringContaining('fgh'), 'bytes */26'],
  ['bytes=26-', 416, expect.any(String), 'bytes */26'],
  ['bytes=-0', 416, expect.any(String), 'bytes */26'],
])('Range: %s gives status %i', async (range, status, body, contentRange) => {
  const answer = await ask('/letters.js', { range });
  expect(answer).toMatchObject({ status, body });
  expect(answer['content-range']).toBe(contentRange);
});

test('a file that is changed or removed after the start is served as it now is', async () => {
  write('passing.txt', 'short');
  expect((await ask('/passing.txt')).body).toBe('short');
  write('passing.txt', 'now much longer');
  expect((await ask('/passing.txt')).body).toBe('now much longer');
  fs.rmSync(join(site, 'passing.txt'));
  expect((await ask('/passing.txt')).status).toBe(404);
  expect((await ask('/')).status).toBe(200);
});

test('300 dropped downloads leave no file open', async () => {
  // Larger than the sockets' buffers, so that no download can finish unread.
  write('large.bin', '');
  fs.truncateSync(join(site, 'large.bin'), 2 ** 26);
  const opened = vi.spyOn(fs, 'createReadStream');
  onTestFinished(() => opened.mockRestore());
  for (let i = 0; i < 300; i++) (await open('/large.bin')).destroy();
  const files = opened.mock.results.map(({ value }) => value);
  expect(files).toHaveLength(300);
  await expect.poll(() => files.every((file) => file.closed), { timeout: 20_000 }).toBe(true);
  expect(files.filter((file) => file.readableEnded)).toEqual([]);
  expect((await ask('/')).status).toBe(200);
});

test.each([
  ['/missing.js', 404],
  ['/%E0%A4%A', 400],
  ['/%00', 400],
  ['/../private.txt', 403],
  ['/%2e%2e/private.txt', 403],
])('%s gives status %i, and shows no path of this computer', async (path, status) => {
  const answer = await ask(path);
  expect(answer.status).toBe(status);
  expect(answer.body).not.toMatch(/ntru-serve-|node_modules|not for visitors/);
});

test('a port that is taken is named', async () => {
  await expect(serve(site, server.port)).rejects.toThrow(`Port ${server.port} is already in use`);
});

// On Linux every 127.x.x.x leads to this computer, and a server on 127.0.0.1 hears none of the others.
test.runIf(process.platform === 'linux')('other addresses answer only if asked for', async () => {
  const from = ({ port }) => fetch(`http://127.0.0.2:${port}/`).then((answer) => answer.text());
  await expect(from(server)).rejects.toMatchObject({ cause: { code: 'ECONNREFUSED' } });
  const opened = await serve(site, 0, '0.0.0.0');
  onTestFinished(opened.close);
  expect(await from(opened)).toBe('the playground');
});
