import { describe, requireOptions } from './arguments.ts';
import { createKem, type Backend, type Kem } from './kem.ts';
import { compileKemModule, hasSimd } from './module.ts';
import { findSet, type SetName } from './sets.ts';

export interface LoadOptions {
  /** `'auto'`, the default, takes SIMD where the platform has it. Both give the same bytes. */
  backend?: 'auto' | Backend;
}

export function chooseBackend(wanted: unknown = 'auto'): Backend {
  if (wanted === 'auto') return hasSimd() ? 'simd' : 'scalar';
  if (wanted === 'simd' && !hasSimd()) {
    throw new Error("This platform has no WebAssembly SIMD; use backend 'auto' or 'scalar'");
  }
  if (wanted === 'simd' || wanted === 'scalar') return wanted;
  const expected = "backend must be 'auto', 'simd' or 'scalar'";
  if (typeof wanted === 'string') throw new RangeError(`${expected}; got "${wanted}"`);
  throw new TypeError(`${expected}; got ${describe(wanted)}`);
}

/** Loads the KEM of one parameter set, such as `'sntrup761'`. There is nothing to free. */
export async function loadKem(name: SetName, options?: LoadOptions): Promise<Kem> {
  const set = findSet(name);
  requireOptions(options, "{ backend: 'auto' }");
  const backend = chooseBackend(options?.backend);
  return createKem(await compileKemModule(backend), set, backend);
}
