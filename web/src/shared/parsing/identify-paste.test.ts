import { parameterSets } from 'ntru-playground';
import { loadSntrup761X25519 } from 'ntru-playground/hybrid';
import { writePem } from 'ntru-playground/pem';
import { generateKeyPairSync } from 'node:crypto';
import { expect, test } from 'vitest';
import { HYBRID } from './hybrid.ts';
import { identifyPaste } from './identify-paste.ts';
import { closedForms, seededBytes, wrap } from './printers.ts';

const text = (length) => 'a7'.repeat(length);

test('the length of a key or a ciphertext names its set', () => {
  for (const set of parameterSets) {
    for (const part of ['publicKey', 'secretKey', 'ciphertext']) {
      expect(identifyPaste(text(set.lengths[part]), part, parameterSets).set).toBe(set);
    }
  }
});

test('a length that something else shares is pointed out', () => {
  expect(identifyPaste(text(1039), 'publicKey', parameterSets).description).toContain(
    'ciphertext of sntrup761',
  );
});

test('a wrong length is explained', () => {
  expect(identifyPaste(text(1763), 'publicKey', parameterSets).problem).toContain(
    'secret key of sntrup761',
  );
  expect(identifyPaste(text(1157), 'publicKey', parameterSets).problem).toContain(
    'sntrup761 has 1,158 bytes',
  );
  expect(identifyPaste(text(1039), 'ciphertext', parameterSets.slice(0, 1)).problem).toContain(
    'ntruhps2048509 has 699 bytes',
  );
});

const identify = (text, part = 'publicKey') => identifyPaste(text, part, parameterSets);

test('a decimal list is never taken for hex, whatever length its digits would give', () => {
  const lengths = parameterSets.map(({ lengths }) => lengths.publicKey);
  const traps = Array.from({ length: 800 }, (_, i) => seededBytes(String(i), 699)).filter((key) =>
    lengths.includes(key.join('').length / 2),
  );
  expect(traps.length).toBeGreaterThan(1);
  for (const key of traps) expect(identify(`[${key.join(' ')}]`).bytes).toEqual(key);
});

const bytes = seededBytes('key', 1230);
const pem = writePem({ set: 'ntruhps4096821', kind: 'publicKey', bytes });
const der = Buffer.from(pem.replace(/-.*-/g, ''), 'base64');
const block = (label, body) =>
  `-----BEGIN ${label}-----\n${wrap(Buffer.from(body).toString('base64'), 64)}-----END ${label}-----`;

test('PEM is read, and so is DER in any printed form', () => {
  expect(identify(`Here it is:\n${pem}`)).toMatchObject({
    bytes,
    description: 'Read as PEM. 1,230 bytes: a public key of ntruhps4096821.',
  });
  expect(identify(closedForms.java(der)).description).toMatch('DER, written as a list of signed');
  expect(identify(der.toString('base64')).bytes).toEqual(bytes);
});

test('a container that is wrong is never read as a raw key of the same length', () => {
  const ec = generateKeyPairSync('ec', { namedCurve: 'P-256' }).publicKey;
  for (const [text, cause] of [
    [der.subarray(0, 1158).toString('hex'), 'cut short'],
    [block('PUBLIC KEY', der.subarray(0, 1158)), 'cut short'],
    [block('PUBLIC KEY', der.subarray(0, 1158)).replace(/-----END.*/, ''), 'no END line'],
    [block('KEY', bytes.subarray(0, 615)) + block('KEY', bytes.subarray(615)), '2 PEM blocks'],
    [block('KEY', bytes).replace('-----END KEY-----', '--END KEY--'), 'no END line'],
    [block('OPENSSH PRIVATE KEY', bytes), 'OpenSSH'],
    [block('CERTIFICATE', bytes), 'certificate'],
    [ec.export({ type: 'spki', format: 'der' }).toString('hex'), 'EC'],
  ]) {
    expect(identify(text).problem).toMatch(cause);
  }
  expect(identify(pem, 'ciphertext').problem).toMatch('This is a public key of ntruhps4096821.');
});

test.each([
  [block('PUBLIC KEY', bytes), 'a bare key'],
  [`key: "${block('KEY', bytes)}"`, 'a bare key'],
  [block('KEY', bytes).replace('BEGIN', 'BEGIN NTRU'), 'a bare key'],
  [block('KEY', bytes).replace(/-----END.*/, ''), 'END line is missing'],
  [block('KEY', bytes).replace(/.*/, ''), 'BEGIN line is missing'],
  [pem.replace(/-----END.*/, ''), 'Read as DER'],
  [block('NTRU PUBLIC KEY', der), 'Read as DER'],
])('a whole key is read from loose PEM block %#', (text, note) => {
  expect(identify(text)).toMatchObject({ bytes, description: expect.stringContaining(note) });
});

test('OpenSSH’s hybrid is recognised, with or without the length that SSH sends', async () => {
  const { name, lengths } = await loadSntrup761X25519();
  expect(HYBRID).toEqual({ name, lengths });
  const taken = parameterSets.flatMap((set) => Object.values(set.lengths));
  for (const part of ['publicKey', 'secretKey', 'ciphertext']) {
    const length = lengths[part];
    expect(taken.filter((other) => other === length || other === length + 4)).toEqual([]);
    for (const prefix of ['', length.toString(16).padStart(8, '0')]) {
      expect(identify(prefix + text(length), part).problem).toMatch('OpenSSH’s hybrid');
      expect(identifyPaste(prefix + text(length), part, [HYBRID]).bytes).toHaveLength(length);
    }
    expect(identify(text(length + 4), part).problem).not.toMatch('hybrid');
  }
});
