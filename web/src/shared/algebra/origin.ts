import type { Ring, SchemeEntry } from 'ntru-playground/teach';
import type { EntryReference } from '../scheme/entry-reference.ts';

/** The step of a KEM that supplied a view's operands. */
export interface Origin {
  reference: EntryReference;
  /** Whether the algorithm on show reached the value that the KEM went on with. */
  agrees: boolean;
}

export function ringOfEntry({ ring, n, modulus }: SchemeEntry): Ring {
  return { ring: ring!, n, q: modulus! };
}

/** `result` is null, and the entry's value empty, for an inverse that does not exist. */
export function originOf(
  reference: EntryReference,
  entry: SchemeEntry,
  result: number[] | null,
): Origin {
  const values = result ?? [];
  const agrees =
    values.length === entry.value.length &&
    values.every((value, i) => (value - entry.value[i]!) % entry.modulus! === 0);
  return { reference, agrees };
}
