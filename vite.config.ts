import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';
import { libraryAliases } from './scripts/library-aliases.ts';
import { wasmChunks } from './scripts/wasm-chunks.ts';

export default defineConfig({
  root: 'web',
  base: './',
  cacheDir: '../build/vite',
  plugins: [wasmChunks(), react()],
  resolve: { alias: libraryAliases },
  worker: { format: 'es', plugins: () => [wasmChunks()] },
  build: { outDir: '../dist/site', emptyOutDir: true, target: 'es2022' },
});
