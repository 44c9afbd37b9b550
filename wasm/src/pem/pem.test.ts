// samples.json is Bouncy Castle's output. It made the keys and ciphertexts of `exchanges`. For
// `digests` it read each key below, gave back its set and its raw bytes, and wrote it as PEM.
import { shake256 } from '@noble/hashes/sha3.js';
import { BitString, fromBER, Integer, ObjectIdentifier, OctetString, Sequence } from 'asn1js';
import fc from 'fast-check';
import { createHash, generateKeyPairSync } from 'node:crypto';
import { expect, test } from 'vitest';
import { loadKem, parameterSets } from '../index.ts';
import { readPem, writePem } from './index.ts';
import samples from './samples.json';

const block = (label, der) =>
  `-----BEGIN ${label}-----\n${Buffer.from(der).toString('base64')}\n-----END ${label}-----\n`;
const derOf = (pem) => Buffer.from(pem.replace(/-.*-/g, ''), 'base64');
const sequence = (...value) => new Sequence({ value });
const algorithm = (value) => sequence(new ObjectIdentifier({ value }));
const publicKeyInfo = (identifier, length) =>
  sequence(algorithm(identifier), new BitString({ valueHex: new Uint8Array(length) }));
const named = (identifier) => block('PUBLIC KEY', publicKeyInfo(identifier, 700).toBER());

test.each(parameterSets.filter(({ name }) => name !== 'sntrup4591761'))(
  '$name is written as Bouncy Castle writes it, and read back',
  ({ name: set, lengths }) => {
    for (const kind of ['publicKey', 'secretKey']) {
      const bytes = shake256(Buffer.from(`${set} ${kind}`), { dkLen: lengths[kind] });
      const pem = writePem({ set, kind, bytes: Buffer.from([0, ...bytes, 0]).subarray(1, -1) });
      const digest = createHash('sha256').update(pem).digest('hex').slice(0, 16);
      expect(digest).toBe(samples.digests[set][kind]);
      expect(readPem(pem)).toEqual({ set, kind, bytes });
    }
  },
);

test.each(samples.exchanges)('Bouncy Castle’s $set keys give its secret', async (sample) => {
  const kem = await loadKem(sample.set);
  const [publicKey, secretKey] = [sample.publicKey, sample.secretKey].map(readPem);
  const secret = kem.decapsulate(Buffer.from(sample.ciphertext, 'base64'), secretKey.bytes);
  expect(Buffer.from(secret).toString('hex')).toBe(sample.sharedSecret);
  expect(kem.getPublicKey(secretKey.bytes)).toEqual(publicKey.bytes);
  expect([publicKey, secretKey].map(writePem)).toEqual([sample.publicKey, sample.secretKey]);
});

const { publicKey: publicPem, secretKey: pem } = samples.exchanges[1];
const key = readPem(pem);

test.each([
  ['by Windows', `\ufeff${pem.replaceAll('\n', '\r\n')}`],
  ['in YAML', `key: |\n${pem.replace(/^/gm, '  \t')}`],
  ['among other text', `Bag Attributes\n  friendlyName: Alice’s\n${pem}Regards`],
  ['in a reply', pem.replace(/^/gm, '> ')],
  ['on one line', pem.replaceAll('\n', ' ')],
  ['without any space', pem.replace(/\s/g, '')],
  ['in JSON', JSON.stringify({ pem: pem.replaceAll('\n', '\r\n') }).replaceAll('/', '\\/')],
  ['in Java', `"${pem.replaceAll('\n', '\\n" +\n    "')}";`],
])('a key saved %s is read', (_, text) => {
  expect(readPem(text)).toEqual(key);
});

test('PKCS #8 may carry more members after the key', () => {
  const [, ...members] = fromBER(derOf(pem)).result.valueBlock.value;
  const extra = fromBER(Uint8Array.of(0x81, 2, 0, 7)).result;
  const der = sequence(new Integer({ value: 1 }), ...members, extra).toBER();
  expect(readPem(block('PRIVATE KEY', der))).toEqual(key);
});

const rsa = generateKeyPairSync('rsa', { modulusLength: 512 }).privateKey;
const ec = generateKeyPairSync('ec', { namedCurve: 'P-256' }).privateKey;
const save = (key, type, more = {}) => key.export({ type, format: 'pem', ...more });
const password = { cipher: 'aes-128-cbc', passphrase: 'secret' };
const certificate = sequence(
  sequence(),
  algorithm('1.3.101.112'),
  new BitString({ valueHex: key.bytes }),
);
const wrongFields = sequence(
  new Integer({ value: 0 }),
  algorithm('1.3.6.1.4.1.22554.5.7.2.1'),
  new OctetString({ valueHex: sequence(new OctetString({ valueHex: key.bytes })).toBER() }),
);

test.each([
  ['for RSA', save(rsa, 'pkcs8')],
  ['for RSA', save(rsa, 'pkcs1')],
  ['for EC', save(ec, 'pkcs8')],
  ['for EC', save(ec, 'sec1')],
  ['for Ed25519', save(generateKeyPairSync('ed25519').publicKey, 'spki')],
  ['for ML-KEM', named('2.16.840.1.101.3.4.4.2')],
  ['algorithm is 1.2.3.4', named('1.2.3.4')],
  ['encrypted', save(ec, 'pkcs8', password)],
  ['encrypted', save(ec, 'sec1', password)],
  ['encrypted', save(ec, 'pkcs8', password).replaceAll('ENCRYPTED ', '')],
  ['a certificate', block('CERTIFICATE', certificate.toBER())],
  ['a certificate', block('PUBLIC KEY', certificate.toBER())],
  ['OpenSSH', block('OPENSSH PRIVATE KEY', key.bytes)],
  ['OpenSSH', 'ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIA alice@example.com'],
  ['2 PEM blocks here (PUBLIC KEY, PRIVATE KEY)', publicPem + pem],
  ['no line such as', ''],
  ['UTF-16', Buffer.from(pem, 'utf16le').toString()],
  ['no END line', pem.slice(0, -40)],
  ['no BEGIN line', pem.slice(40)],
  ['END line says PUBLIC KEY', pem.replace('END PRIVATE', 'END PUBLIC')],
  ['holds a PRIVATE KEY', pem.replaceAll('PRIVATE', 'PUBLIC')],
  ['cut short: it declares', pem.replace(/\n.{64}(\n.{0,64}\n-----END)/, '$1')],
  ['“!” is not a base64 digit', pem.replace('\nM', '\n!')],
  ['damaged: it declares', block('PRIVATE KEY', [...derOf(pem), 0])],
  ['not hold the 699 bytes', named('1.3.6.1.4.1.22554.5.5.1')],
  ['not hold the 1518 bytes', block('PRIVATE KEY', wrongFields.toBER())],
])('refusal %# says: %s', (cause, text) => {
  expect(() => readPem(text)).toThrow(SyntaxError);
  expect(() => readPem(text)).toThrow(cause);
});

test('a changed byte in the header gives a SyntaxError or the same bytes', () => {
  const der = derOf(pem);
  const property = fc.property(fc.nat(40), fc.nat(255), (at, value) => {
    fc.pre(at < der.indexOf(key.bytes.subarray(0, 8)));
    let bytes;
    try {
      ({ bytes } = readPem(block('PRIVATE KEY', der.with(at, value))));
    } catch (error) {
      return error instanceof SyntaxError;
    }
    return Buffer.from(bytes).equals(key.bytes);
  });
  fc.assert(property, { seed: 18, numRuns: 400 });
});

test('wrong arguments are named', () => {
  for (const [call, type, message] of [
    [() => readPem(Buffer.from(pem)), TypeError, 'text must be a string'],
    [() => readPem(pem.padEnd(100_001)), RangeError, 'at most 100000 characters'],
    [() => writePem(key.bytes), TypeError, '{ set, kind, bytes }'],
    [() => writePem({ ...key, set: 'sntrup4591761' }), RangeError, 'no PEM form'],
    [() => writePem({ ...key, set: 'kyber' }), RangeError, 'set must be one of'],
    [() => writePem({ ...key, kind: 'privateKey' }), RangeError, 'publicKey, secretKey'],
    [() => writePem({ ...key, kind: 'publicKey' }), RangeError, 'bytes must be 994 bytes'],
    [() => writePem({ ...key, bytes: 'abc' }), TypeError, 'bytes must be a Uint8Array'],
  ]) {
    expect(call).toThrow(type);
    expect(call).toThrow(message);
  }
});
