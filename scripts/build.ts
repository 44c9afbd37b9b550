// npm run build [PART...]: builds all of dist/, or the parts named. It needs only Node.
import { cpSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'vite';
import { buildCommonJs, buildLibrary } from './library.ts';
import { licenceNotices } from './licences/plugin.ts';
import { main, projectRoot, runTool } from './run.ts';

const dist = (folder: string): string => join(projectRoot, 'dist', folder);

let library: Promise<void> | undefined;
const lib = (): Promise<void> => (library ??= buildLibrary(dist('lib')));

const parts: Record<string, () => void | Promise<void>> = {
  lib,
  types() {
    rmSync(dist('types'), { recursive: true, force: true });
    runTool('typescript', ['-p', 'tsconfig.package.json'], { command: 'tsc' });
  },
  async cjs() {
    await buildCommonJs(dist('cjs'));
    // TypeScript takes a declaration's module format from the folder that it lies in.
    cpSync(dist('types'), dist('cjs/types'), { recursive: true });
  },
  async site() {
    await build({ configFile: join(projectRoot, 'vite.config.ts'), logLevel: 'warn' });
    await lib();
    cpSync(dist('lib'), dist('site/lib'), { recursive: true });
  },
  async command() {
    await build({
      configFile: false,
      root: projectRoot,
      logLevel: 'warn',
      plugins: [licenceNotices()],
      ssr: { noExternal: true },
      build: {
        ssr: 'cli/index.ts',
        outDir: dist('command'),
        target: 'node20',
      },
    });
  },
};

await main(async () => {
  for (const name of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(parts)) {
    const part = parts[name];
    if (!part) throw new Error(`No such part: ${name}. Try ${Object.keys(parts).join(', ')}.`);
    await part();
    console.error(`Built dist/${name}`);
  }
});
