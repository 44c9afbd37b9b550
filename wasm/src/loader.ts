// Loading a KEM, over whichever modules an entry point carries.
import { checksums } from '../prebuilt/sets.ts';
import { checkChoice } from './arguments.ts';
import { checkOptions, refuseSeed } from './options.ts';
import { createKem, type Backend, type Kem } from './kem.ts';
import { compileOnce, hasSimd, type Chunk } from './module.ts';
import { findSet, parameterSets, type ParameterSet, type SetName } from './sets.ts';

export interface LoadOptions {
  /** `'auto'`, the default, takes SIMD where it works. Both give the same bytes. */
  backend?: 'auto' | Backend;
}

export type Modules = (backend: Backend) => Chunk | Promise<Chunk>;

/**
 * Calls `start` with the arguments of `createKem`, for the best module that works. Some engines
 * have miscompiled SIMD, so that module is given a checksum to reproduce.
 */
export async function startBest<Started>(
  modules: Modules,
  set: ParameterSet,
  { backend = 'auto' }: LoadOptions,
  start: (...args: Parameters<typeof createKem>) => Promise<Started>,
): Promise<Started> {
  checkChoice('backend', backend, ['auto', 'simd', 'scalar']);
  const index = parameterSets.indexOf(set);
  let fault = 'This platform has no WebAssembly SIMD';
  let cause: unknown;
  if (hasSimd() && backend !== 'scalar') {
    const chunk = await modules('simd');
    try {
      return await start(await compileOnce(chunk), set, index, 'simd', checksums[index]);
    } catch (error) {
      fault = "This platform's WebAssembly SIMD failed a known-answer check";
      cause = error;
    }
  }
  // A fault that is not SIMD's, such as a policy against compiling, recurs here in its own words.
  const started = await start(await compileOnce(await modules('scalar')), set, index, 'scalar');
  if (backend !== 'simd') return started;
  throw new Error(`${fault}; use backend 'auto' or 'scalar'`, { cause });
}

/** The SIMD module holds the sets whose names start with `prefix`. The scalar one holds them all. */
export async function loadFrom(
  modules: Modules,
  prefix: string,
  name: SetName,
  options: LoadOptions = {},
): Promise<Kem> {
  const set = findSet(name, prefix);
  checkOptions(options, "{ backend: 'auto' }", ['backend']);
  refuseSeed(options);
  return startBest(modules, set, options, createKem);
}
