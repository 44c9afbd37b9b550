// Key generation, encapsulation and decapsulation, step by step.
import { checkBytes, checkChoice, checkInteger, describe, type Bytes } from '../arguments.ts';
import { statusError, statuses, type Encapsulation, type KeyPair } from '../kem.ts';
import type { RandomSource } from '../random.ts';
import type { TeachModule } from './module.ts';
import { readEntries, type SchemeEntry } from './scheme-entries.ts';
import { locateSet, type TeachingSet, type TeachingSetName } from './scheme-sets.ts';

/** In the order of ntru_operation. */
const operations = ['keygen', 'encapsulate', 'decapsulate'] as const;
export type SchemeOperation = (typeof operations)[number];

export interface SchemeTrace {
  set: TeachingSet;
  operation: SchemeOperation;
  /** Of the fixed-weight samples; 0 in HRSS, which has none. */
  weight: number;
  /** LPRime's four constants. */
  tau: number[];
  entries: SchemeEntry[];
}

export type KeygenTrace = SchemeTrace & KeyPair;
export type EncapsulationTrace = SchemeTrace & Encapsulation;

export interface DecapsulationTrace extends SchemeTrace {
  /**
   * Whether every check passed. A real caller is not told. In HRSS a few flipped bits give a valid
   * ciphertext of another message: the checks pass, and the secrets still differ.
   */
  valid: boolean;
  /** Null where sntrup4591761 reports a failure. */
  sharedSecret: Uint8Array | null;
}

/** A seed is any text of up to 256 bytes. Whoever knows it knows the keys. */
export interface SeededOptions {
  set: TeachingSetName;
  seed: string;
}

export interface DecapsulationOptions {
  set: TeachingSetName;
  ciphertext: Uint8Array;
  secretKey: Uint8Array;
}

export interface ExchangeOptions extends SeededOptions {
  /** The bit or bits to flip on the wire. Bit 8i + k is the one worth 2^k in byte i. */
  flip?: number | readonly number[];
}

export interface ExchangeTrace {
  keygen: KeygenTrace;
  encapsulate: EncapsulationTrace;
  /** The ciphertext as it arrived. */
  received: Uint8Array;
  decapsulate: DecapsulationTrace;
}

const mostSeedBytes = 256;
const mostRandomBytes = 8192;

function seedBytes(seed: unknown): Uint8Array {
  if (typeof seed !== 'string') throw new TypeError(`seed must be a string; got ${describe(seed)}`);
  const bytes = new TextEncoder().encode(seed);
  if (bytes.length > mostSeedBytes) {
    throw new RangeError(`seed must be at most ${mostSeedBytes} bytes; got ${bytes.length}`);
  }
  return bytes;
}

function writeInputs(module: TeachModule, ...parts: Uint8Array[]): void {
  let address = module.call('teach_scheme_inputs');
  for (const part of parts) {
    new Uint8Array(module.memory.buffer).set(part, address);
    address += part.length;
  }
}

function run(
  module: TeachModule,
  name: TeachingSetName,
  operation: SchemeOperation,
  seed: Uint8Array,
  ...inputs: Uint8Array[]
): SchemeTrace {
  const { set, toy, index } = locateSet(name);
  writeInputs(module, seed, ...inputs);
  const recording = module.record(
    'teach_scheme',
    toy,
    index,
    operations.indexOf(operation),
    seed.length,
  );
  const status = recording.number('status');
  if (status !== statuses.ok && status !== statuses.invalidCiphertext) throw statusError(status);
  const [weight, tau] = [recording.number('weight'), recording.numbers('tau')];
  return { set, operation, weight, tau, entries: readEntries(recording.events, set) };
}

function output({ entries }: SchemeTrace, name: string): Bytes {
  return new Uint8Array(entries.findLast((entry) => entry.name === name)!.value);
}

export function traceKeygen(module: TeachModule, { set, seed }: SeededOptions): KeygenTrace {
  const trace = run(module, set, 'keygen', seedBytes(seed));
  return { ...trace, publicKey: output(trace, 'pk'), secretKey: output(trace, 'sk') };
}

export function traceEncapsulation(
  module: TeachModule,
  { set, seed, publicKey }: SeededOptions & { publicKey: Uint8Array },
): EncapsulationTrace {
  checkBytes('publicKey', publicKey, locateSet(set).set.lengths.publicKey, set);
  const trace = run(module, set, 'encapsulate', seedBytes(seed), publicKey);
  return { ...trace, ciphertext: output(trace, 'ct'), sharedSecret: output(trace, 'ss') };
}

export function traceDecapsulation(
  module: TeachModule,
  { set, ciphertext, secretKey }: DecapsulationOptions,
): DecapsulationTrace {
  const { lengths } = locateSet(set).set;
  checkBytes('ciphertext', ciphertext, lengths.ciphertext, set);
  checkBytes('secretKey', secretKey, lengths.secretKey, set);
  const trace = run(module, set, 'decapsulate', new Uint8Array(), ciphertext, secretKey);
  const valid = trace.entries.every(({ kind, value }) => kind !== 'check' || value[0] === 1);
  const reportsFailure = !valid && set === 'sntrup4591761';
  return { ...trace, valid, sharedSecret: reportsFailure ? null : output(trace, 'ss') };
}

export function traceExchange(
  module: TeachModule,
  { set, seed, flip = [] }: ExchangeOptions,
): ExchangeTrace {
  const keygen = traceKeygen(module, { set, seed });
  const encapsulate = traceEncapsulation(module, { set, seed, publicKey: keygen.publicKey });
  const received = encapsulate.ciphertext.slice();
  for (const bit of [flip].flat()) {
    checkInteger('flip', bit, 0, 8 * received.length - 1);
    received[bit >> 3]! ^= 1 << (bit & 7);
  }
  const decapsulate = traceDecapsulation(module, {
    set,
    ciphertext: received,
    secretKey: keygen.secretKey,
  });
  return { keygen, encapsulate, received, decapsulate };
}

export function seededRandom(
  module: TeachModule,
  seed: string,
  operation: SchemeOperation,
): RandomSource {
  const bytes = seedBytes(seed);
  const domain = checkChoice('operation', operation, operations);
  let request = 0;
  return (length) => {
    checkInteger('length', length, 0, mostRandomBytes);
    if (request > 255) throw new RangeError('A seeded source serves at most 256 requests');
    writeInputs(module, bytes);
    const recording = module.record('teach_expand_seed', domain, request++, bytes.length, length);
    return new Uint8Array(recording.one('bytes'));
  };
}
