import { teachingLimits } from 'ntru-playground/teach';
import * as z from 'zod';
import { flagParameter, integerParameter, seedParameter } from '../../shared/address/schema.ts';
import { formats } from './export.ts';
import { presets, type InputName, type PresetName, type Settings } from './presets.ts';

/** What the visitor has changed in the preset. */
const changes = {
  n: integerParameter(2, teachingLimits.n).optional(),
  p: integerParameter(2, teachingLimits.q).optional(),
  q: integerParameter(2, teachingLimits.q).optional(),
  foldP: flagParameter().optional(),
  halfQ: z.enum(['positive', 'negative']).optional(),
  order: z.enum(['ascending', 'descending']).optional(),
  residues: z.enum(['non-negative', 'centred']).optional(),
  f: z.string().optional(),
  g: z.string().optional(),
  m: z.string().optional(),
  r: z.string().optional(),
  h: z.string().optional(),
  e: z.string().optional(),
};

export const schema = z.object({
  part: z.enum(['example', 'exercise']).default('example'),
  preset: z.enum(Object.keys(presets) as PresetName[]).default('wikipedia'),
  ...changes,
  seed: seedParameter,
  copy: z.enum(formats).default('text'),
  task: z.enum(['all', 'encrypt', 'decrypt']).default('all'),
  answers: flagParameter().default(false),
});
export type State = z.output<typeof schema>;

export const noChanges: Partial<State> = Object.fromEntries(
  Object.keys(changes).map((name) => [name, undefined]),
);

/** An exercise starts from the textbook's parameters, which are small enough for a pencil. */
export function settingsOf(state: State): Settings {
  const base = presets[state.part === 'exercise' ? 'textbook' : state.preset].settings;
  const names = Object.keys(base) as (keyof Settings)[];
  return { ...base, ...Object.fromEntries(names.map((name) => [name, state[name] ?? base[name]])) };
}

/** Undefined where the seed supplies the value. */
export function textOf(state: State, name: InputName): string | undefined {
  const texts: Partial<Record<InputName, string>> = presets[state.preset].texts;
  return state[name] ?? texts[name];
}

export const isChanged = (state: State): boolean =>
  ['n', 'p', 'q', 'f', 'g', 'm', 'r', 'h', 'e'].some(
    (name) => state[name as keyof State] !== undefined,
  );
