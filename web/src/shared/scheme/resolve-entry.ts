import type { SchemeEntry, Teaching } from 'ntru-playground/teach';
import type { EntryReference } from './entry-reference.ts';

/** For workers: runs the exchange again and picks out the step, which must be of `kind`. */
export function resolveEntry(
  teaching: Teaching,
  { set, seed, op, entry, flip }: EntryReference,
  kind: SchemeEntry['kind'],
): SchemeEntry {
  const { entries } = teaching.exchange({ set, seed, flip })[op];
  const found = entries[entry];
  if (found?.kind === kind) return found;
  const reason = found ? `is no ${kind}` : `does not exist: there are ${entries.length}`;
  throw new RangeError(`The link asks for step ${entry + 1} of ${op} in ${set}, which ${reason}.`);
}
