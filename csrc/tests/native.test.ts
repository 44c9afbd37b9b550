// The tests that need a native build. They are in one file so that each is compiled once.
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { describeConformance, everyByteOfEachScheme } from './conformance.ts';
import { testMalformedInput } from './fuzz.ts';
import { hasAvx2, kernelDigests, sanitized, startServer } from './native.ts';
import { loadWasmProbe, repeatCase } from './wasm-probe.ts';

const portable = { backend: 'portable', variant: 'test-portable' };
const avx2 = { backend: 'avx2', variant: 'test-avx2' };
const sanitize = (build) => ({ ...build, variant: `${build.variant}-sanitized`, flags: sanitized });

for (const [build, stride] of [
  [portable, everyByteOfEachScheme],
  [sanitize(portable), () => 499],
  [avx2, () => 1],
  [sanitize(avx2), () => 499],
]) {
  describe.skipIf(build.backend === 'avx2' && !hasAvx2)(build.variant, () => {
    let server;
    beforeAll(() => void (server = startServer(build)));
    afterAll(() => server.close());
    describeConformance((name) => server.load(name), stride);
    if (build.flags === sanitized) testMalformedInput((name) => server.load(name));
  });
}

describe('every kernel equals the portable one, at every size, on seeded and extreme operands', () => {
  const seeds = 4;
  let expected;
  beforeAll(() => {
    expected = kernelDigests(portable, seeds);
    expect(expected.length).toBeGreaterThan(1000);
  });
  const differing = (lines) => expected.filter((line, i) => line !== lines[i]);

  test.each(['simd', 'scalar'])('in the %s module', async (module) => {
    const probe = await loadWasmProbe(module);
    expect(differing(expected.map((line) => repeatCase(probe, line)))).toEqual([]);
  });

  test.skipIf(!hasAvx2)('in AVX2, with and without the sanitizers', () => {
    expect(differing(kernelDigests(avx2, seeds))).toEqual([]);
    expect(differing(kernelDigests(sanitize(avx2), seeds))).toEqual([]);
  });

  test('and the portable ones are clean under the sanitizers', () => {
    const lines = kernelDigests(sanitize(portable), 1);
    expect(lines).toEqual(expected.filter((line) => line.split(' ')[3] === '1'));
  });
});
