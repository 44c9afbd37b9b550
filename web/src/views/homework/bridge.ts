import { WorkerBridge } from '../../shared/worker/bridge.ts';
import type { Api } from './worker.ts';

export const worker = new WorkerBridge<Api>(
  () => new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' }),
);
