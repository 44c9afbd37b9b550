import { labLimits } from 'ntru-playground/lab';
import * as z from 'zod';
import { flagParameter, integerParameter, seedParameter } from '../../shared/address/schema.ts';
import type { Address } from '../../shared/address/use-address.tsx';
import { ringParameter } from '../../shared/lab/ring-field.tsx';
import { REACH, type Vector } from './plane.ts';

export const parts = [
  { value: 'plane', label: 'Two dimensions' },
  { value: 'key', label: 'Break a key' },
  { value: 'ladder', label: 'Raise N' },
  { value: 'guess', label: 'Meet in the middle' },
  { value: 'leak', label: 'The leak at x = 1' },
] as const;

export const timeLimits = [2, 10, 60] as const;
export const guessSizes = [7, 11, 13, 17, 19, 23, 29] as const;

function vectorParameter(x: number, y: number) {
  const coordinate = (reach: number) => integerParameter(-reach, reach);
  return z
    .string()
    .transform((text) => text.split(','))
    .pipe(z.tuple([coordinate(REACH[0]), coordinate(REACH[1])], { error: 'expected x,y' }))
    .default([x, y])
    .transform((vector): Vector => vector);
}

function choiceParameter<Value extends number>(values: readonly Value[]) {
  return z
    .string()
    .transform(Number)
    .pipe(z.literal(values, { error: `expected one of ${values.join(', ')}` }));
}

export const schema = z.object({
  part: z.enum(parts.map(({ value }) => value)).optional(),
  seed: seedParameter,
  ring: ringParameter.default('cyclic'),

  // Two dimensions
  u: vectorParameter(11, 4),
  v: vectorParameter(14, 7),
  target: vectorParameter(-6, 5),
  gaussStep: integerParameter(0, 99).default(0),

  // Break a key
  n: integerParameter(2, labLimits.recoverKeyN).default(67),
  q: integerParameter(2, labLimits.q).optional(),
  p: integerParameter(2, labLimits.q).default(3),
  foldP: flagParameter().default(true),
  h: z.string().optional(),
  e: z.string().optional(),
  step: integerParameter(0, 999).optional(),
  row: integerParameter(1, 2 * labLimits.recoverKeyN).default(1),

  /** Each part that has one chooses its own default. */
  timeLimit: choiceParameter(timeLimits).optional(),
  /** Of meeting in the middle. */
  largestN: choiceParameter(guessSizes).default(17),
});

export type State = z.output<typeof schema>;
export type PartProps = Pick<Address<State>, 'state' | 'update'>;
