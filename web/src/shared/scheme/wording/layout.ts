// Where each part lies in a key, a ciphertext or a request for random bytes.
import type { SchemeEntry, SchemeTrace, TeachingSet } from 'ntru-playground/teach';
import { isCyclic } from '../sets.ts';
import { slice, type Facts } from './writer.ts';

type Layout = Record<string, [from: number, length: number]>;

/** Of a hash, a seed or a rejection key. */
const BLOCK = 32;

function inTurn(lengths: Record<string, number>): Layout {
  let end = 0;
  return Object.fromEntries(
    Object.entries(lengths).map(([name, length]) => [name, [(end += length) - length, length]]),
  );
}

function layouts({ name, family, n, lengths }: TeachingSet, total: number): Record<string, Layout> {
  const pk = lengths.publicKey;
  if (isCyclic(family)) {
    const trits = Math.ceil((n - 1) / 5);
    const [first, second] = [n - 1, total - (n - 1)];
    return {
      sk: inTurn({ f: trits, f_3: trits, h_inv: pk, s: BLOCK }),
      coins: { ...inTurn({ f: first, g: second }), ...inTurn({ r: first, m: second }) },
    };
  }
  const [small, body] = [Math.ceil(n / 4), lengths.ciphertext - BLOCK];
  const ct = inTurn(
    name === 'sntrup4591761'
      ? { confirm: BLOCK, c_bytes: body }
      : { c_bytes: body, confirm: BLOCK },
  );
  if (family === 'streamlined-ntru-prime') {
    return {
      sk: inTurn({ f: small, v: small, pk, rho: small, pk_hash: BLOCK }),
      ct: { ...ct, c: ct.c_bytes! },
    };
  }
  const rounded = pk - BLOCK;
  return {
    sk: inTurn({ a: small, pk, rho: BLOCK, pk_hash: BLOCK }),
    pk: inTurn({ K: BLOCK, A: rounded }),
    ct: { ...ct, ...inTurn({ B: rounded, T: body - rounded }) },
  };
}

/** Where the value `name` lies in a step's last operand, if it is only a part of that. */
export function placeOf(
  { set }: SchemeTrace,
  { operands }: SchemeEntry,
  name: string,
): Layout[string] | undefined {
  const whole = operands.at(-1)!;
  return layouts(set, whole.value.length)[whole.name]?.[name];
}

/** The bytes of a step's last operand that hold the value `name`, as TeX. */
export function source({ trace, entry, all }: Facts, name = entry.name): string {
  const place = placeOf(trace, entry, name);
  return place ? slice(all.at(-1)!, ...place) : all.at(-1)!;
}
