import { join } from 'node:path';
import { build } from 'vite';
import { libraryAliases } from '../../scripts/library-aliases.ts';
import { projectRoot } from '../../scripts/run.ts';
import { wasmChunks } from '../../scripts/wasm-chunks.ts';

export type Subject = typeof import('./subject.ts');

export const bundleFolder = join(projectRoot, 'build/bench-lab');

/** Bundles subject.ts as subject.js in `bundleFolder`, and loads it here. */
export async function loadSubject(): Promise<Subject> {
  const entry = join(projectRoot, 'benches/lab/subject.ts');
  await build({
    configFile: false,
    logLevel: 'warn',
    plugins: [wasmChunks()],
    resolve: { alias: libraryAliases },
    build: {
      outDir: bundleFolder,
      target: 'es2022',
      lib: { entry, formats: ['es'], fileName: 'subject' },
    },
  });
  return import(join(bundleFolder, 'subject.js'));
}

/** This process's processor time, which other programs disturb less than they do the clock. */
export function cpuSeconds(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
}

export const rounded = (seconds: number): number => Number(seconds.toPrecision(3));
