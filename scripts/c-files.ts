import { readdirSync } from 'node:fs';
import { join } from 'node:path';

/** Every C source and header in the project. */
export function cFiles(): string[] {
  return ['csrc', 'wasm/core', 'benches'].flatMap((folder) =>
    readdirSync(folder, { recursive: true, encoding: 'utf8' })
      .filter((file) => /\.[ch]$/.test(file) && !file.includes('target/'))
      .map((file) => join(folder, file)),
  );
}
