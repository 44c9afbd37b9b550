// Jaulmes and Joux's chosen-ciphertext attack (Crypto 2000), on textbook NTRU and on the KEM.
import type { Teaching } from 'ntru-playground/teach';
import { sparsePolynomial } from '../../shared/algebra/random-polynomial.ts';

/** The parameters of toyhps29. */
export const TOY_HPS = { n: 29, p: 3, q: 128 };
const { n, p, q } = TOY_HPS;
const bitsPerCoefficient = Math.log2(q);
/** A multiple of p. Three of them fit in the window ±q/2, and four do not. */
const AMPLITUDE = 18;
const MOST_QUERIES = 200;

export interface Query {
  e: number[];
  /** What textbook decryption returned. */
  answer: number[];
  /** The attacker's guess at the key, if the answer had an inverse, and whether it fits h. */
  guess?: number[];
  fits: boolean;
  /** What the KEM returned, and what it would have under another f with the same rejection key. */
  kemAnswer: Uint8Array;
  otherKemAnswer: Uint8Array;
}

export interface Attack {
  f: number[];
  h: number[];
  /** The KEM's. */
  rejectionKey: Uint8Array;
  queries: Query[];
  /** A message that was encrypted to the key, and what the last guess decrypts it to. */
  message: number[];
  stolen: number[];
}

/** All that the attacker does. It sees the public key and the answers, and never f. */
function guessKey(
  teaching: Teaching,
  h: number[],
  answer: number[],
): Pick<Query, 'guess' | 'fits'> {
  const { inverse } = teaching.invert({ ring: 'cyclic', n, q: p, a: answer, steps: false });
  if (!inverse) return { fits: false };
  const guess = teaching.centre({ q: p, a: inverse });
  const { product } = teaching.multiply({ ring: 'cyclic', n, q, a: guess, b: h });
  return { guess, fits: teaching.centre({ q, a: product }).every((value) => Math.abs(value) <= p) };
}

/** The coefficients sum to zero, as the KEM assumes, so the last is not sent. */
function asCiphertext(e: number[], length: number): Uint8Array {
  const packed = e
    .slice(0, -1)
    .reduceRight(
      (bits, value) =>
        (bits << BigInt(bitsPerCoefficient)) | BigInt.asUintN(bitsPerCoefficient, BigInt(value)),
      0n,
    );
  return Uint8Array.from({ length }, (_, i) => Number((packed >> BigInt(8 * i)) & 255n));
}

export function chosenCiphertextAttack(teaching: Teaching, seed: string): Attack {
  const key = teaching.sampleTextbook({ n, p, q, random: teaching.seededRandom(seed, 'keygen') });
  const honest = teaching.textbook({ n, p, q, ...key });
  const decrypt = (f: number[], e: number[]): number[] =>
    teaching.textbook({ n, p, q, f, e }).decrypted!;

  const { set, secretKey } = teaching.keygen({ set: 'toyhps29', seed });
  const otherKey = teaching.keygen({ set: 'toyhps29', seed: `${seed} other` }).secretKey;
  const rejectionKey = secretKey.slice(-32);
  otherKey.set(rejectionKey, otherKey.length - 32);
  const decapsulate = (e: number[], sk: Uint8Array): Uint8Array =>
    teaching.decapsulate({
      set: set.name,
      secretKey: sk,
      ciphertext: asCiphertext(e, set.lengths.ciphertext),
    }).sharedSecret!;

  const queries: Query[] = [];
  while (queries.length < MOST_QUERIES) {
    const e = sparsePolynomial(seed, `probe ${queries.length}`, n, 4).map(
      (sign) => sign * AMPLITUDE,
    );
    const answer = decrypt(key.f, e);
    const { guess, fits } = guessKey(teaching, honest.h!, answer);
    queries.push({
      e,
      answer,
      guess,
      fits,
      kemAnswer: decapsulate(e, secretKey),
      otherKemAnswer: decapsulate(e, otherKey),
    });
    if (!fits) continue;
    const stolen = decrypt(guess!, honest.e!);
    return { f: key.f, h: honest.h!, rejectionKey, queries, message: key.m, stolen };
  }
  throw new Error(`This key withstood ${MOST_QUERIES} queries. Try another seed.`);
}
