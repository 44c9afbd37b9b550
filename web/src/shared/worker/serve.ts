import { expose } from 'comlink';

export interface Progress {
  /** From 0 to 1, where it is known. */
  fraction?: number;
  label?: string;
  /** A partial result, for a picture that grows while the work goes on. */
  detail?: unknown;
}

/** Makes `api` callable through a `WorkerBridge`. Call it once, in the worker's entry file. */
export function serve(api: object): void {
  expose(api);
}

/** Tells the page how far the running call has come. It works from inside a blocking loop. */
export function reportProgress(progress: Progress): void {
  postMessage({ progress });
}
