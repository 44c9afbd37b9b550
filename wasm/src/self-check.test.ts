// A SIMD module that is really damaged must not be trusted.
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { onePerScheme } from '../../tests/suite/conformance.ts';
import { seeded } from '../../tests/suite/known-answers.ts';
import { checksums } from '../prebuilt/sets.ts';
import { createKem } from './kem.ts';
import { parameterSets } from './sets.ts';

const read = (name) => readFileSync(new URL(`../prebuilt/${name}.wasm`, import.meta.url));

/** Where the body of each function starts and ends. */
function functionsOf(bytes) {
  let at = 8;
  function number() {
    let value = 0;
    for (let shift = 0, more = true; more; shift += 7) {
      more = bytes[at] > 127;
      value |= (bytes[at++] & 127) << shift;
    }
    return value;
  }
  const skip = (length) => [at, (at += length)];
  const codeSection = 10;
  while (bytes[at++] !== codeSection) skip(number());
  number();
  return Array.from({ length: number() }, () => skip(number()));
}

const [unreachable, end] = [0x00, 0x0b];
/** i16x8.add and i16x8.sub */
const [add, subtract] = [Buffer.of(0xfd, 0x8e, 0x01), Buffer.of(0xfd, 0x91, 0x01)];

/** Each damages one function's body in place, and leaves it valid. */
const faults = {
  traps: (body) => (body.fill(unreachable)[body.length - 1] = end),
  miscomputes(body) {
    for (let at; (at = body.indexOf(add)) >= 0;) body.set(subtract, at);
  },
};

function damaged(bytes, fault, functions = functionsOf(bytes)) {
  const copy = Buffer.from(bytes);
  for (const [start, stop] of functions) fault(copy.subarray(start, stop));
  return copy;
}

const seed = new Uint8Array(32).fill(3);

/** Every operation, on other inputs than the check's, and a ciphertext that must be rejected. */
function exercise(kem) {
  const { publicKey, secretKey } = kem.keygen({ seed });
  const { ciphertext, sharedSecret } = kem.encapsulate(kem.getPublicKey(secretKey), { seed });
  const outputs = [publicKey, secretKey, sharedSecret, kem.decapsulate(ciphertext, secretKey)];
  try {
    outputs.push(kem.decapsulate(ciphertext.with(40, ~ciphertext[40]), secretKey));
  } catch (error) {
    if (error.name !== 'DecapsulationError') throw error;
  }
  outputs.push(...kem.keygenBatch(5, { random: seeded(1) }).flatMap(Object.values));
  return createHash('sha256').update(Buffer.concat(outputs)).digest('hex');
}

describe.each(Object.keys(faults))('each function in turn %s', (kind) => {
  const intact = read('simd');
  const mutants = functionsOf(intact).flatMap((range) => {
    const bytes = damaged(intact, faults[kind], [range]);
    return bytes.equals(intact) ? [] : [{ range, module: new WebAssembly.Module(bytes) }];
  });

  test.each(onePerScheme)('and what the check of %s lets through does no harm', async (name) => {
    const index = parameterSets.findIndex((set) => set.name === name);
    const load = (module) =>
      createKem(module, parameterSets[index], index, 'simd', checksums[index]);
    const missed = [];
    for (const { range, module } of mutants) {
      if (await load(module).catch(() => false)) missed.push(range);
    }
    expect(missed.length).toBeGreaterThan(0);
    expect(missed.length).toBeLessThan(mutants.length);
    const withAllMissed = await load(new WebAssembly.Module(damaged(intact, faults[kind], missed)));
    expect(exercise(withAllMissed)).toBe(exercise(await load(new WebAssembly.Module(intact))));
  });
});

describe.each([
  ['gives wrong answers', (bytes) => damaged(bytes, faults.miscomputes), /wrong answer/],
  ['traps', (bytes) => damaged(bytes, faults.traps), /unreachable/],
  ['does not compile', (bytes) => bytes.subarray(0, -100), /WebAssembly\.compile/],
])('a SIMD module that %s', (_, damage, cause) => {
  afterEach(() => vi.restoreAllMocks());

  test.each([
    ['', 'loadKem', 'sntrup761'],
    ['/static', 'loadKem', 'sntrup761'],
    ['/worker', 'loadKemInWorker', 'sntrup761'],
    ['/ntru', 'loadKem', 'ntruhrss701'],
    ['/sntrup', 'loadKem', 'sntrup761'],
    ['/ntrulpr', 'loadKem', 'ntrulpr761'],
  ])('gives way to the scalar one in ntru-playground%s', async (folder, loader, name) => {
    vi.resetModules();
    const compile = WebAssembly.compile;
    vi.spyOn(WebAssembly, 'compile').mockImplementation((bytes) =>
      compile(Buffer.from(bytes).includes(add) ? damage(bytes) : bytes),
    );
    const load = (await import(/* @vite-ignore */ `.${folder}/index.ts`))[loader];

    const [kem, scalar] = [await load(name), await load(name, { backend: 'scalar' })];
    expect(kem.backend).toBe('scalar');
    expect(await kem.keygen({ seed })).toEqual(await scalar.keygen({ seed }));
    for (const each of [kem, scalar]) each.close?.();

    const error = await load(name, { backend: 'simd' }).catch((error) => error);
    expect(error.message).toMatch(/SIMD failed a known-answer check; use backend 'auto'/);
    expect(error.cause.message).toMatch(cause);
  });
});
