import { formatBytes } from '../../text/format.ts';
import { apply } from './definitions.ts';
import { assign, joined, math, slice, type Facts, type Writers } from './writer.ts';

const tex = String.raw;

const hash =
  (name: string) =>
  ({ all }: Facts): string =>
    tex`\mathrm{${name}}(${joined(all)})`;

export const hashing: Writers<'hash'> = {
  'hash.sha3': assign('Hash', hash(tex`SHA3\text{-}256`), ({ entry }) =>
    entry.name === 'reject'
      ? 'The answer to an invalid ciphertext is a hash of the rejection key and that ciphertext. It is always computed, so that the time taken is always the same.'
      : 'The secret for a valid ciphertext is a hash of $r$ and $m$, so none of their structure shows in it.',
  ),
  'hash.aes': assign(
    'Expand a seed',
    ({ x, entry }) => slice(apply('AES', x), 0, entry.value.length),
    ({ entry }) =>
      `A cipher stretches the 32-byte seed to ${formatBytes(entry.value.length)}. The same seed always gives the same bytes.`,
  ),
  'hash.public-key': assign(
    'Hash the public key',
    hash('H_4'),
    'This hash ties each ciphertext to one public key.',
  ),
  'hash.inner': assign(
    'Hash',
    hash('H_3'),
    ({ x }) => `From here on, 32 bytes stand for ${math(x)}.`,
  ),
  'hash.expansion': assign(
    'Derive a seed',
    hash('H_5'),
    ({ x }) =>
      `All the randomness of encryption comes from ${math(x)}, so a receiver who finds it can repeat the encryption and compare.`,
  ),
  'hash.confirmation': assign(
    'Make the confirmation',
    hash('H_2'),
    ({ symbol }) =>
      `Only someone who knows ${math(symbol('r'))} can compute this part of the ciphertext.`,
  ),
  'hash.session': assign(
    'Derive the shared secret',
    (facts) => hash(facts.valid ? 'H_1' : 'H_0')(facts),
    'The secret depends on every byte of the ciphertext. A rejection uses $H_0$ in place of $H_1$.',
  ),
  'hash.first-half': assign(
    'Make the confirmation',
    (facts) => slice(hash(tex`SHA\text{-}512`)(facts), 0, 32),
    ({ symbol }) =>
      `The first half of this hash goes into the ciphertext. Only someone who knows ${math(symbol('r'))} can compute it.`,
  ),
  'hash.second-half': assign(
    'Derive the shared secret',
    (facts) => slice(hash(tex`SHA\text{-}512`)(facts), 32, 32),
    'The second half of the same hash is the secret for a valid ciphertext.',
  ),
};
