import { useState } from 'react';
import type { Work } from '../worker/hooks.ts';

/**
 * The latest partial result that the work reported. It outlives a cancellation, but not a change of
 * `input`, which is JSON data.
 */
export function useLastDetail<Detail>(work: Work, input: unknown): Detail | undefined {
  const key = JSON.stringify(input);
  const detail = work.progress?.detail as Detail | undefined;
  const [last, setLast] = useState({ key, detail });
  if (detail !== undefined && detail !== last.detail) setLast({ key, detail });
  return detail ?? (last.key === key ? last.detail : undefined);
}
