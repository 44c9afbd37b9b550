// Sealing and opening what a visitor pastes or picks. A key's length tells its set.
import { base64 } from '@scure/base';
import { loadKem, parameterSets, type SetName } from 'ntru-playground';
import { loadSntrup761X25519 } from 'ntru-playground/hybrid';
import { open, seal, type SealingKem } from 'ntru-playground/seal';
import { HYBRID } from '../../shared/parsing/hybrid.ts';
import { identifyPaste } from '../../shared/parsing/identify-paste.ts';
import { MAX_KEY_FILE_BYTES, printedText } from '../../shared/parsing/key-file.ts';
import { MAX_PASTE_LENGTH, parseBytes } from '../../shared/parsing/parse-bytes.ts';
import { PARTS } from '../../shared/parsing/parts.ts';

/** Typed text, or a file. */
export type Content = string | File;

export interface Output {
  set: string;
  file: File;
  /** Absent if the bytes are too many to show, or are not text. */
  text?: string;
  /** How a box that came as text was read. */
  format?: string;
}

interface Box {
  bytes: Uint8Array;
  format?: string;
}

export interface Sample {
  publicKey: string;
  secretKey: string;
  box: string;
}

const MAX_FILE_MIB = 256;
/** A box's file may be larger by this much, which is more than sealing adds. */
const BOX_ALLOWANCE = 2 ** 16;
const MAX_SHOWN_BYTES = 20_000;

function readPastedBox(text: string): Box {
  if (text.trim() === '') throw new Error('Paste a box first.');
  const parsed = parseBytes(text);
  if ('problem' in parsed) throw new Error(`The box cannot be read. ${parsed.problem}`);
  return parsed;
}

async function readFile(file: File, allowance = 0): Promise<Uint8Array> {
  if (file.size > MAX_FILE_MIB * 2 ** 20 + allowance) {
    throw new Error(`This page takes files of up to ${MAX_FILE_MIB} MiB. The library takes more.`);
  }
  return new Uint8Array(await file.arrayBuffer());
}

async function readKey(
  part: 'publicKey' | 'secretKey',
  text: string,
): Promise<[SealingKem, Uint8Array]> {
  const { set, bytes, problem } = identifyPaste(text, part, [...parameterSets, HYBRID]);
  if (problem) throw new Error(`The ${PARTS[part]} cannot be read. ${problem}`);
  if (!set || !bytes) throw new Error(`Paste a ${PARTS[part]} first.`);
  return [await (set.name === HYBRID.name ? loadSntrup761X25519() : loadKem(set.name)), bytes];
}

async function readBox(box: Content): Promise<Box> {
  if (typeof box !== 'string') {
    const bytes = await readFile(box, BOX_ALLOWANCE);
    const savedAsText = bytes.length <= MAX_KEY_FILE_BYTES && printedText(bytes)?.trim();
    return savedAsText ? readPastedBox(savedAsText) : { bytes };
  }
  if (box.length > MAX_PASTE_LENGTH) throw new Error('A box this long must be chosen as a file.');
  return readPastedBox(box);
}

function asText(bytes: Uint8Array): string | undefined {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    return undefined;
  }
}

export async function sealBox(publicKey: string, message: Content): Promise<Output> {
  const [kem, key] = await readKey('publicKey', publicKey);
  const source = typeof message === 'string' ? new File([message], 'message.txt') : message;
  const box = await seal(kem, key, await readFile(source));
  const text = box.length <= MAX_SHOWN_BYTES ? base64.encode(box) : undefined;
  return { set: kem.name, file: new File([box], `${source.name}.sealed`), text };
}

export async function openBox(secretKey: string, box: Content): Promise<Output> {
  const [kem, key] = await readKey('secretKey', secretKey);
  const { bytes, format } = await readBox(box);
  const message = await open(kem, key, bytes);
  const name = typeof box === 'string' ? 'message' : box.name.replace(/\.sealed$/, '');
  const text = message.length <= MAX_SHOWN_BYTES ? asText(message) : undefined;
  return { set: kem.name, file: new File([message], name), text, format };
}

/** A new key pair, and a box sealed to it. */
export async function makeSample(set: SetName, message: string): Promise<Sample> {
  const kem = await loadKem(set);
  const { publicKey, secretKey } = kem.keygen();
  const box = await seal(kem, publicKey, new TextEncoder().encode(message));
  return {
    publicKey: base64.encode(publicKey),
    secretKey: base64.encode(secretKey),
    box: base64.encode(box),
  };
}
