import type { SchemeTrace, Teaching } from 'ntru-playground/teach';
import { differences, entryNamed } from '../../shared/scheme/entries.ts';
import { BITS, SET, UNTOUCHED } from './address.ts';

/** A list of coefficients, and the places in which it is not as Bob made it. */
export interface Row {
  values: number[];
  changed: number[];
}

/** What Alice makes of one ciphertext. */
export interface Attempt {
  received: Row;
  decrypted: Row;
  /** Whether `decrypted` had the wrong weight, so that a stand-in was encrypted in its place. */
  replaced: boolean;
  /** Here `changed` lists the places that differ from `received`. */
  again: Row;
  accepted: boolean;
}

export interface Attempts {
  key: Record<'f' | 'g' | 'h', number[]>;
  untouched: Attempt;
  /** One for each bit. */
  flipped: Attempt[];
}

export function attempts(teaching: Teaching, seed: string): Attempts {
  const first = ({ entries }: SchemeTrace, name: string): number[] =>
    Array.from(entries.find((entry) => entry.name === name)!.value);
  const row = (values: number[], expected: number[]): Row => ({
    values,
    changed: differences(values, expected),
  });

  function attempt(bit: number): Attempt {
    const flip = bit === UNTOUCHED ? [] : bit;
    const { encapsulate, decapsulate } = teaching.exchange({ set: SET, seed, flip });
    const received = row(first(decapsulate, 'c'), first(encapsulate, 'c'));
    return {
      received,
      decrypted: row(first(decapsulate, 'r'), first(encapsulate, 'r')),
      replaced: !first(decapsulate, 'weight')[0],
      again: row(Array.from(entryNamed(decapsulate.entries, 'c').value), received.values),
      accepted: decapsulate.valid,
    };
  }
  const { entries } = teaching.keygen({ set: SET, seed });
  const kept = (name: string): number[] => Array.from(entryNamed(entries, name).value);
  return {
    key: { f: kept('f'), g: kept('g'), h: kept('h') },
    untouched: attempt(UNTOUCHED),
    flipped: Array.from({ length: BITS }, (_, bit) => attempt(bit)),
  };
}
