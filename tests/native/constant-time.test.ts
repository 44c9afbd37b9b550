import { parameterSets } from 'ntru-playground';
import { expect, test } from 'vitest';
import { describeBackend } from './native.ts';
import { valgrind } from './valgrind.ts';

const levels = ['-O1', '-Os', '-O3'];
const everyBuild = ['gcc', 'clang'].flatMap((compiler) => levels.map((level) => [compiler, level]));

/** The modules' C is only ever compiled by clang. */
const builds = {
  portable: everyBuild,
  avx2: everyBuild,
  scalar: levels.map((level) => ['clang', level]),
  simd128: [['clang', '-O3']],
};

/** Batches of the last three would run nothing new. */
const onePerScheme = [
  'ntruhps2048509',
  'sntrup653',
  'single',
  'ntruhrss701',
  'ntrulpr653',
  'sntrup4591761',
];

/** Only the vector code has paths that depend on the size. */
const atEverySize = ['avx2 gcc -O3', 'simd128 clang -O3'];

for (const [backend, choices] of Object.entries(builds)) {
  describeBackend(backend, () => {
    test.each(choices)('Valgrind is silent under %s %s', (compiler, level) => {
      const everySize = atEverySize.includes(`${backend} ${compiler} ${level}`);
      const sets = everySize ? parameterSets.map((set) => set.name) : onePerScheme;
      const { status, stderr } = valgrind('secret-flow', backend, compiler, level, sets);
      expect({ status, stderr: stderr.slice(0, 3000) }).toEqual({ status: 0, stderr: '' });
    });
  });
}

test.each([
  ['branch', /Conditional jump or move depends on uninitialised value/],
  ['lookup', /Use of uninitialised value/],
])('Valgrind reports a planted %s', (fault, report) => {
  const { status, stderr } = valgrind('secret-flow', 'portable', 'gcc', '-O3', [fault]);
  expect(status).toBe(9);
  expect(stderr).toMatch(report);
});
