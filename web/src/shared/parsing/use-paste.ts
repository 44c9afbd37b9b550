import type { ParameterSet } from 'ntru-playground';
import { WorkerBridge } from '../worker/bridge.ts';
import { useComputed, type Work } from '../worker/hooks.ts';
import type { Sized } from './identify-paste.ts';
import type { Accepted, Inspection } from './inspect.ts';
import type { Part } from './parts.ts';
import type { Api } from './worker.ts';

/** It starts with the first paste, which keeps the parsers and ASN.1 off the first screen. */
export const reader = new WorkerBridge<Api>(
  () => new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' }),
);

export interface Pasted<Scheme = Sized> extends Inspection<Scheme> {
  text: string;
  part: Part;
  work: Work;
}

/** What `text` holds. While that is being worked out, only the last note remains, and no bytes. */
export function usePaste(text: string, part: Part, accepted: 'with hybrid'): Pasted;
export function usePaste(
  text: string,
  part: Part,
  accepted?: Exclude<Accepted, 'with hybrid'>,
): Pasted<ParameterSet>;
export function usePaste(text: string, part: Part, accepted: Accepted = 'plain'): Pasted {
  const isEmpty = text.trim() === '';
  const work = useComputed(reader, 'inspect', isEmpty ? null : [text, part, accepted]);
  const field = { text, part, work };
  if (isEmpty || work.error || work.cancelled) return field;
  const { problem, description } = work.data ?? {};
  return work.stale ? { ...field, problem, description } : { ...field, ...work.data };
}
