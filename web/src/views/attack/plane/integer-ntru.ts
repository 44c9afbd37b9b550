// NTRU on whole numbers, as in Hoffstein, Pipher and Silverman's "congruential" scheme: the key is
// h = g/f modulo q, with 0 < f < √(q/2), √(q/4) < g < √(q/2) and gcd(f, qg) = 1, and a ciphertext is
// e = rh + m, with 0 < r < √(q/2) and 0 < m < √(q/4).
import type { PlaneBasis, Vector } from '../../../shared/lab/plane.ts';

export interface PublicKey {
  h: bigint;
  q: bigint;
  /** Which coordinate of a lattice vector is f. The other is g. */
  fAt: 0 | 1;
}

/** The least q that has a key with g > 1, and a message. */
const LEAST_Q = 9;

const mod = (a: bigint, q: bigint): bigint => ((a % q) + q) % q;

/** The public key whose lattice this is, if the basis is (1, h), (0, q), in any order or mirrored. */
export function publicKeyOf([u, v]: PlaneBasis): PublicKey | undefined {
  for (const [first, second] of [
    [u, v],
    [v, u],
  ] as PlaneBasis[]) {
    for (const fAt of [0, 1] as const) {
      const [h, q] = [first[1 - fAt]!, second[1 - fAt]!];
      if (first[fAt] === 1 && second[fAt] === 0 && q >= LEAST_Q) {
        return { h: mod(BigInt(h), BigInt(q)), q: BigInt(q), fAt };
      }
    }
  }
  return undefined;
}

/** The inverse of a modulo a positive n, by Euclid's algorithm, or undefined if they share a factor. */
function inverse(a: bigint, n: bigint): bigint | undefined {
  let [r, nextR, t, nextT] = [n, mod(a, n), 0n, 1n];
  while (nextR !== 0n) {
    const quotient = r / nextR;
    [r, nextR, t, nextT] = [nextR, r - quotient * nextR, nextT, t - quotient * nextT];
  }
  return r === 1n ? mod(t, n) : undefined;
}

export type Flaw =
  'f is too large' | 'g is too large' | 'g is too small' | 'signs' | 'shared factor';

interface Candidate {
  f: bigint;
  g: bigint;
  /**
   * Why this is no key. Then h has none: a key is shorter than √q, and two independent vectors that
   * short would span less than the area q.
   */
  flaw?: Flaw;
}

/** Reads the shortest vector of the lattice as a secret key. */
function keyFrom({ q, fAt }: PublicKey, shortest: Vector): Candidate {
  const [x, y] = [BigInt(shortest[fAt]), BigInt(shortest[1 - fAt]!)];
  const [f, g] = y < 0n || (y === 0n && x < 0n) ? [-x, -y] : [x, y];
  const flaws: [Flaw, boolean][] = [
    ['f is too large', 2n * f * f >= q],
    ['g is too large', 2n * g * g >= q],
    ['g is too small', 4n * g * g <= q],
    ['signs', f < 0n],
    ['shared factor', g > 0n && inverse(f, q * g) === undefined],
  ];
  return { f, g, flaw: flaws.find(([, present]) => present)?.[0] };
}

interface Decryption {
  /** f·e modulo q, which is rg + fm. */
  a: bigint;
  /** Of f, modulo g. */
  inverse: bigint;
  m: bigint;
  /** Whether m and r are below their limits, and give e again. Either may be 0. */
  valid: boolean;
}

/** Undefined if f has no inverse modulo g. */
function decrypt({ h, q }: PublicKey, { f, g }: Candidate, e: bigint): Decryption | undefined {
  const fInverse = g > 1n ? inverse(f, g) : undefined;
  if (fInverse === undefined) return undefined;
  // With a negative f, rg + fm may be negative too. It is above f·g, as m < g.
  const lowest = f < 0n ? f * g : 0n;
  const a = lowest + mod(f * e - lowest, q);
  const m = mod(fInverse * a, g);
  const r = (a - f * m) / g;
  const valid = r >= 0n && 2n * r * r < q && 4n * m * m < q && mod(r * h + m - e, q) === 0n;
  return { a, inverse: fInverse, m, valid };
}

export interface Break extends Candidate {
  e: bigint;
  /** What is in e, if it is the example. */
  sent?: { m: bigint; r: bigint };
  decryption?: Decryption;
}

/** Without a ciphertext, it decrypts an example, with m and r about two thirds of the way up their ranges. */
export function breakIntegerKey(key: PublicKey, shortest: Vector, given?: bigint): Break {
  const { h, q } = key;
  const share = (divisor: number): bigint =>
    BigInt(Math.round(0.65 * Math.sqrt(Number(q) / divisor)));
  const [m, r] = [share(4), share(2)];
  const e = mod(given ?? r * h + m, q);
  const candidate = keyFrom(key, shortest);
  const sent = given === undefined ? { m, r } : undefined;
  return { ...candidate, e, sent, decryption: decrypt(key, candidate, e) };
}
