import { loadKem } from 'ntru-playground';
import { describe } from 'vitest';
import { describeConformance, everyByteOfEachScheme } from '../../csrc/tests/conformance.ts';

describe('simd', () => describeConformance((name) => loadKem(name, { backend: 'simd' })));

describe('scalar', () =>
  describeConformance((name) => loadKem(name, { backend: 'scalar' }), everyByteOfEachScheme));
