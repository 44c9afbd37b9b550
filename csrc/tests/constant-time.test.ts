import { spawnSync } from 'node:child_process';
import { parameterSets } from 'ntru-playground';
import { describe, expect, test } from 'vitest';
import { onePerScheme } from './conformance.ts';
import { buildProgram, hasAvx2 } from './native.ts';

function valgrind(backend, compiler, level, args) {
  // conda's clang has a system root of its own, without Valgrind's header.
  const system = compiler === 'clang' ? '-idirafter /usr/include' : '';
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
    for (const compiler of ['gcc', 'clang']) {
      test.each(['-O1', '-Os', '-O3'])(`Valgrind is silent under ${compiler} %s`, (level) => {
        // Only the vector code has paths that depend on the size.
        const everySize = backend === 'avx2' && compiler === 'gcc' && level === '-O3';
        const sets = everySize ? parameterSets.map((set) => set.name) : onePerScheme;
        const { status, stderr } = valgrind(backend, compiler, level, sets);
        expect({ status, stderr: stderr.slice(0, 3000) }).toEqual({ status: 0, stderr: '' });
      });
    }
  });
}

test("Valgrind is silent on the scalar module's C, under its compiler", () => {
  const { status, stderr } = valgrind('scalar', 'clang', '-O3', onePerScheme);
  expect({ status, stderr: stderr.slice(0, 3000) }).toEqual({ status: 0, stderr: '' });
});

test.each([
  ['branch', /Conditional jump or move depends on uninitialised value/],
  ['lookup', /Use of uninitialised value/],
])('Valgrind reports a planted %s', (fault, report) => {
  const { status, stderr } = valgrind('portable', 'gcc', '-O3', [fault]);
  expect(status).toBe(9);
  expect(stderr).toMatch(report);
});
