// The library as the package ships it: ES modules that need no bundler and no other package.
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { build, type Plugin } from 'vite';
import { filesOf } from '../cli/files.ts';
import { bundleScript, inlineScripts } from './inline-scripts.ts';
import { entryPoints, libraryAliases } from './library-aliases.ts';
import { licenceNotices } from './licences/plugin.ts';
import { projectRoot } from './run.ts';
import { wasmChunks } from './wasm-chunks.ts';

/**
 * The static entry point imports two modules that the others fetch on demand. Unless their chunks
 * keep their own exports, the bundler wraps them in a helper, which is one more request for a page.
 */
const plainModuleChunks: Plugin = {
  name: 'plain-module-chunks',
  buildStart() {
    for (const name of ['simd', 'scalar']) {
      const id = join(projectRoot, `wasm/prebuilt/${name}.wasm`);
      this.emitFile({ type: 'chunk', id, name, preserveSignature: 'strict' });
    }
  },
};

/**
 * Left alone, the bundler makes a chunk for each combination of entry points that share a file.
 * Every chunk costs a request and gzips worse, so these small files stay together.
 */
const sharedChunks = [
  { name: 'checks', test: /wasm[\\/]src[\\/](arguments|errors|options)\.ts$/, priority: 1 },
  { name: 'kem', test: /wasm[\\/]src[\\/](kem|sets)\.ts$/ },
];

/** One build serves all entry points, so they share their error classes and compiled modules. */
async function bundleLibrary(outDir: string, format: 'es' | 'cjs'): Promise<void> {
  await build({
    configFile: false,
    root: projectRoot,
    logLevel: 'warn',
    plugins: [wasmChunks(), plainModuleChunks, inlineScripts(), licenceNotices()],
    resolve: { alias: libraryAliases },
    build: {
      outDir,
      emptyOutDir: true,
      target: 'es2022',
      minify: false,
      lib: { entry: entryPoints, formats: [format], fileName: (_, name) => `${name}.js` },
      rolldownOptions: {
        checks: { bundlerTimings: false },
        output: {
          chunkFileNames: 'chunks/[name]-[hash].js',
          codeSplitting: { groups: sharedChunks },
          comments: { jsdoc: false },
          // Jest forbids import() too, so in CommonJS a module's chunk is loaded with require().
          dynamicImportInCjs: false,
        },
      },
    },
  });
}

/** The same for a `require` that cannot load ES modules, such as Jest's. */
export async function buildCommonJs(outDir: string): Promise<void> {
  await bundleLibrary(outDir, 'cjs');
  await writeFile(join(outDir, 'package.json'), '{ "type": "commonjs" }\n');
}

export async function buildLibrary(outDir: string): Promise<void> {
  await bundleLibrary(outDir, 'es');
  const { text } = await bundleScript(join(projectRoot, 'wasm/src/worker/script.ts'));
  await writeFile(join(outDir, 'worker-script.js'), text);
}

/**
 * The site offers the library under lib/, for other pages to load from it. This plugin does the same
 * for the development server, building the library when it is first asked for.
 */
export function hostedLibrary(): Plugin {
  const folder = join(projectRoot, 'build/lib');
  let built: Promise<void> | undefined;
  return {
    name: 'hosted-library',
    configureServer({ middlewares }) {
      const serve = filesOf(folder, { 'Access-Control-Allow-Origin': '*' });
      middlewares.use('/lib', (request, response, next) => {
        built ??= buildLibrary(folder);
        built.then(() => serve(request, response), next);
      });
    },
  };
}
