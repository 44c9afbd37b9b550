import type { SchemeEntry } from 'ntru-playground/teach';

/** The last entry of that name: the g that was kept, say, not one that was rejected. */
export function entryNamed(entries: SchemeEntry[], name: string): SchemeEntry {
  const entry = entries.findLast((candidate) => candidate.name === name);
  if (!entry) throw new Error(`The trace has no entry named ${name}.`);
  return entry;
}

export function checksOf(entries: SchemeEntry[]): { variant: string; passed: boolean }[] {
  return entries
    .filter(({ kind }) => kind === 'check')
    .map(({ variant, value }) => ({ variant, passed: value[0] !== 0 }));
}

/** The places at which `b` differs from `a`. */
export function differences(a: ArrayLike<number>, b: ArrayLike<number>): number[] {
  return Array.from(a, (_, i) => i).filter((i) => a[i] !== b[i]);
}
