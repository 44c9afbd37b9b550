// The tuned firmware under QEMU: its answers, its timing and its committed figures.
import { parameterSets } from 'ntru-playground';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import {
  onePerScheme,
  outcome,
  testKnownAnswers,
  testRejection,
} from '../../csrc/tests/conformance.ts';
import { nistGenerator } from '../../csrc/tests/known-answers.ts';
import { kernelDigests } from '../../csrc/tests/native.ts';
import { readResults } from '../write-results.ts';
import { countCycles } from './counter.ts';
import { disassemble } from './disassembly.ts';
import { buildFirmware, compilerVersion } from './firmware.ts';
import { measureSet } from './measure.ts';
import { startServer } from './server.ts';
import { missedTargets } from './targets.ts';
import { isDivision } from './timing.ts';

let elf, server;
beforeAll(() => {
  elf = buildFirmware('tuned', ['server'], 'test-tuned')('server');
  server = startServer(elf);
});
afterAll(() => server.close());

const seeded = (seed) => ({ random: nistGenerator(new Uint8Array(48).fill(seed)) });

test('each tuned kernel equals the portable one', async () => {
  const cases = kernelDigests({ backend: 'portable', variant: 'kernels-for-m4', flags: '-O2' }, 1);
  expect(cases.length).toBeGreaterThan(1000);
  const differing = [];
  for (const line of cases) {
    const [set, kernel, ...numbers] = line.split(' ');
    const [pattern, seed, digest] = numbers.map(Number);
    if ((await server.probe(set, kernel, pattern, seed)) !== digest) differing.push(line);
  }
  expect(differing).toEqual([]);
});

describe.each(parameterSets)('$name', (set) => {
  const kem = () => server.load(set.name);
  testKnownAnswers(set, kem);
  testRejection(set, kem, onePerScheme.includes(set.name) ? 1 : 61);
});

test('a failing or constant random source is refused', async () => {
  const kem = server.load('ntruhps2048509');
  await expect(kem.keygen()).rejects.toThrow(/status 1/);
  const random = (length) => new Uint8Array(length);
  await expect(kem.keygen({ random })).rejects.toThrow(/stuck/);
});

test('no operation takes more or fewer cycles for another key or ciphertext', async () => {
  const transcript = [];
  const recorded = startServer(elf, transcript);
  for (const { name } of parameterSets) {
    const kem = recorded.load(name);
    // Neither seed makes key generation draw g again, which is allowed to show.
    for (const seed of [1, 2]) {
      const { publicKey, secretKey } = await kem.keygen(seeded(seed));
      const { ciphertext } = await kem.encapsulate(publicKey, seeded(seed + 2));
      const damaged = ciphertext.with(-seed, ciphertext.at(-seed) ^ 0x80);
      const junk = seed === 1 ? ciphertext.map(() => 255) : seeded(5).random(ciphertext.length);
      for (const received of [ciphertext, damaged, junk]) await outcome(kem, received, secretKey);
    }
  }
  await recorded.close();

  const counts = { ntru_keygen: 2, ntru_encapsulate: 2, ntru_decapsulate: 6 };
  const input = Buffer.concat(transcript);
  const { calls } = await countCycles(elf, Object.keys(counts), {
    input,
    parts: ['ask_for_random'],
  });
  for (const { name } of parameterSets) {
    const ofSet = calls.splice(0, 10);
    for (const [operation, count] of Object.entries(counts)) {
      const cycles = ofSet
        .filter((call) => call.name === operation)
        .map((call) => call.cycles - (call.parts.ask_for_random ?? 0));
      expect(cycles, `${name} ${operation}`).toEqual(Array(count).fill(cycles[0]));
    }
  }
});

test.each(['tuned', 'portable'])('only a public modulus is divided by, in %s code', (kind) => {
  const targets = onePerScheme.map((name) => `library-${name}`);
  const pathOf = buildFirmware(kind, targets, `test-${kind}`);
  const dividing = targets
    .flatMap((target) => disassemble(pathOf(target)))
    .filter(({ instructions }) => instructions.some(isDivision));
  expect([...new Set(dividing.map(({ name }) => name))]).toEqual(['ntru_radix_reciprocal']);
});

describe('the committed figures', () => {
  test.for([
    ['ntruhrss701', 'tuned'],
    ['ntruhps2048509', 'tuned'],
    ['sntrup761', 'tuned'],
    ['ntrulpr1277', 'tuned'],
    ['ntruhps2048509', 'portable'],
  ])('of %s, %s, are not stale', async ([set, kind], { skip }) => {
    const { provenance, results } = readResults('cortex-m4');
    skip(provenance.compiler !== compilerVersion(), 'another compiler made them');
    const committed = results.filter((row) => row.set === set && row.implementation === kind);
    expect(await measureSet(set, kind, `test-${kind}`), 'Run npm run bench:m4').toEqual(committed);
  });

  test('cover every set, and meet the targets', () => {
    const { results } = readResults('cortex-m4');
    expect(results.filter((row) => row.breakdown)).toHaveLength(2 * 3 * parameterSets.length);
    expect(missedTargets(results)).toEqual([]);
  });

  test('leave room in 128 kB for the keys, the ciphertext and the reserved stack', () => {
    for (const { set, stackBytes } of readResults('cortex-m4').results) {
      const { lengths } = parameterSets.find(({ name }) => name === set);
      const buffers = lengths.publicKey + lengths.secretKey + lengths.ciphertext;
      expect(stackBytes + buffers, set).toBeLessThan((128 - 8) * 1024);
    }
  });
});
