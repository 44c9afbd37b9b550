// Every tuned kernel against the portable one, at every size, on seeded and extreme operands.
import { beforeAll, expect, test } from 'vitest';
import { hasAvx2, kernelDigests, sanitized } from './native.ts';
import { loadWasmProbe, repeatCase } from './wasm-probe.ts';

const seeds = 4;
let portable;
beforeAll(() => {
  portable = kernelDigests({ backend: 'portable', variant: 'kernels-portable' }, seeds);
  expect(portable.length).toBeGreaterThan(1000);
});

const differing = (lines) => portable.filter((line, i) => line !== lines[i]);

test.each(['simd', 'scalar'])('the %s module', async (module) => {
  const probe = await loadWasmProbe(module);
  expect(differing(portable.map((line) => repeatCase(probe, line)))).toEqual([]);
});

test.skipIf(!hasAvx2)('AVX2, under the sanitizers', () => {
  const build = { backend: 'avx2', variant: 'kernels-avx2', flags: sanitized };
  expect(differing(kernelDigests(build, seeds))).toEqual([]);
});

test('the portable kernels, under the sanitizers', () => {
  const build = { backend: 'portable', variant: 'kernels-sanitized', flags: sanitized };
  const lines = kernelDigests(build, 1);
  expect(lines).toEqual(portable.filter((line) => line.split(' ')[3] === '1'));
});
