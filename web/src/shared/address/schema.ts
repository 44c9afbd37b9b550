import * as z from 'zod';

// Zod would otherwise try `new Function`, which a content security policy reports.
z.config({ jitless: true });

/** A Zod object that reads strings. Each field has a default or is optional. */
export type AddressSchema = z.ZodObject;
export type AddressValue = string | number | boolean | undefined;

export interface AddressProblem {
  name: string;
  value: string;
  reason: string;
}

export function integerParameter(min: number, max: number): z.ZodType<number, string> {
  const error = `expected a whole number from ${min} to ${max}`;
  return z
    .string()
    .regex(/^-?\d+$/, { error })
    .transform(Number)
    .pipe(z.number({ error }).min(min, { error }).max(max, { error }));
}

export function flagParameter(): z.ZodType<boolean, string> {
  return z.stringbool({ error: 'expected 1 or 0' });
}

export const MAX_SEED_LENGTH = 64;

export const seedParameter = z
  .string()
  .max(MAX_SEED_LENGTH, { error: `a seed has at most ${MAX_SEED_LENGTH} characters` })
  .default('1');

export function freshSeed(): string {
  return crypto.getRandomValues(new Uint32Array(1))[0]!.toString(36);
}

/** Reads each parameter by itself, so that a bad one takes its default and the others survive. */
export function readParameters<Schema extends AddressSchema>(
  schema: Schema,
  parameters: URLSearchParams,
): { state: z.output<Schema>; problems: AddressProblem[] } {
  const problems: AddressProblem[] = [];
  const fields = Object.entries<z.ZodType>(schema.shape).map(([name, field]) => {
    const value = parameters.get(name) ?? undefined;
    const result = field.safeParse(value);
    if (result.success) return [name, result.data];
    problems.push({ name, value: value ?? '', reason: result.error.issues[0]!.message });
    return [name, field.parse(undefined)];
  });
  return { state: Object.fromEntries(fields), problems };
}

export function writeParameters(
  values: Record<string, unknown>,
  parameters = new URLSearchParams(),
): URLSearchParams {
  for (const [name, value] of Object.entries(values)) {
    if (value === undefined) parameters.delete(name);
    else parameters.set(name, String(typeof value === 'boolean' ? Number(value) : value));
  }
  return parameters;
}

/** A target for react-router's `Link`. */
export function linkTo(path: string, values: Record<string, AddressValue>): string {
  return `${path}?${writeParameters(values)}`;
}
