import type { SchemeEntry, SchemeTrace } from 'ntru-playground/teach';
import type { Role } from '../drawing/theme.ts';
import { differences } from './entries.ts';
import { formatCount } from '../text/format.ts';
import { NOTATION } from './symbols.ts';
import { definitions } from './wording/definitions.ts';
import { wording } from './wording/index.ts';
import type { Wording } from './wording/writer.ts';

/** An entry of a scheme trace, with everything that the page says about it. */
export interface Step extends Wording {
  entry: SchemeEntry;
  /** The result's symbol, in its role's colour. */
  tex: string;
  role: Role;
  meaning: string;
  definitions: string[];
  /** The places in the result that tampering with the ciphertext has changed. */
  changed: number[];
}

/** What NTRU Prime's decapsulation computes again, to compare with what it received. */
const RECOMPUTED = ['c', 'c_bytes', 'confirm', 'B', 'B_bytes', 'T'];

/** These are what their meaning says only as long as tampering has not reached them. */
const HOPED_FOR = ['mf', 'm', 'lift', 'e', 'r_q', 'r', 'aB', 'b', 'B', 'bA', 'T', 'ss'];

function afterTampering(meaning: string, entry: SchemeEntry, changes: number): string {
  const { name, kind, variant, value } = entry;
  if (kind === 'input' || kind === 'decode') return `${meaning}, changed on the wire`;
  if (!HOPED_FOR.includes(name) && variant !== 'subtract') return meaning;
  const places = `${formatCount(value.length)} ${value instanceof Uint8Array ? 'bytes' : 'places'}`;
  const where = value.length > 1 ? ` in ${formatCount(changes)} of ${places}` : '';
  return `should be ${meaning}, but is wrong${where}`;
}

/** `untampered` is the same operation on the ciphertext as it was sent. It has the same steps. */
export function describeSteps(trace: SchemeTrace, untampered: SchemeTrace = trace): Step[] {
  const notation = NOTATION[trace.set.family];
  const symbol = (name: string): string => `\\${notation[name]![1]}{${notation[name]![0]}}`;
  const steps: Step[] = [];
  let valid = true;
  for (const [index, entry] of trace.entries.entries()) {
    const { name, kind, value } = entry;
    const [letter, usualRole, usualMeaning] =
      kind === 'check' ? (['', 'secret', ''] as const) : notation[name]!;
    const again =
      trace.operation === 'decapsulate' && kind !== 'decode' && RECOMPUTED.includes(name);
    const role = kind === 'random' ? 'random' : usualRole;
    const tex = `\\${role}{${letter}${again ? "'" : ''}}`;
    const meaning = again ? `${usualMeaning}, made again` : usualMeaning;

    const operands = entry.operands.map((operand) => steps[operand.entry]!);
    const all = operands.map((operand) => operand.tex);
    const [x = '', y = ''] = all;
    const changed = differences(value, untampered.entries[index]!.value);
    const spoiled = changed.length > 0;
    const disturbed = operands.some((operand) => operand.changed.length > 0);
    const words = wording({ trace, entry, out: tex, x, y, all, symbol, valid, disturbed, spoiled });
    steps.push({
      ...{ entry, tex, role, changed, ...words },
      meaning: spoiled ? afterTampering(meaning, entry, changed.length) : meaning,
      definitions: definitions(trace, words.line, words.explanation),
    });
    if (kind === 'check' && !value[0]) valid = false;
  }
  return steps;
}

/** The view that opens a step into its algorithm, if one does. */
export function openedBy({ kind }: SchemeEntry): '/multiply' | '/invert' | undefined {
  if (kind === 'product') return '/multiply';
  return kind === 'inverse' ? '/invert' : undefined;
}
