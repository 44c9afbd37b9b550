import { parameterSets, type Lengths, type ParameterSet } from 'ntru-playground';
import { formatBytes } from '../text/format.ts';
import { HYBRID, HYBRID_CORE } from './hybrid.ts';
import { parseKey } from './parse-key.ts';
import { PARTS, type Part } from './parts.ts';

export type Sized = { name: string; lengths: Lengths };

/** Something that pasted bytes may be. */
export interface Candidate {
  set: Sized;
  part: Part;
}

/** Empty text has no field. Otherwise there is a `problem`, or a `set` and a `description`. */
export interface Paste<Scheme = ParameterSet> {
  problem?: string;
  bytes?: Uint8Array;
  set?: Scheme;
  description?: string;
  /** Whether the key came in Bouncy Castle's PEM or DER. */
  fromBouncyCastle?: boolean;
  /** With a problem: what the text seems to hold in place of what was asked for. */
  instead?: Candidate & { bytes: Uint8Array };
}

/** An ML-KEM-768 key is the likeliest stranger, and is as long as an ntrulpr857 key. */
const ML_KEM_768_PUBLIC_KEY = 1184;

const nameOf = ({ set, part }: Candidate): string => `a ${PARTS[part]} of ${set.name}`;

function candidatesOf(length: number): Candidate[] {
  return [...parameterSets, HYBRID].flatMap((set) =>
    (Object.keys(PARTS) as Part[])
      .filter((part) => set.lengths[part] === length)
      .map((part) => ({ set, part })),
  );
}

function hybridProblem({ part }: Candidate, wanted: Part): string {
  const [whole, core] = [HYBRID, HYBRID_CORE].map(({ lengths }) => formatBytes(lengths[part]));
  const advice =
    part === wanted
      ? 'The sntrup761 part alone does not give SSH’s secret. For that, use ntru-playground/hybrid. The Embed view seals messages with the whole key.'
      : `A ${PARTS[wanted]} belongs here.`;
  return `This has ${whole}, like a ${PARTS[part]} of OpenSSH’s hybrid, sntrup761x25519: ${core} of sntrup761, then 32 of X25519. ${advice}`;
}

function lengthProblem(length: number, part: Part, sets: readonly Sized[], like: string): string {
  const size = formatBytes(length);
  const distance = ({ lengths }: Sized): number => Math.abs(lengths[part] - length);
  const set = sets.reduce((best, other) => (distance(other) < distance(best) ? other : best));
  const expected = `${nameOf({ set, part })} has ${formatBytes(set.lengths[part])}`;
  if (sets.length === 1) return `This has ${size}${like && `, like ${like}`}, but ${expected}.`;
  return like
    ? `This has ${size}, like ${like}. A ${PARTS[part]} belongs here.`
    : `This has ${size}, which no ${PARTS[part]} has. The nearest: ${expected}.`;
}

/**
 * Reads pasted text as a `part` of one of `sets`. No two sets have the same length for the same
 * part, so the length names the set where the text does not.
 */
export function identifyPaste<Scheme extends Sized>(
  text: string,
  part: Part,
  sets: readonly Scheme[],
): Paste<Scheme> {
  if (text.trim() === '') return {};
  const parsed = parseKey(text);
  if ('problem' in parsed) return parsed;
  const { bytes, format, stated, caution } = parsed;
  const candidates = candidatesOf(bytes.length).filter(
    (other) => !stated || (other.set.name === stated.set && other.part === stated.kind),
  );
  const set = sets.find(({ name }) =>
    candidates.some((other) => other.set.name === name && other.part === part),
  );
  const others = candidates.filter((other) => other.set.name !== set?.name);
  const names = others.map(nameOf);
  const sentences = (...list: (string | undefined)[]): string => list.filter(Boolean).join(' ');

  if (set) {
    if (!stated && part === 'publicKey' && bytes.length === ML_KEM_768_PUBLIC_KEY) {
      names.push('a public key of ML-KEM-768');
    }
    const description = sentences(
      `Read as ${format}. ${formatBytes(bytes.length)}: ${nameOf({ set, part })}.`,
      names.length > 0 ? `Take care: ${names.join(' or ')} has the same length.` : '',
      caution,
    );
    return { bytes, set, description, fromBouncyCastle: Boolean(stated) };
  }
  const [other] = others;
  let problem = lengthProblem(bytes.length, part, sets, names.join(' or '));
  if (other?.set === HYBRID) problem = hybridProblem(other, part);
  if (stated) problem = `This is ${names[0]}. A ${PARTS[part]} belongs here.`;
  return {
    problem: sentences(problem, `The text was read as ${format}.`, caution),
    instead: other && { ...other, bytes },
  };
}
