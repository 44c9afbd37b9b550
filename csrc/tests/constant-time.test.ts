import { spawnSync } from 'node:child_process';
import { parameterSets } from 'ntru-playground';
import { describe, expect, test } from 'vitest';
import { onePerScheme } from './conformance.ts';
import { buildProgram, hasAvx2 } from './native.ts';

function valgrind(backend, compiler, level, args) {
  // conda's clang would otherwise look for Valgrind's header in its own system root.
  const system = compiler === 'clang' ? '--no-default-config' : '';
  const flags = `${level} ${system} -DNTRU_CHECK_SECRETS`;
  const program = buildProgram('secret-flow', {
    backend,
    compiler,
    flags,
    variant: `flow-${backend}-${compiler}${level}`,
  });
  return spawnSync('valgrind', ['-q', '--error-exitcode=9', program, ...args], {
    encoding: 'utf8',
  });
}

for (const backend of ['portable', 'avx2']) {
  describe.skipIf(backend === 'avx2' && !hasAvx2)(backend, () => {
    // The portable code has no path that depends on the size; the vector code has.
    const sets = backend === 'avx2' ? parameterSets.map((set) => set.name) : onePerScheme;
    for (const compiler of ['gcc', 'clang']) {
      test.each(['-O1', '-Os', '-O3'])(`Valgrind is silent under ${compiler} %s`, (level) => {
        const { status, stderr } = valgrind(backend, compiler, level, sets);
        expect({ status, stderr: stderr.slice(0, 3000) }).toEqual({ status: 0, stderr: '' });
      });
    }
  });
}

test.each([
  ['branch', /Conditional jump or move depends on uninitialised value/],
  ['lookup', /Use of uninitialised value/],
])('Valgrind reports a planted %s', (fault, report) => {
  const { status, stderr } = valgrind('portable', 'gcc', '-O3', [fault]);
  expect(status).toBe(9);
  expect(stderr).toMatch(report);
});
