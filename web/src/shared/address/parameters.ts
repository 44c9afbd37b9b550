// Reading and writing the address's parameters. Zod is a seventh of the first screen's budget for
// script, so this file does without it; schema.ts gives the same rules as Zod types.

/** The part of a Zod type that an address uses. A missing parameter must parse, to its default. */
export interface Parameter<Value = unknown> {
  safeParse(
    text: string | undefined,
  ): { success: true; data: Value } | { success: false; error: { issues: { message: string }[] } };
}

/** A Zod object will do. */
export interface AddressSchema {
  shape: Record<string, Parameter>;
}

export type AddressState<Schema extends AddressSchema> = {
  [Name in keyof Schema['shape']]: Extract<
    ReturnType<Schema['shape'][Name]['safeParse']>,
    { success: true }
  >['data'];
};

export interface AddressProblem {
  name: string;
  value: string;
  reason: string;
}

/** How to read one kind of value. `read` gives undefined for text that breaks the rule. */
export interface Rule<Value> {
  read: (text: string) => Value | undefined;
  complaint: string;
}

export function integerRule(min: number, max: number): Rule<number> {
  return {
    read: (text) =>
      /^-?\d+$/.test(text) && Number(text) >= min && Number(text) <= max ? Number(text) : undefined,
    complaint: `expected a whole number from ${min} to ${max}`,
  };
}

export const DEFAULT_SEED = '1';
export const MAX_SEED_LENGTH = 64;

export const seedRule: Rule<string> = {
  read: (text) => (text.length <= MAX_SEED_LENGTH ? text : undefined),
  complaint: `a seed has at most ${MAX_SEED_LENGTH} characters`,
};

export function freshSeed(): string {
  return crypto.getRandomValues(new Uint32Array(1))[0]!.toString(36);
}

export function withDefault<Value>(
  { read, complaint }: Rule<Value>,
  fallback: Value,
): Parameter<Value> {
  return {
    safeParse(text) {
      if (text === undefined) return { success: true, data: fallback };
      const data = read(text);
      return data === undefined
        ? { success: false, error: { issues: [{ message: complaint }] } }
        : { success: true, data };
    },
  };
}

/** Reads each parameter by itself, so that a bad one takes its default and the others survive. */
export function readParameters<Schema extends AddressSchema>(
  schema: Schema,
  parameters: URLSearchParams,
): { state: AddressState<Schema>; problems: AddressProblem[] } {
  const problems: AddressProblem[] = [];
  const fields = Object.entries(schema.shape).map(([name, field]) => {
    const value = parameters.get(name) ?? undefined;
    const result = field.safeParse(value);
    if (result.success) return [name, result.data];
    problems.push({ name, value: value ?? '', reason: result.error.issues[0]!.message });
    const fallback = field.safeParse(undefined);
    return [name, fallback.success ? fallback.data : undefined];
  });
  for (const [name, value] of new Map(parameters)) {
    if (name === 'embed' || Object.hasOwn(schema.shape, name)) continue;
    const meant = Object.keys(schema.shape).find(
      (known) => known.toLowerCase() === name.toLowerCase(),
    );
    const reason = `this view has no such setting${meant ? `, but it has ${meant}` : ''}`;
    problems.push({ name, value, reason });
  }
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
export function linkTo(
  path: string,
  values: Record<string, string | number | boolean | undefined>,
): string {
  return `${path}?${writeParameters(values)}`;
}
