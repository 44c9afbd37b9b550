// ntru-playground/static: the KEMs with both modules imported up front. It serves service workers
// and the backgrounds of extensions, where import() is forbidden.
import scalar from '../../prebuilt/scalar.wasm';
import simd from '../../prebuilt/simd.wasm';
import { withX25519, type HybridKem } from '../hybrid/kem.ts';
import type { Kem } from '../kem.ts';
import { loadFrom, type LoadOptions, type Modules } from '../loader.ts';
import type { SetName } from '../sets.ts';

export { DecapsulationError } from '../errors.ts';
export { parameterSets } from '../sets.ts';

const modules: Modules = (backend) => ({ default: backend === 'simd' ? simd : scalar });

/** Loads the KEM of one parameter set, such as `'sntrup761'`, and fetches nothing. */
export function loadKem(name: SetName, options?: LoadOptions): Promise<Kem> {
  return loadFrom(modules, '', name, options);
}

/** The same for the KEM of ntru-playground/hybrid. */
export async function loadSntrup761X25519(options?: LoadOptions): Promise<HybridKem> {
  return withX25519(await loadKem('sntrup761', options));
}
