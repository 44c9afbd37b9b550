import type { MultiplyAlgorithm } from 'ntru-playground/teach';
import * as z from 'zod';
import { flagParameter, integerParameter } from '../../shared/address/schema.ts';
import type { UpdateAddress } from '../../shared/address/use-address.tsx';
import { ringParameters } from '../../shared/algebra/ring-fields.tsx';
import { entryParameters } from '../../shared/scheme/entry-reference.ts';
import { algorithmNames } from './text.ts';

export const algorithms = Object.keys(algorithmNames) as MultiplyAlgorithm[];
const typed = z.string().optional();

export const schema = z.object({
  ...ringParameters({ ring: 'cyclic', n: 11, q: 32 }),
  ...entryParameters,
  algorithm: z.enum(algorithms).default('toom4'),
  a: typed,
  b: typed,
  b1: typed,
  b2: typed,
  b3: typed,
  /** The children opened, a digit for each level. */
  path: z
    .string()
    .regex(/^[0-6]{0,12}$/, { error: 'expected a digit from 0 to 6 for each level' })
    .optional(),
  bits: integerParameter(11, 16).default(13),
  race: flagParameter().default(false),
  measure: z.enum(['multiplications', 'additions', 'operations', 'time']).default('operations'),
  relative: flagParameter().default(true),
});
export type State = z.output<typeof schema>;

export interface PartProps {
  state: State;
  update: UpdateAddress<State>;
}

/** Back to the first step of the whole product. */
export const restart = { step: undefined, path: undefined };

export const untyped = { a: undefined, b: undefined, b1: undefined, b2: undefined, b3: undefined };

/** f and e of Wikipedia's NTRUEncrypt, which stand in for the first seed's operands. */
export const opening = {
  a: '-1 + x + x^2 - x^4 + x^6 + x^9 - x^10',
  b: '[14, 11, 26, 24, 14, 16, 30, 7, 25, 6, 19]',
};

export const examples: Record<string, Partial<State>> = {
  'A textbook decryption': { ring: 'cyclic', n: 11, q: 32, seed: undefined },
  'Toy NTRU Prime': { ring: 'prime', n: 7, q: 199 },
  'Danba’s n = 509': { ring: 'cyclic', n: 509, q: 2048, algorithm: 'toom4' },
  'The size of sntrup761': { ring: 'prime', n: 761, q: 4591 },
};
