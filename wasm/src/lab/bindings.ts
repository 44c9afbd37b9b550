// The Rust crate, as wasm-pack binds it. Its classes own memory in the module.
import instantiate from '../../prebuilt/lab-bindings.js';
import { compileChunk } from '../module.ts';

export * as rust from '../../prebuilt/lab-bindings.js';

let loading: Promise<unknown> | undefined;

/** Instantiates the module once. A failure is forgotten, so that the next call tries again. */
export async function loadBindings(): Promise<void> {
  loading ??= import('../../prebuilt/lab.wasm')
    .then(compileChunk)
    .then((module) => instantiate({ module_or_path: module }));
  await loading.catch((error: unknown) => {
    loading = undefined;
    throw error;
  });
}

/** Reads what it needs from an object of the module's, and frees it. */
export function consume<T extends { free(): void }, R>(object: T, read: (object: T) => R): R {
  try {
    return read(object);
  } finally {
    object.free();
  }
}
