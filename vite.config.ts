import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';
import { inviteTheClass } from './cli/vite-invitation.ts';
import { inlineScripts } from './scripts/inline-scripts.ts';
import { hostedLibrary } from './scripts/library.ts';
import { libraryAliases } from './scripts/library-aliases.ts';
import { collectSources, licenceNotices } from './scripts/licences/plugin.ts';
import { oldestBrowsers } from './scripts/oldest-browsers.ts';
import { linkCard } from './scripts/link-card.ts';
import { wasmChunks } from './scripts/wasm-chunks.ts';

const rolldownOptions = {
  // A busy machine would otherwise fill the log with reports of slow plugins.
  checks: { bundlerTimings: false },
  // liboqs-js imports these only when it runs in Node or Deno.
  external: ['node:module', /\.deno\.js$/],
  // Importing the library runs nothing, so a view that needs one table of it loads only that.
  treeshake: { moduleSideEffects: (id: string) => (id.includes('/wasm/src/') ? false : undefined) },
};

const shippedFiles = new Set<string>();

export default defineConfig({
  root: 'web',
  base: './',
  cacheDir: '../build/vite',
  plugins: [
    wasmChunks(),
    inlineScripts(),
    hostedLibrary(),
    react(),
    linkCard(),
    licenceNotices(shippedFiles),
    inviteTheClass(),
  ],
  resolve: { alias: libraryAliases },
  // A dependency first met in a worker would otherwise reload the page under the visitor.
  optimizeDeps: { entries: ['index.html', 'src/**/*worker.ts'] },
  worker: {
    format: 'es',
    plugins: () => [wasmChunks(), inlineScripts(), collectSources(shippedFiles)],
    rolldownOptions,
  },
  build: {
    outDir: '../dist/site',
    emptyOutDir: true,
    target: oldestBrowsers,
    // The benchmark results make a chunk of 500 kB, which gzips to a sixth of that.
    chunkSizeWarningLimit: 600,
    rolldownOptions,
  },
});
