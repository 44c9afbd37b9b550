import { formatBytes } from '../../text/format.ts';
import { apply } from './definitions.ts';
import { source } from './layout.ts';
import { assign, math, step, type Writers } from './writer.ts';

const tex = String.raw;

const REJECTION_KEY =
  'They are the rejection key, kept secret and used only when a ciphertext turns out to be invalid.';

const WHY_RANDOM: Record<string, string> = {
  coins: 'The sampler turns them into coefficients next.',
  s: REJECTION_KEY,
  rho: REJECTION_KEY,
  K: 'They are a public seed, from which anyone can make the same generator polynomial.',
  r: 'Their bits are the message that the ciphertext will carry.',
};

const SORTED =
  'The sampler shuffles them by sorting on random tags, which takes the same time whatever the result.';

export const sampling: Writers<'random' | 'sample'> = {
  'random.bytes': step(
    'Draw random bytes',
    ({ out, entry }) => tex`${out} \gets \text{${formatBytes(entry.value.length)}}`,
    ({ entry }) =>
      `The random source gives ${formatBytes(entry.value.length)}. ${WHY_RANDOM[entry.name]}`,
  ),
  'sample.iid': assign(
    'Sample a ternary polynomial',
    (facts) => apply('Ternary', source(facts)),
    ({ out }) => `Each coefficient of ${math(out)} is −1, 0 or 1, and comes from one random byte.`,
  ),
  'sample.iid-plus': assign(
    'Sample a ternary polynomial',
    (facts) => apply('Plus', apply('Ternary', source(facts))),
    ({ out }) =>
      `Each coefficient of ${math(out)} comes from one random byte. Plus makes neighbours tend to agree in sign, which keeps ${math(`(x-1)${out}`)} small.`,
  ),
  'sample.small': assign(
    'Sample a small polynomial',
    ({ x }) => apply('Small', x),
    ({ out }) =>
      `Each coefficient of ${math(out)} is −1, 0 or 1, according to the third of its range in which a random 30-bit number falls.`,
  ),
  'sample.fixed-type': assign(
    'Shuffle a fixed set of coefficients',
    (facts) => apply('FixedType', source(facts)),
    ({ out, trace: { weight } }) =>
      `${math(out)} must have exactly ${weight / 2} coefficients 1 and ${weight / 2} coefficients −1. ${SORTED}`,
  ),
  'sample.short': assign(
    'Sample a short polynomial',
    ({ x }) => apply('Short', x),
    ({ out, trace: { weight } }) =>
      `${math(out)} must have exactly ${weight} non-zero coefficients, its *weight* $w$, with random signs. ${SORTED}`,
  ),
  'sample.uniform': assign(
    'Make the generator',
    ({ x }) => apply('Uniform', x),
    'Each coefficient is four bytes of the stream modulo $q$, less $(q-1)/2$. The result is public, and not small.',
  ),
};
