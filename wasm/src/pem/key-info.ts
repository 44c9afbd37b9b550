// A key in ASN.1: SubjectPublicKeyInfo (RFC 5280) or PKCS #8 (RFC 5958), as Bouncy Castle fills them.
import { concatBytes } from '@noble/hashes/utils.js';
import {
  BitString,
  fromBER,
  Integer,
  ObjectIdentifier,
  OctetString,
  Sequence,
  type AsnType,
} from 'asn1js';
import type { Bytes } from '../arguments.ts';
import { parameterSets, type ParameterSet } from '../sets.ts';
import type { KeyKind } from './armour.ts';
import { otherAlgorithm, SET_IDENTIFIERS } from './identifiers.ts';
import { REFUSALS } from './refusals.ts';

const HASH_BYTES = 32;
/** Far more than any key needs. They bound the work on hostile input. */
const LIMITS = { maxDepth: 16, maxNodes: 1000 };

const isNtru = ({ family }: ParameterSet): boolean => ['ntru-hps', 'ntru-hrss'].includes(family);

/** NTRU Prime's secret key is a sequence of its fields, in their raw order. These are their lengths. */
function secretFields({ family, n, lengths }: ParameterSet): number[] {
  const small = Math.ceil(n / 4);
  return family === 'ntru-lprime'
    ? [small, lengths.publicKey, HASH_BYTES, HASH_BYTES] // a, pk, ρ, hash of pk
    : [small, small, lengths.publicKey, small, HASH_BYTES]; // f, 1/g, pk, ρ, hash of pk
}

const octets = (valueHex: ArrayBuffer | Uint8Array): OctetString => new OctetString({ valueHex });
const sequence = (...value: AsnType[]): Sequence => new Sequence({ value });

export function encodeKey(set: ParameterSet, kind: KeyKind, bytes: Uint8Array): Uint8Array {
  const algorithm = sequence(new ObjectIdentifier({ value: SET_IDENTIFIERS[set.name] }));
  if (kind === 'publicKey') {
    const valueHex = isNtru(set) ? bytes : octets(bytes).toBER();
    return new Uint8Array(sequence(algorithm, new BitString({ valueHex })).toBER());
  }
  let end = 0;
  const key = isNtru(set)
    ? octets(bytes)
    : sequence(...secretFields(set).map((length) => octets(bytes.subarray(end, (end += length)))));
  const version = new Integer({ value: 0 });
  return new Uint8Array(sequence(version, algorithm, octets(key.toBER())).toBER());
}

const damaged = (cause: string): SyntaxError => new SyntaxError(`This key is damaged: ${cause}.`);

/** The one value that fills `der`, if there is one. */
function parse(der: Uint8Array): AsnType | undefined {
  try {
    const { offset, result } = fromBER(der, { ...LIMITS, encodingRules: 'DER' });
    return offset === der.length ? result : undefined;
  } catch {
    return undefined;
  }
}

const membersOf = (value?: AsnType): AsnType[] =>
  value instanceof Sequence ? value.valueBlock.value : [];

/** Why `der` does not parse. Each key of ours opens with 30 82 and the length of the rest. */
function unparsable(der: Uint8Array): SyntaxError {
  const declared = der[0] === 0x30 && der[1] === 0x82 ? 4 + 256 * der[2]! + der[3]! : NaN;
  const sizes = `it declares ${declared} bytes, but has ${der.length}`;
  if (declared > der.length) return new SyntaxError(`This key is cut short: ${sizes}.`);
  return damaged(declared < der.length ? sizes : 'it is not valid ASN.1');
}

function setOf(algorithm?: AsnType): ParameterSet {
  const [first] = membersOf(algorithm);
  if (!(first instanceof ObjectIdentifier)) throw damaged('it names no algorithm');
  const identifier = first.getValue();
  const set = parameterSets.find(({ name }) => SET_IDENTIFIERS[name] === identifier);
  if (set) return set;
  const other = otherAlgorithm(identifier);
  throw new SyntaxError(
    other
      ? REFUSALS.algorithm(other)
      : `This key’s algorithm is ${identifier.slice(0, 80)}, which is not one of Bouncy Castle’s identifiers for NTRU or NTRU Prime.`,
  );
}

/** The raw key in `content`, which holds it bare, as one string of octets, or field by field. */
function rawKey(set: ParameterSet, kind: KeyKind, content: Uint8Array): Bytes {
  const length = set.lengths[kind];
  if (content.length === length) return new Uint8Array(content);
  const inner = parse(content);
  const inFields = inner instanceof Sequence && kind === 'secretKey' && !isNtru(set);
  const fields = (inFields ? membersOf(inner) : [inner]).map((field) =>
    field instanceof OctetString ? field.valueBlock.valueHexView : undefined,
  );
  const expected = inFields ? secretFields(set) : [length];
  if (fields.map((field) => field?.length).join() === expected.join()) {
    return concatBytes(...(fields as Uint8Array[]));
  }
  throw damaged(`it names ${set.name}, but does not hold the ${length} bytes of such a key`);
}

export function decodeKey(der: Uint8Array): { set: ParameterSet; kind: KeyKind; bytes: Bytes } {
  const value = parse(der);
  if (!value) throw unparsable(der);
  const [first, second, third] = membersOf(value);
  const read = (kind: KeyKind, set: ParameterSet, { valueBlock }: BitString | OctetString) =>
    ({ set, kind, bytes: rawKey(set, kind, valueBlock.valueHexView) }) as const;

  if (first instanceof Sequence && second instanceof BitString && !third) {
    if (second.valueBlock.unusedBits !== 0) throw damaged('it is not a whole number of bytes');
    return read('publicKey', setOf(first), second);
  }
  // Attributes and a copy of the public key may follow, and are not needed.
  if (first instanceof Integer && second instanceof Sequence && third instanceof OctetString) {
    if (first.toBigInt() >> 1n) throw damaged('PKCS #8 has no such version');
    return read('secretKey', setOf(second), third);
  }
  if (first instanceof Sequence && third instanceof BitString) {
    throw new SyntaxError(REFUSALS.certificate);
  }
  if (first instanceof Sequence && second instanceof OctetString) {
    throw new SyntaxError(REFUSALS.encrypted);
  }
  throw new SyntaxError('This is ASN.1, but neither SubjectPublicKeyInfo nor PKCS #8.');
}
