// Starts a worker in a browser or in Node, Deno or Bun, behind one small interface.
import type { Endpoint } from 'comlink';
import script from './script.ts?script';

export interface Thread {
  endpoint: Endpoint;
  /** Outside a browser, a worker keeps the process alive only while it is busy. */
  setBusy(busy: boolean): void;
  terminate(): void;
}

type OnCrash = (reason: string) => void;

export function startThread(url: string | URL | undefined, onCrash: OnCrash): Thread {
  // Deno and Bun have Node's threads too, which suit better than their own Worker. Deno's runs no
  // classic script, and either would keep the process alive while it is idle.
  const { node, deno, bun } = globalThis.process?.versions ?? {};
  const likeNode = deno ?? bun ?? (typeof Worker === 'undefined' && node);
  return likeNode ? startNodeThread(url, onCrash) : startWebWorker(url, onCrash);
}

// A blob belongs to the page's origin, so this works when the library comes from another. The
// worker is a classic one, because a page opened from a file cannot start a module from a blob.
let blobUrl: string | undefined;

function startWebWorker(url: string | URL | undefined, onCrash: OnCrash): Thread {
  const worker = new Worker(
    url ?? (blobUrl ??= URL.createObjectURL(new Blob([script], { type: 'text/javascript' }))),
  );
  worker.addEventListener('error', (event) => {
    event.preventDefault();
    onCrash(event.message ?? 'its script did not load');
  });
  worker.addEventListener('messageerror', () => onCrash('its answer could not be read'));
  return { endpoint: worker, setBusy() {}, terminate: () => worker.terminate() };
}

function startNodeThread(url: string | URL | undefined, onCrash: OnCrash): Thread {
  // Unlike an import, this call is invisible to bundlers that build for the browser.
  const threads = globalThis.process.getBuiltinModule?.('node:worker_threads');
  if (!threads) throw new Error('this needs Node 20.16 or later');
  const location = typeof url === 'string' && url.startsWith('file:') ? new URL(url) : url;
  const worker = new threads.Worker(location ?? script, { eval: !location, execArgv: [] });
  worker.on('error', (error) => onCrash(error.message));
  worker.on('exit', (code) => onCrash(`it exited with code ${code}`));
  return {
    endpoint: {
      postMessage: (message) => worker.postMessage(message),
      addEventListener: (type, listener) =>
        worker.on(type, (data) => (listener as EventListener)(new MessageEvent(type, { data }))),
      removeEventListener() {},
    },
    setBusy: (busy) => (busy ? worker.ref() : worker.unref()),
    terminate: () => void worker.terminate(),
  };
}
