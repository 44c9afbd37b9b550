// wasm-pack runs the wasm-bindgen program, which must match the crate's version exactly.
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { projectRoot, run } from '../run.ts';
import { compilersFolder } from './compilers.ts';

/** The folder that holds wasm-bindgen. The first call on a machine builds it from crates.io. */
export function wasmBindgenFolder(): string {
  const manifest = readFileSync(join(projectRoot, 'wasm/lab/Cargo.toml'), 'utf8');
  const version = /^wasm-bindgen = "=(.+)"$/m.exec(manifest)?.[1];
  if (!version) throw new Error('wasm/lab/Cargo.toml must pin wasm-bindgen, as in "=0.2.130".');
  const root = join(compilersFolder, `wasm-bindgen-${version}`);
  if (!existsSync(join(root, 'bin', 'wasm-bindgen'))) {
    console.log(`Building wasm-bindgen ${version} (a few minutes, once) in ${root}`);
    // An unoptimised build takes a fraction of the time, and its output is the same.
    const options = ['--debug', '--bin', 'wasm-bindgen', '--root', root];
    run('cargo', ['install', 'wasm-bindgen-cli', '--version', version, ...options]);
  }
  return join(root, 'bin');
}
