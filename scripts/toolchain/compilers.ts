// The pinned compilers: one conda-forge environment in the user's cache, shared by every clone.
import { existsSync, mkdirSync, readdirSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { projectRoot, run } from '../run.ts';
import { cacheFolder } from './cache.ts';
import { hasProgram } from './system.ts';

export const compilers = ['emcc', 'clang', 'clang-format', 'cargo', 'wasm-pack'] as const;
export type Compiler = (typeof compilers)[number];

const packages = [
  'emscripten=4.0.9',
  'clang=21.1.8',
  'clang-format=21.1.8',
  'rust=1.93.1',
  'rust-std-wasm32-unknown-unknown=1.93.1',
  'wasm-pack=0.14.0',
];

/** These hide the user's own. The environment's Node, Python and linker do not. */
const preferred =
  /^(emcc|clang|llvm-|ld\.lld|wasm-ld|cargo|rustc|rustdoc|rustfmt|clippy|wasm-pack)/;

export const compilersFolder = cacheFolder(packages);
const environment = join(compilersFolder, 'environment');
const links = join(compilersFolder, 'bin');
const finished = join(compilersFolder, 'finished');

export const hasPinnedCompilers = (): boolean => existsSync(finished);

function install(installer: string): void {
  console.log(`Installing the pinned compilers (about 3 GB, once) in ${compilersFolder}`);
  rmSync(compilersFolder, { recursive: true, force: true });
  const channel = ['--override-channels', '-c', 'conda-forge'];
  run(installer, ['create', '-q', '-y', '-p', environment, ...channel, ...packages]);
  mkdirSync(links);
  for (const name of readdirSync(join(environment, 'bin'))) {
    if (preferred.test(name)) symlinkSync(join(environment, 'bin', name), join(links, name));
  }
  writeFileSync(finished, '');
  console.log("The first WebAssembly link builds Emscripten's C library, for about two minutes.");
}

/** Installs the pinned compilers, unless they are there or nothing can install them. */
export function installCompilers(): void {
  if (hasPinnedCompilers()) return;
  const installer = ['micromamba', 'mamba', 'conda'].find(hasProgram);
  if (installer) install(installer);
}

/** Puts the pinned compilers on this process's PATH, if they are installed. */
export function usePinnedCompilers(): void {
  if (!hasPinnedCompilers()) return;
  process.env.PATH = [links, process.env.PATH, join(environment, 'bin')].join(delimiter);
  // Emscripten 4.0.9 needs Binaryen 123, and conda-forge pairs it with 117. These run npm's.
  process.env.EM_BINARYEN_ROOT = join(projectRoot, 'scripts/toolchain/binaryen');
}

/**
 * Puts compilers on the PATH, installing them if need be, or throws. Returns false when it had to
 * settle for the user's own, whose output may differ from the committed modules.
 */
export function useCompilers(): boolean {
  installCompilers();
  usePinnedCompilers();
  const missing = compilers.filter((name) => !hasProgram(name));
  if (missing.length === 0) return hasPinnedCompilers();
  throw new Error(
    'Install micromamba (https://mamba.readthedocs.io) and run this again: it will fetch the ' +
      `pinned compilers. Or put your own on the PATH; these are missing: ${missing.join(', ')}.`,
  );
}
