// What the printers need to know of a working's values and rings.
import type { Value, Working, WorkingRing } from './working.ts';

export type Scalar = number | bigint | boolean | string;

export const isScalar = (value: Value): value is Scalar => typeof value !== 'object';

export function itemsOf(value: Exclude<Value, Scalar>): Value[] {
  return 'coefficients' in value ? value.coefficients : Array.from<Value>(value);
}

export function hasFractions(value: Value): boolean {
  if (!isScalar(value)) return itemsOf(value).some(hasFractions);
  return typeof value === 'number' && !Number.isSafeInteger(value);
}

export function ringsUsed({ rings = {}, steps }: Working): [string, WorkingRing][] {
  const names = new Set(steps.flatMap(({ code }) => code.match(/\w+/g) ?? []));
  return Object.entries(rings).filter(([name]) => names.has(name));
}
