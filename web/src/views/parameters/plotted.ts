// The numbers that the charts of this view draw.
import type { FailureRate, FoundParameters, KeyParameters } from 'ntru-playground/lab';

/** The floor of the chart of failures. */
export const RAREST = 1e-9;
/** Below 2^-this, the terms that the calculation drops could matter. */
export const SMALLEST_EXPONENT = 400;

export function curveOf({ distribution, bound }: FailureRate): { x: number; y: number }[] {
  return distribution.map((y, i) => ({ x: i - bound, y })).filter(({ y }) => y >= RAREST);
}

export interface Plotted {
  name: string;
  sizes: KeyParameters;
  bits: number;
  keyBytes: number;
}

export function plotted({ n, q, weight, securityBits, keyBits }: FoundParameters): Plotted {
  const sizes = { ring: 'prime', n, q, weight } as const;
  return {
    name: `N = ${n}, q = ${q}, weight ${weight}`,
    sizes,
    bits: securityBits,
    keyBytes: Math.ceil(keyBits / 8),
  };
}
