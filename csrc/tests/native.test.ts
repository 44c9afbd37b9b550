import { afterAll, beforeAll, describe } from 'vitest';
import { describeConformance, everyByteOfEachScheme } from './conformance.ts';
import { testMalformedInput } from './fuzz.ts';
import { hasAvx2, sanitized, startServer } from './native.ts';

const builds = [
  { backend: 'portable', variant: 'test-portable', stride: everyByteOfEachScheme },
  { backend: 'portable', variant: 'test-portable-sanitized', flags: sanitized, stride: () => 499 },
  { backend: 'avx2', variant: 'test-avx2', stride: () => 1 },
  { backend: 'avx2', variant: 'test-avx2-sanitized', flags: sanitized, stride: () => 499 },
];

for (const build of builds) {
  describe.skipIf(build.backend === 'avx2' && !hasAvx2)(build.variant, () => {
    let server;
    beforeAll(() => void (server = startServer(build)));
    afterAll(() => server.close());
    describeConformance((name) => server.load(name), build.stride);
    if (build.flags === sanitized) testMalformedInput((name) => server.load(name));
  });
}
