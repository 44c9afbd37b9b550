// The checks that stand between callers and the Rust, which trusts its arguments.
import { Ring } from '../../prebuilt/lab-bindings.js';
import { checkChoice, checkInteger, describe } from '../arguments.ts';
import { labLimits, type KeyParameters } from './sizes.ts';

const rings = { cyclic: Ring.Cyclic, prime: Ring.Prime, negacyclic: Ring.Negacyclic };
type RingName = keyof typeof rings;

/** The ring as the crate takes it. */
export function checkRing(ring: RingName, allowed: RingName[] = ['cyclic', 'prime']): Ring {
  checkChoice('ring', ring, allowed);
  return rings[ring];
}

export function checkListener(onProgress: unknown): void {
  if (onProgress !== undefined && typeof onProgress !== 'function') {
    throw new TypeError(`onProgress must be a function; got ${describe(onProgress)}`);
  }
}

/** The parameters as the crate takes them. */
export function checkKeyParameters(
  options: KeyParameters,
): Required<Omit<KeyParameters, 'ring'>> & { ring: Ring } {
  const ring = checkRing(options.ring);
  const { n, q, weight } = options;
  checkInteger('n', n, 2, labLimits.n);
  checkInteger('q', q, 3, labLimits.q);
  checkInteger('weight', weight, 1, n);
  const { gWeight = Math.round((2 * n) / 3) } = options;
  checkInteger('gWeight', gWeight, 1, n);
  return { ring, n, q, weight, gWeight };
}
