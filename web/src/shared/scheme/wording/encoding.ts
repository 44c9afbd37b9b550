import { isCyclic } from '../sets.ts';
import { formatBytes, formatCount } from '../../text/format.ts';
import { apply } from './definitions.ts';
import { source } from './layout.ts';
import { assign, joined, math, step, type Facts, type Writer, type Writers } from './writer.ts';

const tex = String.raw;

type FunctionName = Parameters<typeof apply>[0];

const given = ({ out }: Facts): string => tex`\text{given } ${out}`;

const RADIX =
  'Neighbours are merged in pairs, again and again, and whole bytes are split off as they fill, so that almost no bit is wasted.';

const encode = (title: string, name: FunctionName, explain: Parameters<typeof assign>[2]): Writer =>
  assign(title, ({ all }) => joined(all.map((operand) => apply(name, operand))), explain);

const decode = (name: FunctionName): Writer =>
  assign(
    'Decode',
    (facts) => apply(name, source(facts)),
    ({ out, x }) => `${math(out)} is read back out of the bytes of ${math(x)}.`,
  );

/** A secret key's parts, each polynomial in the packing that suits it. */
function secretKey({ all, entry, trace: { set } }: Facts): string {
  const ternary = isCyclic(set.family) ? 'Pack3' : 'Pack2';
  const packed = entry.operands.map(({ name, value }, i) =>
    value instanceof Uint8Array ? all[i]! : apply(name === 'h_inv' ? 'Pack' : ternary, all[i]!),
  );
  return joined(packed);
}

export const encoding: Writers<'input' | 'encode' | 'decode'> = {
  'input.public-key': step(
    'Receive the public key',
    given,
    'The sender needs only these bytes, which anyone may see.',
  ),
  'input.secret-key': step(
    'Take out the secret key',
    given,
    'The receiver has kept these bytes since key generation.',
  ),
  'input.ciphertext': step(
    'Receive the ciphertext',
    given,
    'These bytes came over the wire, so they may have been changed. They are not trusted until the checks at the end.',
  ),

  'encode.bits': encode(
    'Pack the bits',
    'Pack',
    'The last coefficient is left out: the coefficients sum to zero modulo $q$, so the reader can work it out.',
  ),
  'encode.trits': encode(
    'Pack the ternary digits',
    'Pack3',
    'Each coefficient is taken modulo 3. Five ternary digits fit in one byte, because $3^5$ is 243.',
  ),
  'encode.small': encode(
    'Pack the coefficients',
    'Pack2',
    'Each coefficient takes two bits, four to a byte.',
  ),
  'encode.radix': encode(
    'Encode',
    'Encode',
    ({ trace }) =>
      `A coefficient has ${formatCount(trace.set.q)} possible values, which is no whole number of bits. ${RADIX}`,
  ),
  'encode.radix-rounded': encode(
    'Encode',
    'EncodeRounded',
    `Every coefficient is a multiple of 3, so a third as many values are needed. ${RADIX}`,
  ),
  'encode.groups': encode('Encode', 'Encode', 'Five coefficients at a time share eight bytes.'),
  'encode.groups-rounded': encode(
    'Encode',
    'EncodeRounded',
    'Every coefficient is a multiple of 3, so three at a time fit in four bytes.',
  ),
  'encode.join': assign(
    'Join the parts',
    ({ all }) => joined(all),
    'The parts have fixed lengths, so the reader can cut them apart again.',
  ),
  'encode.join-nibbles': assign(
    'Join the parts',
    ({ x, y }) => joined([x, apply('Pack4', y)]),
    'The four-bit numbers are packed two to a byte, and follow the encoded polynomial.',
  ),
  'encode.secret-key': assign(
    'Store the secret key',
    secretKey,
    'The secret key is everything that decapsulation will need, packed into bytes.',
  ),

  'decode.bits': decode('Unpack'),
  'decode.bits-sum-zero': decode('UnpackSum'),
  'decode.trits': decode('Unpack3'),
  'decode.small': decode('Unpack2'),
  'decode.nibbles': decode('Unpack4'),
  'decode.radix': decode('Decode'),
  'decode.groups': decode('Decode'),
  'decode.radix-rounded': decode('DecodeRounded'),
  'decode.groups-rounded': decode('DecodeRounded'),
  'decode.bytes': assign(
    'Look up a stored part',
    (facts) => source(facts),
    ({ out, x, entry }) =>
      `${math(out)} is ${formatBytes(entry.value.length)} of ${math(x)}, just as they were stored.`,
  ),
};
