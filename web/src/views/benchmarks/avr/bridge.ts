import { WorkerBridge } from '../../../shared/worker/bridge.ts';
import type { Api } from './worker.ts';

/** Each figure has a worker of its own, so that neither waits for the other. */
export function avrWorker(): WorkerBridge<Api> {
  return new WorkerBridge(
    () => new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' }),
  );
}
