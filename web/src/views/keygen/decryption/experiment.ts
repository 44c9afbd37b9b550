// One real exchange, decrypted again with its small polynomials kept and the modulus q changed.
import type { ExchangeTrace, SchemeTrace, Teaching } from 'ntru-playground/teach';
import { differences, entryNamed } from '../../../shared/scheme/entries.ts';
import type { WindowData } from '../../../shared/window/draw-window.ts';

interface Outcome {
  /** How many coefficients wrapped or, in LPRime, crossed the line. */
  strays: number;
  /** Coefficients or, in LPRime, bits. */
  sent: number[];
  read: number[];
}

/** NTRU and Streamlined NTRU Prime. */
export interface WindowDecryption extends Outcome, Required<WindowData> {
  kind: 'window';
  /** The sum is the product of the first two, a multiple of 3, plus that of the last two. */
  factors: number[][];
}

/** NTRU LPRime. Each list has one number modulo q for each bit of the message. */
export interface ClockDecryption extends Outcome {
  kind: 'clock';
  encoded: number[];
  masked: number[];
  unmasked: number[];
  /** A number is read as 1 if it is negative once this has been added. */
  offset: number;
  /** What all of these come from: the two masks, modulo the set's own q, and its constants. */
  masks: Record<'alice' | 'bob', number[]>;
  tau: number[];
  weight: number;
}

export type Decryption = WindowDecryption | ClockDecryption;

export interface Experiment {
  /** Moduli to try, rising to the set's own. */
  moduli: number[];
  /** The greatest of them at which decryption fails. */
  firstFailure?: number;
  decrypt: (q: number) => Decryption;
}

export const LEAST_MODULUS = 4;
const RATIO_OF_MODULI = 0.96;

const valuesOf = ({ entries }: SchemeTrace, name: string): number[] =>
  Array.from(entryNamed(entries, name).value);

function inWindow(
  teaching: Teaching,
  { keygen, encapsulate }: ExchangeTrace,
): Experiment['decrypt'] {
  const { family, n, q: realQ } = keygen.set;
  const streamlined = family === 'streamlined-ntru-prime';
  const ring = { ring: streamlined ? 'prime' : 'cyclic', n, q: realQ } as const;
  // No result here reaches half of the set's own q, so centring gives it over the integers.
  const whole = (a: number[]): number[] => teaching.centre({ q: realQ, a });
  const times = (a: number[], b: number[]): number[] =>
    whole(teaching.multiply({ ...ring, a, b }).product);
  const alice = (name: string): number[] => valuesOf(keygen, name);
  const bob = (name: string): number[] => valuesOf(encapsulate, name);

  const rounding = (): number[] => teaching.add({ ...ring, a: bob('c'), b: bob('hr'), scale: -1 });
  const factors = (
    streamlined
      ? [alice('3f'), rounding(), alice('g'), bob('r')]
      : [alice('G'), bob('r'), alice('f'), bob('lift')]
  ).map(whole);
  const [multiple, rest] = [times(factors[0]!, factors[1]!), times(factors[2]!, factors[3]!)];
  const [undo, sent] = streamlined ? [alice('v'), bob('r')] : [alice('f_3'), bob('m')];
  const exact = whole(teaching.add({ ...ring, a: multiple, b: rest }));

  const smallRing = { ring: streamlined ? 'prime' : 'phi', n, q: 3 } as const;
  const divide = (a: number[]): number[] =>
    teaching.centre({ q: 3, a: teaching.multiply({ ...smallRing, a, b: undo }).product });
  const unwrapped = divide(exact);

  return (q) => {
    const lifted = teaching.centre({ q, a: exact, halfQ: 'negative' });
    const remainders = teaching.centre({ q: 3, a: lifted });
    const strays = differences(exact, lifted).length;
    return {
      kind: 'window',
      window: [-(q >> 1), (q - 1) >> 1],
      ...{ factors, exact, multiple, lifted, remainders, sent, strays },
      read: strays > 0 ? divide(remainders) : unwrapped,
    };
  };
}

/** The rounding noise keeps its size. All else keeps its share of q, as Top always keeps sixteenths. */
function onClock(
  teaching: Teaching,
  { encapsulate, decapsulate }: ExchangeTrace,
): Experiment['decrypt'] {
  const { set, weight, tau } = encapsulate;
  const sent = valuesOf(encapsulate, 'r').flatMap((byte) =>
    Array.from({ length: 8 }, (_, k) => (byte >> k) & 1),
  );
  const n = sent.length;
  const add = (q: number, a: number[], scale: number, b: number[]): number[] =>
    teaching.centre({ q, a: teaching.add({ ring: 'prime', n, q, a, b, scale }) });
  const everywhere = (value: number): number[] => Array<number>(n).fill(value);

  const bA = valuesOf(encapsulate, 'bA').slice(0, n);
  const aB = valuesOf(decapsulate, 'aB').slice(0, n);
  const noise = add(set.q, bA, -1, aB);
  const right = add(set.q, everywhere(-tau[2]!), tau[3]!, valuesOf(encapsulate, 'T'));
  const lostByTop = add(set.q, add(set.q, right, -1, bA), -(set.q >> 1), sent);

  return (q) => {
    const scaled = (value: number): number => Math.round((value * q) / set.q);
    const encoded = add(q, [], q >> 1, sent);
    const unmasked = add(q, add(q, encoded, 1, lostByTop.map(scaled)), 1, noise);
    const offset = scaled(4 * weight + 1);
    const read = add(q, unmasked, 1, everywhere(offset)).map((value) => Number(value < 0));
    const strays = differences(sent, read).length;
    return {
      kind: 'clock',
      masks: { alice: aB, bob: bA },
      tau,
      weight,
      masked: right.map(scaled),
      encoded,
      unmasked,
      offset,
      sent,
      read,
      strays,
    };
  };
}

export function experiment(teaching: Teaching, exchange: ExchangeTrace): Experiment {
  const { family, q: realQ } = exchange.keygen.set;
  const decrypt = (family === 'ntru-lprime' ? onClock : inWindow)(teaching, exchange);
  const moduli: number[] = [];
  let firstFailure: number | undefined;
  for (let q = realQ; q >= Math.max(LEAST_MODULUS, (firstFailure ?? 0) / 2);) {
    moduli.unshift(q);
    if (!firstFailure && decrypt(q).strays > 0) firstFailure = q;
    q = Math.floor(q * RATIO_OF_MODULI);
    // No scheme takes a multiple of 3: anyone could then read the ciphertext modulo 3.
    if (q % 3 === 0) q--;
  }
  return { moduli, firstFailure, decrypt };
}
