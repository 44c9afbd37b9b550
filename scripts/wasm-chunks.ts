import { readFile } from 'node:fs/promises';
import { basename, resolve } from 'node:path';
import type { Plugin } from 'vite';

/**
 * Turns `import('./x.wasm')` into a JavaScript chunk whose default export is the module in base64,
 * which any bundler then handles with no configuration. NTRU_PREBUILT names another folder to take
 * the modules from.
 */
export function wasmChunks(): Plugin {
  return {
    name: 'wasm-chunks',
    enforce: 'pre',
    async load(id) {
      if (!id.endsWith('.wasm')) return null;
      const folder = process.env.NTRU_PREBUILT;
      const bytes = await readFile(folder ? resolve(folder, basename(id)) : id);
      return { code: `export default "${bytes.toString('base64')}";`, moduleType: 'js' };
    },
  };
}
