import type { Kem } from './kem.ts';
import { loadFrom, type LoadOptions } from './loader.ts';
import { onDemand } from './on-demand.ts';
import type { SetName } from './sets.ts';

/** The modules that hold every set. */
export const wholeModules = onDemand(() => import('../prebuilt/simd.wasm'));

/** Loads the KEM of one parameter set, such as `'sntrup761'`. There is nothing to free. */
export function loadKem(name: SetName, options?: LoadOptions): Promise<Kem> {
  return loadFrom(wholeModules, '', name, options);
}
