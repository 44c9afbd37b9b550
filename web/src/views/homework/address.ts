import * as v from 'valibot';
import { drawnKinds } from '../../figures/tasks/task.ts';
import { choiceParameter, seedParameter, withDefault } from '../../shared/address/schema.ts';

export const schema = v.object({
  part: withDefault(choiceParameter(['practice', 'class']), 'practice'),
  kind: withDefault(choiceParameter(drawnKinds), 'encrypt'),
  seed: seedParameter,
  /** A student's sheet. If it is there, the other parameters are not used. */
  sheet: v.optional(v.string()),
});
export type State = v.InferOutput<typeof schema>;
