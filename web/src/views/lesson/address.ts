import * as z from 'zod';
import { flagParameter, integerParameter, seedParameter } from '../../shared/address/schema.ts';
import type { UpdateAddress } from '../../shared/address/use-address.tsx';
import { chapterIds } from './text.ts';

export const schema = z.object({
  chapter: z.enum([...chapterIds, 'glossary']).default('why'),
  seed: seedParameter,
  step: integerParameter(0, 9999).default(0),
  inner: integerParameter(0, 999).default(0),
  flip: integerParameter(0, 8 * 1039 - 1).optional(), // the bits of an sntrup761 ciphertext
  ring: z.enum(['cyclic', 'prime', 'negacyclic']).default('cyclic'),
  method: z.enum(['schoolbook', 'karatsuba', 'toom4']).default('karatsuba'),
  blind: flagParameter().default(true),
  logQ: integerParameter(4, 7).default(6),
  noise: integerParameter(1, 8).default(1),
});
export type State = z.output<typeof schema>;

export interface FigureProps {
  state: State;
  update: UpdateAddress<State>;
}
