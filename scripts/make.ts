import { availableParallelism } from 'node:os';
import { run } from './run.ts';

/** Runs the Makefile of `folder`, quietly and in parallel. */
export function make(folder: string, ...args: string[]): void {
  run('make', ['-s', `-j${availableParallelism()}`, '-C', folder, ...args]);
}
