import type { Kem } from '../kem.ts';
import { loadFrom, type LoadOptions } from '../loader.ts';
import { onDemand } from '../on-demand.ts';
import type { SetName } from '../sets.ts';

const modules = onDemand(() => import('../../prebuilt/simd-ntru.wasm'));

/** Loads a KEM of NTRU-HPS or NTRU-HRSS, such as `'ntruhps2048677'`, from a smaller module. */
export function loadKem(name: SetName & `ntruh${string}`, options?: LoadOptions): Promise<Kem> {
  return loadFrom(modules, 'ntruh', name, options);
}
