// ntru-playground/hybrid: sntrup761 with X25519, as OpenSSH's sntrup761x25519-sha512 joins them.
import { loadKem } from '../load.ts';
import type { LoadOptions } from '../loader.ts';
import { withX25519, type HybridKem } from './kem.ts';

export type { HybridKem } from './kem.ts';

/** Loads a KEM whose secret is safe for as long as either sntrup761 or X25519 is. */
export async function loadSntrup761X25519(options?: LoadOptions): Promise<HybridKem> {
  return withX25519(await loadKem('sntrup761', options));
}
