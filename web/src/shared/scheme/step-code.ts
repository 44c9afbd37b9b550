// Each kind of step in a scheme trace, as an expression for a working's scripts.
import type { SchemeEntry, SchemeStep, SchemeTrace } from 'ntru-playground/teach';
import type { WorkingRing } from '../working/working.ts';
import { isCyclic } from './sets.ts';
import { placeOf } from './wording/layout.ts';

export interface Context {
  trace: SchemeTrace;
  entry: SchemeEntry;
  /** The variables that hold the operands. */
  operands: string[];
  /** The variables that hold the outcomes of the checks so far. */
  checks: string[];
}

/** The steps that read from outside the operation, and so have no expression here. */
type Outside = `${'random' | 'input'}.${string}`;

export function ringsOf({ set: { family, n, q } }: SchemeTrace): Record<string, WorkingRing> {
  const ring = isCyclic(family) ? 'cyclic' : 'prime';
  return {
    Rq: { ring, n, q },
    R3: { ring, n, q: 3 },
    Sq: { ring: 'phi', n, q },
    S3: { ring: 'phi', n, q: 3 },
  };
}

function expressions(context: Context): Record<Exclude<SchemeStep, Outside>, string> {
  const { trace, entry, operands, checks } = context;
  const { set, weight, tau } = trace;
  const { n, q } = set;
  const [x = '', y = ''] = operands;
  const { length } = entry.value;
  const [half, bits, third] = [q >> 1, Math.log2(q), (q + 2) / 3];

  /** The bytes of the last operand that hold the value `name`. */
  function part(name: string = entry.name): string {
    const [from, count = 0] = placeOf(trace, entry, name) ?? [];
    return `${operands.at(-1)}${from === undefined ? '' : `[${from}:${from + count}]`}`;
  }
  const each = (formula: string, list: string): string => `[${formula} for z in ${list}]`;
  // A ring modulo Φ has n − 1 coefficients, where the page shows a last 0.
  const shown = (ring: string, element: string): string =>
    `centred(${element})${ring.startsWith('S') ? ' + [0]' : ''}`;
  const product = (ring: string): string => shown(ring, `${ring}(${x}) * ${ring}(${y})`);
  const inverse = (ring: string): string =>
    length > 0 ? shown(ring, `inverse(${ring}(${x}))`) : `has_inverse(${ring}(${x}))`;
  const passed = checks.join(' and ');
  const otherwise = (other: string): string => `${x} if ${passed} else ${other}`;

  const packSmall = (a: string): string => `pack(${each('z + 1', a)}, 2)`;
  const packBits = (a: string): string => `pack(${a}[:-1], ${bits})`;
  const stored = entry.operands.map(({ name, value }, i) => {
    if (value instanceof Uint8Array) return operands[i]!;
    if (name === 'h_inv') return packBits(operands[i]!);
    return isCyclic(set.family) ? `pack_trits(${operands[i]})` : packSmall(operands[i]!);
  });
  const [digits, roundedDigits] = [each(`z + ${half}`, x), each(`(z + ${half}) // 3`, x)];
  const fromDigits = (list: string): string => each(`centre(z - ${half}, ${q})`, list);
  const fromRounded = (list: string): string => each(`centre(3 * z - ${half}, ${q})`, list);
  const unpacked = `unpack(${part()}, ${bits})[:${n - 1}]`;
  const ternary = `${each('centre(z, 3)', part())} + [0]`;
  const joined = operands.join(' + ');
  const hash = (prefix: number | string): string => `prefixed_hash(${prefix}, ${joined})`;
  const comparison = `${x} == ${part(entry.operands[0]?.name)}`;
  const spare = 8 * set.lengths.ciphertext - (n - 1) * bits;

  return {
    'sample.iid': ternary,
    'sample.iid-plus': `plus(${ternary})`,
    'sample.small': each('3 * (z % 2**30) // 2**30 - 1', `unpack(${x}, 32)`),
    'sample.fixed-type': `fixed_type(${part()}, ${weight})`,
    'sample.short': `short(${x}, ${weight}${set.name === 'sntrup4591761' ? ', signed=True' : ''})`,
    'sample.uniform': fromDigits(`unpack(${x}, 32)`),

    'product.Rq': product('Rq'),
    'product.R3': product('R3'),
    'product.S3': product('S3'),
    'inverse.Rq': inverse('Rq'),
    'inverse.R3': inverse('R3'),
    'inverse.Sq': inverse('Sq'),
    'inverse.S3': inverse('S3'),

    'map.triple': each('3 * z', x),
    'map.triple-x-minus-1': `centred(3 * Rq([-1, 1]) * Rq(${x}))`,
    'map.mod-phi': shown('Sq', `Sq(${x})`),
    'map.lift-hps': x,
    'map.lift-hrss': `centred(Rq([-1, 1]) * Rq(centred(S3(${x}) * inverse(S3([-1, 1])))))`,
    'map.add': `centred(Rq(${x}) + Rq(${y}))`,
    'map.subtract': `centred(Rq(${x}) - Rq(${y}))`,
    'map.mod-3': each('centre(z, 3)', x),
    'map.triple-mod-3': each(`centre(centre(3 * z, ${q}), 3)`, x),
    'map.round': each('z - centre(z, 3)', x),
    'map.top': `[top(z + ${half} * bit, ${q}, ${tau[0]}, ${tau[1]}) for z, bit in zip(${x}, unpack(${y}, 1))]`,
    'map.right': `pack([int(centre(${tau[3]} * t - ${tau[2]} - z + ${4 * weight + 1}, ${q}) < 0) for t, z in zip(${x}, ${y})], 1)`,
    'map.replace-bad-weight': otherwise(`[1] * ${weight} + [0] * ${n - weight}`),
    'map.select': otherwise(entry.operands[1]?.value.length === length ? y : `${y}[:${length}]`),
    'map.zero-if-invalid': otherwise(`bytes(${length})`),

    'encode.bits': packBits(x),
    'encode.trits': operands.map((a) => `pack_trits(${a})`).join(' + '),
    'encode.small': packSmall(x),
    'encode.radix': `encode(${digits}, [${q}] * ${n})`,
    'encode.radix-rounded': `encode(${roundedDigits}, [${third}] * ${n})`,
    'encode.groups': `encode_groups(${digits}, 6144, 5, 8)[:${length}]`,
    'encode.groups-rounded': `encode_groups(${roundedDigits}, 1536, 3, 4)[:${length}]`,
    'encode.join': joined,
    'encode.join-nibbles': `${x} + pack(${y}, 4)`,
    'encode.secret-key': stored.join(' + '),

    'decode.bits': each(`centre(z, ${q})`, `${unpacked} + [0]`),
    'decode.bits-sum-zero': each(`centre(z, ${q})`, `with_sum_zero(${unpacked})`),
    'decode.trits': `unpack_trits(${part()}, ${n})`,
    'decode.small': each('z - 1', `unpack(${part()}, 2)[:${n}]`),
    'decode.nibbles': `unpack(${part()}, 4)`,
    'decode.radix': fromDigits(`decode(${part()}, [${q}] * ${n})`),
    'decode.radix-rounded': fromRounded(`decode(${part()}, [${third}] * ${n})`),
    'decode.groups': fromDigits(`decode_groups(${part()}, 6144, 5, 8, ${n})`),
    'decode.groups-rounded': fromRounded(`decode_groups(${part()}, 1536, 3, 4, ${n})`),
    'decode.bytes': part(),

    'hash.sha3': `hashlib.sha3_256(${joined}).digest()`,
    'hash.aes': `aes_stream(${x}, ${length})`,
    'hash.public-key': hash(4),
    'hash.inner': hash(3),
    'hash.expansion': hash(5),
    'hash.confirmation': hash(2),
    'hash.session': hash(passed ? `int(${passed})` : 1),
    'hash.first-half': `hashlib.sha512(${joined}).digest()[:32]`,
    'hash.second-half': `hashlib.sha512(${joined}).digest()[32:]`,

    'check.spare-bits': `${x}[-1] >> ${8 - spare} == 0`,
    'check.ternary': `all(abs(z) <= 1 for z in ${x})`,
    'check.fixed-type': `${x}.count(1) == ${x}.count(-1) == ${weight / 2}`,
    'check.weight': `sum(z != 0 for z in ${x}) == ${weight}`,
    'check.re-encryption': comparison,
    'check.confirmation': comparison,
  };
}

/** For an inverse that does not exist, the expression asks whether it does. */
export const stepCode = (context: Context): string =>
  expressions(context)[
    `${context.entry.kind}.${context.entry.variant}` as Exclude<SchemeStep, Outside>
  ];
