import type { EntryKind, SchemeStep } from 'ntru-playground/teach';
import { checks } from './checks.ts';
import { encoding } from './encoding.ts';
import { hashing } from './hashing.ts';
import { maps } from './maps.ts';
import { products } from './products.ts';
import { sampling } from './sampling.ts';
import type { Facts, Wording, Writers } from './writer.ts';

const WRITERS: Writers<EntryKind> = {
  ...sampling,
  ...products,
  ...maps,
  ...encoding,
  ...hashing,
  ...checks,
};

export const wording = (facts: Facts): Wording =>
  WRITERS[`${facts.entry.kind}.${facts.entry.variant}` as SchemeStep](facts);
