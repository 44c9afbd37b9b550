import type { Kem } from '../kem.ts';
import { loadFrom, type LoadOptions } from '../loader.ts';
import { onDemand } from '../on-demand.ts';
import type { SetName } from '../sets.ts';

export { DecapsulationError } from '../errors.ts';

const modules = onDemand(() => import('../../prebuilt/simd-sntrup.wasm'));

/** Loads a KEM of Streamlined NTRU Prime, such as `'sntrup761'`, from a smaller module. */
export function loadKem(name: SetName & `sntrup${string}`, options?: LoadOptions): Promise<Kem> {
  return loadFrom(modules, 'sntrup', name, options);
}
