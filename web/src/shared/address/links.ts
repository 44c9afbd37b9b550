// Writing values into an address.

export type ParameterValue = string | number | boolean | readonly number[];

const DISPLAY_PARAMETERS = ['embed', 'figure', 'present', 'slide'] as const;
/** Every view takes these, so no view may give one of them a meaning of its own. */
export type DisplayParameter = (typeof DISPLAY_PARAMETERS)[number];

export function withoutDisplay(parameters: URLSearchParams): URLSearchParams {
  const rest = new URLSearchParams(parameters);
  for (const name of DISPLAY_PARAMETERS) rest.delete(name);
  return rest;
}

/** A flag is 1 or 0, and a list has commas. */
export function parameterText(value: unknown): string {
  return String(typeof value === 'boolean' ? Number(value) : value);
}

export function writeParameters(
  values: Record<string, unknown>,
  parameters = new URLSearchParams(),
): URLSearchParams {
  for (const [name, value] of Object.entries(values)) {
    if (value === undefined) parameters.delete(name);
    else parameters.set(name, parameterText(value));
  }
  return parameters;
}

/** A target for react-router's `Link`. */
export function linkTo(path: string, values: Record<string, ParameterValue | undefined>): string {
  return `${path}?${writeParameters(values)}`;
}
