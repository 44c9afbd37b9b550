import type { Kem } from '../kem.ts';
import { loadFrom, type LoadOptions } from '../loader.ts';
import { onDemand } from '../on-demand.ts';
import type { SetName } from '../sets.ts';

const modules = onDemand(() => import('../../prebuilt/simd-ntrulpr.wasm'));

/** Loads a KEM of NTRU LPRime, such as `'ntrulpr761'`, from a smaller module. */
export function loadKem(name: SetName & `ntrulpr${string}`, options?: LoadOptions): Promise<Kem> {
  return loadFrom(modules, 'ntrulpr', name, options);
}
