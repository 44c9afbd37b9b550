import * as v from 'valibot';
import { withoutDisplay } from './links.ts';

/** A Valibot object in which every parameter may be missing. */
export type AddressSchema = v.ObjectSchema<
  Record<string, v.GenericSchema<string | undefined, unknown>>,
  undefined
>;

export interface AddressProblem {
  name: string;
  value: string;
  reason: string;
}

/** Reads each parameter by itself, so that a bad one takes its default and the others survive. */
export function readParameters<Schema extends AddressSchema>(
  { entries }: Schema,
  parameters: URLSearchParams,
): { state: v.InferOutput<Schema>; problems: AddressProblem[] } {
  const problems: AddressProblem[] = [];
  const fields = Object.entries(entries).map(([name, field]) => {
    const value = parameters.get(name) ?? undefined;
    const result = v.safeParse(field, value);
    if (result.success) return [name, result.output];
    problems.push({ name, value: value ?? '', reason: result.issues[0].message });
    return [name, v.parse(field, undefined)];
  });
  for (const [name, value] of new Map(withoutDisplay(parameters))) {
    if (Object.hasOwn(entries, name)) continue;
    const meant = Object.keys(entries).find((known) => known.toLowerCase() === name.toLowerCase());
    const reason = `this view has no such setting${meant ? `, but it has ${meant}` : ''}`;
    problems.push({ name, value, reason });
  }
  return { state: Object.fromEntries(fields), problems };
}
