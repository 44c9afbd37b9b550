import { loadKem } from 'ntru-playground';
import { describe } from 'vitest';
import { describeConformance, everyByteOfEachScheme } from '../../csrc/tests/conformance.ts';
import { testMalformedInput } from '../../csrc/tests/fuzz.ts';

describe('simd', () => {
  const load = (name) => loadKem(name, { backend: 'simd' });
  describeConformance(load);
  testMalformedInput(load);
});

describe('scalar', () =>
  describeConformance((name) => loadKem(name, { backend: 'scalar' }), everyByteOfEachScheme));
