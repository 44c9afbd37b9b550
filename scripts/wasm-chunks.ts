import { readFile } from 'node:fs/promises';
import { basename, resolve } from 'node:path';
import type { Plugin } from 'vite';

/**
 * JavaScript whose default export is the module at `path`, in hex. Hex is longer than base64, but a
 * fifth shorter once gzipped, because a repeated run of bytes stays a repeated run of digits.
 */
export async function wasmChunk(path: string): Promise<string> {
  return `export default "${await readFile(path, 'hex')}";`;
}

/**
 * Turns `import('./x.wasm')` into such a chunk, which any bundler then handles with no
 * configuration. NTRU_PREBUILT names another folder to take the modules from.
 */
export function wasmChunks(): Plugin {
  return {
    name: 'wasm-chunks',
    enforce: 'pre',
    async load(id) {
      if (!id.endsWith('.wasm')) return null;
      const folder = process.env.NTRU_PREBUILT;
      const code = await wasmChunk(folder ? resolve(folder, basename(id)) : id);
      return { code, moduleType: 'js' };
    },
  };
}
