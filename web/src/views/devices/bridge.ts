import type { QueryKey } from '@tanstack/react-query';
import { WorkerBridge } from '../../shared/worker/bridge.ts';
import { queries } from '../../shared/worker/jobs.ts';
import type { Api } from './worker.ts';

export const worker = new WorkerBridge<Api>(
  () => new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' }),
);

/** Names work on one key. A cache outlasts the screen, so no secret may be part of the name. */
export const workOn = (fingerprint: string, ...rest: string[]): QueryKey => [
  worker.id,
  fingerprint,
  ...rest,
];

/** Drops every result of work on this key, and the worker that handled its secrets. */
export function forgetWorkOn(fingerprint: string): void {
  queries.removeQueries({ queryKey: workOn(fingerprint) });
  worker.restart();
}
