// Builds, checks and formats the Rust crate in wasm/lab.
import { copyFileSync, readdirSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, join } from 'node:path';
import { projectRoot, run } from './run.ts';
import { wasmBindgenFolder } from './toolchain/wasm-bindgen.ts';

const crate = join(projectRoot, 'wasm/lab');
const packed = join(projectRoot, 'build/lab');

const cargo = (...args: string[]): void => run('cargo', args, { cwd: crate });

/** Panic messages name source files. These flags keep the machine's folders out of them. */
function pathRemappings(): string[] {
  const sources = join(process.env.CARGO_HOME ?? join(homedir(), '.cargo'), 'registry', 'src');
  return readdirSync(sources).map((name) => `--remap-path-prefix=${join(sources, name)}=crates`);
}

/** Writes lab.wasm, its JavaScript bindings and their types into `folder`. */
export function buildLab(folder: string): void {
  cargo('fetch', '--locked');
  const env = {
    ...process.env,
    PATH: [wasmBindgenFolder(), process.env.PATH].join(delimiter),
    CARGO_ENCODED_RUSTFLAGS: pathRemappings().join('\x1f'),
  };
  const options = ['--mode=no-install', '--target=web', '--no-pack', '--out-name=lab'];
  run('wasm-pack', ['--quiet', 'build', ...options, '--out-dir', packed, crate], { env });
  copyFileSync(join(packed, 'lab_bg.wasm'), join(folder, 'lab.wasm'));
  copyFileSync(join(packed, 'lab.js'), join(folder, 'lab-bindings.js'));
  copyFileSync(join(packed, 'lab.d.ts'), join(folder, 'lab-bindings.d.ts'));
}

export function checkLab(): void {
  cargo('fmt', '--check');
  cargo('clippy', '--locked', '--all-targets', '--', '--deny=warnings');
  cargo('test', '--locked');
}

export function formatLab(): void {
  cargo('fmt');
}
