import * as z from 'zod';
import { flagParameter, integerParameter, seedParameter } from '../../shared/address/schema.ts';
import type { UpdateAddress } from '../../shared/address/use-address.tsx';
import { findSet } from '../../shared/scheme/sets.ts';
import { chapterIds } from './text.ts';

const FLIP_BITS = 8 * findSet('sntrup761').lengths.ciphertext;

/** Each parameter has the name and the meaning that it has in the view whose figure it drives. */
export const schema = z.object({
  chapter: z.enum([...chapterIds, 'glossary']).default('why'),
  seed: seedParameter,
  step: integerParameter(0, 9999).default(0),
  flip: integerParameter(0, FLIP_BITS - 1).optional(), // why
  ring: z.enum(['cyclic', 'prime', 'negacyclic']).default('cyclic'), // rings
  blind: flagParameter().default(true), // hiding
  q: z.enum(['16', '32', '64', '128']).transform(Number).default(64), // decryption
  entry: integerParameter(0, 999).default(0), // key
  algorithm: z.enum(['schoolbook', 'karatsuba', 'toom4']).default('karatsuba'), // products
  noise: integerParameter(1, 8).default(1), // families
  row: integerParameter(1, 999).default(1), // attacks
});
export type State = z.output<typeof schema>;

export interface FigureProps {
  state: State;
  update: UpdateAddress<State>;
}
