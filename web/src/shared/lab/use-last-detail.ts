import { useState } from 'react';
import type { Work } from '../worker/hooks.ts';

/** The latest partial result that the work reported. It outlives a cancellation. */
export function useLastDetail<Detail>(work: Work): Detail | undefined {
  const reported = work.progress?.detail as Detail | undefined;
  const [last, setLast] = useState(reported);
  if (reported !== undefined && reported !== last) setLast(reported);
  return reported ?? last;
}
