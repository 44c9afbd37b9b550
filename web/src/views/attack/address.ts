import { labLimits } from 'ntru-playground/lab';
import * as v from 'valibot';
import {
  choiceParameter,
  flagParameter,
  integerParameter,
  seedParameter,
  typedParameter,
  withDefault,
  type Parameter,
} from '../../shared/address/schema.ts';
import type { Address } from '../../shared/address/use-address.tsx';
import { ringParameter } from '../../shared/lab/ring-field.tsx';
import { LARGEST_COORDINATE, type Vector } from '../../shared/lab/plane.ts';

export const parts = [
  { value: 'plane', label: 'Two dimensions' },
  { value: 'key', label: 'Break a key' },
  { value: 'ladder', label: 'Raise N' },
  { value: 'guess', label: 'Meet in the middle' },
] as const;

export const timeLimits = [2, 10, 60] as const;
export const guessSizes = [7, 11, 13, 17, 19, 23, 29] as const;

const coordinate = integerParameter(-LARGEST_COORDINATE, LARGEST_COORDINATE);
const vectorParameter: Parameter<Vector> = v.pipe(
  v.string(),
  v.transform((text) => text.split(',')),
  v.length(2, 'expected x,y'),
  v.tuple([coordinate, coordinate]),
);

export const schema = v.object({
  /** `leak` leads on to the parameters view, which shows it beside the factors that cause it. */
  part: v.optional(choiceParameter([...parts.map(({ value }) => value), 'leak'])),
  seed: seedParameter,
  ring: withDefault(ringParameter, 'cyclic'),

  // Two dimensions
  u: withDefault(vectorParameter, [11, 4]),
  v: withDefault(vectorParameter, [14, 7]),
  /** Replaces `u` and `v`, where it can be read. */
  basis: typedParameter,
  target: v.optional(vectorParameter),
  gaussStep: withDefault(integerParameter(0, 99), 0),

  // Break a key
  n: withDefault(integerParameter(2, labLimits.recoverKeyN), 67),
  q: v.optional(integerParameter(2, labLimits.q)),
  p: withDefault(integerParameter(2, labLimits.q), 3),
  foldP: withDefault(flagParameter, true),
  halfQ: withDefault(choiceParameter(['positive', 'negative']), 'positive'),
  h: typedParameter,
  /** Also a whole number, for the plane. */
  e: typedParameter,
  m: typedParameter,
  step: v.optional(integerParameter(0, 999)),
  row: withDefault(integerParameter(1, 2 * labLimits.recoverKeyN), 1),

  /** Each part that has one chooses its own default. */
  timeLimit: v.optional(choiceParameter(timeLimits)),
  /** Of meeting in the middle. */
  largestN: withDefault(choiceParameter(guessSizes), 17),
});

export type State = v.InferOutput<typeof schema>;
export type PartProps = Pick<Address<State>, 'state' | 'update'> & { ignored: string[] };
