import { spawnSync, type SpawnSyncOptions } from 'node:child_process';
import { fileURLToPath } from 'node:url';

export const projectRoot = fileURLToPath(new URL('..', import.meta.url));

/** Runs a program in the project's root, showing its output, and throws if it fails. */
export function run(program: string, args: string[], options: SpawnSyncOptions = {}): void {
  const { status, error } = spawnSync(program, args, {
    cwd: projectRoot,
    stdio: 'inherit',
    ...options,
  });
  if (error) throw new Error(`Could not run ${program}: ${error.message}`);
  if (status !== 0) throw new Error(`Failed: ${program} ${args.join(' ')}`.slice(0, 200));
}

/** Runs a script's body, reporting a failure as its message alone. */
export async function main(body: () => void | Promise<void>): Promise<void> {
  try {
    await body();
  } catch (error) {
    console.error(`\n${error instanceof Error ? error.message : String(error)}`);
    process.exitCode = 1;
  }
}
