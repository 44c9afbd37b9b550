// Calls into a worker. Comlink alone would leave them pending for ever when the worker dies.
import { wrap, type Remote } from 'comlink';
import { DecapsulationError } from '../errors.ts';
import type { KemService } from './script.ts';
import { startThread, type Thread } from './thread.ts';

/** An error crosses the thread boundary with its name, but not its class. */
function withItsClass(error: Error): Error {
  const classes = { TypeError, RangeError, DecapsulationError };
  if (!Object.hasOwn(classes, error.name)) return error;
  return new classes[error.name as keyof typeof classes](error.message);
}

/** Some other script loads without an error, and never answers. This allows for a slow network. */
const patienceSeconds = 30;

export class Connection {
  readonly #thread: Thread;
  readonly #service: Remote<KemService>;
  readonly #pending = new Set<(error: Error) => void>();
  readonly #silence: ReturnType<typeof setTimeout>;
  #ending: Error | undefined;

  constructor(url: string | URL | undefined) {
    let started = false;
    const explain = (reason: string): Error =>
      new Error(
        started
          ? `The KEM's worker crashed: ${reason}. Load the KEM again.`
          : `Could not start a worker from ${url ?? 'a blob'}: ${reason}. ${advice(url)}`,
      );
    try {
      this.#thread = startThread(url, (reason) => this.end(explain(reason)));
    } catch (error) {
      throw explain((error as Error).message);
    }
    const silent = `it gave no answer in ${patienceSeconds} s`;
    this.#silence = setTimeout(() => this.end(explain(silent)), 1000 * patienceSeconds);
    this.#thread.endpoint.addEventListener('message', () => {
      started = true;
      clearTimeout(this.#silence);
    });
    this.#service = wrap(this.#thread.endpoint);
  }

  async call<Result>(request: (service: Remote<KemService>) => Promise<Result>): Promise<Result> {
    if (this.#ending) throw this.#ending;
    this.#thread.setBusy(true);
    return new Promise((resolve, reject) => {
      this.#pending.add(reject);
      void request(this.#service)
        .then(resolve, (error: Error) => reject(withItsClass(error)))
        .finally(() => {
          this.#pending.delete(reject);
          this.#thread.setBusy(this.#pending.size > 0);
        });
    });
  }

  /** Stops the worker. Pending and later calls reject with the first reason given. */
  end(reason: Error): void {
    this.#ending ??= reason;
    clearTimeout(this.#silence);
    this.#thread.terminate();
    for (const reject of this.#pending) reject(this.#ending);
    this.#pending.clear();
  }
}

function advice(url: string | URL | undefined): string {
  const copy = 'a copy of ntru-playground/worker-script on the same origin as the page';
  if (url) return `workerUrl must lead to ${copy}.`;
  return `If a content security policy forbids blob: workers, pass as workerUrl ${copy}.`;
}
