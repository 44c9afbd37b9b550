// The modules of an entry point that fetches them with import(), when they are first needed.
import type { Modules } from './loader.ts';
import type { Chunk } from './module.ts';

function explain(cause: unknown): never {
  if (!('ServiceWorkerGlobalScope' in globalThis)) throw cause;
  throw new Error('A service worker cannot import on demand; use ntru-playground/static', {
    cause,
  });
}

export function onDemand(simd: () => Promise<Chunk>): Modules {
  return (backend) =>
    (backend === 'simd' ? simd() : import('../prebuilt/scalar.wasm')).catch(explain);
}
