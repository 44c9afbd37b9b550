import { spawnSync, type SpawnSyncReturns } from 'node:child_process';
import { buildProgram } from './native.ts';

/** If so, the library that other tests build is the one for gcc -O3. */
const defaultIsGcc =
  !process.env.CC &&
  !process.env.CFLAGS &&
  /Free Software Foundation/.test(spawnSync('cc', ['--version'], { encoding: 'utf8' }).stdout);

/** Builds a program of csrc/tests/programs, and runs it under Valgrind. */
export function valgrind(
  name: string,
  backend: string,
  compiler: string,
  level: string,
  args: string[],
): SpawnSyncReturns<string> {
  // conda's clang has a system root of its own, without Valgrind's header.
  const system = compiler === 'clang' ? '-idirafter /usr/include' : '';
  const compilation = { name: `flow-${compiler}${level}`, compiler, flags: `${level} ${system}` };
  const isDefault = compiler === 'gcc' && level === '-O3' && defaultIsGcc;
  const program = buildProgram(name, backend, isDefault ? undefined : compilation);
  // Only the C library has debugging information, and Valgrind reads it again at each start.
  const options = ['-q', '--error-exitcode=9', '--read-inline-info=no'];
  return spawnSync('valgrind', [...options, program, ...args], { encoding: 'utf8' });
}
