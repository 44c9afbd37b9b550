// The operations of a KEM as a working, from the seed onwards.
import type { SchemeEntry, SchemeTrace } from 'ntru-playground/teach';
import { centred } from '../drawing/scale.ts';
import { given, polynomial } from '../working/working.ts';
import type { Derived, Given, Value, Working } from '../working/working.ts';
import { ringsOf, stepCode } from './step-code.ts';
import type { Step } from './steps.ts';
import { joined, slice } from './wording/writer.ts';

const tex = String.raw;

/** The first `steps` of an operation, or all of them. */
export interface Operation {
  trace: SchemeTrace;
  steps: Step[];
  /** A sentence to go before its first remark. */
  opening?: string;
}

interface Options {
  seed: string;
  /** The bit of the ciphertext that is changed on the wire. */
  flip?: number;
  /** Whether the page shows a step's result. It shows all, unless this says otherwise. */
  shows?: (step: Step) => boolean;
}

const OPERATIONS = ['keygen', 'encapsulate', 'decapsulate'];

/** As the page shows it. */
export function entryValue({ kind, value }: SchemeEntry, q: number): Value {
  if (kind === 'check' || value.length === 0) return Boolean(value[0]);
  if (value instanceof Uint8Array) return value;
  return polynomial(Array.from(value, (z) => centred(z, q)));
}

function variableFor({ kind, variant, name, value }: SchemeEntry): string {
  if (kind === 'check') return `${variant.replace('-', '_')}_ok`;
  return value.length === 0 ? 'invertible' : name.replace(/^3/, 'three_');
}

/** A line of the listing, cut into the symbol on its left and the formula on its right. */
function equation({ entry, tex: symbol, line }: Step): Pick<Derived, 'symbol' | 'formula'> {
  if (entry.kind === 'check') return { symbol: tex`\mathit{passed}`, formula: `[${line}]` };
  if (entry.value.length === 0) return {};
  return { symbol, formula: line.slice(symbol.length + 3) };
}

function remarkOn({ entry, title, meaning }: Step): string {
  const saysMore = entry.value.length > 0 && !title.endsWith(meaning);
  return saysMore ? `${title}. Result: ${meaning}.` : `${title}.`;
}

function drawn({ operation }: SchemeTrace, request: number, length: number) {
  const label = OPERATIONS.indexOf(operation);
  return {
    formula: slice(
      tex`\mathrm{SHAKE256}(${joined([`${label}`, `${request}`, tex`\mathit{seed}`])})`,
      0,
      length,
    ),
    code: `random_bytes(seed, operation=${label}, request=${request}, length=${length})`,
  };
}

const flipped = (bit: number, ciphertext: string): Omit<Derived, 'name'> => ({
  symbol: tex`\mathit{ct}`,
  remark: `On the wire, bit ${bit} of the ciphertext is flipped.`,
  code: `flip_bit(${ciphertext}, ${bit})`,
});

/** An operation takes its inputs from those before it. Any that they did not make is a given. */
export function operationsWorking(
  operations: Operation[],
  { seed, flip, shows = () => true }: Options,
): Omit<Working, 'title' | 'about'> {
  const givens: Given[] = [];
  const derived: Derived[] = [];
  const uses = new Map<string, number>();
  const defined = new Set<string>();

  /** A name that comes again, such as a second try at g, is numbered. */
  function fresh(name: string): string {
    uses.set(name, (uses.get(name) ?? 0) + 1);
    return uses.get(name) === 1 ? name : `${name}_${uses.get(name)}`;
  }

  for (const { trace, steps, opening } of operations) {
    const first = derived.length;
    const variables: string[] = [];
    const checks: string[] = [];
    let requests = 0;
    for (const step of steps) {
      const { entry } = step;
      const value = shows(step) ? entryValue(entry, trace.set.q) : undefined;
      const made = entry.kind === 'input' && uses.has(entry.name);
      const asMade = made && (entry.name !== 'ct' || flip === undefined);
      const name = asMade ? entry.name : fresh(variableFor(entry));
      variables.push(name);
      if (asMade) continue;

      const remark = remarkOn(step);
      if (entry.kind === 'input') {
        if (made) derived.push({ ...flipped(flip!, entry.name), name, value });
        else givens.push(given(name, entry.value, remark, step.tex));
        continue;
      }
      const operands = entry.operands.map((operand) => variables[operand.entry]!);
      const source =
        entry.kind === 'random'
          ? drawn(trace, requests++, entry.value.length)
          : { code: stepCode({ trace, entry, operands, checks }) };
      const notation = step.definitions.filter((sentence) => !defined.has(sentence));
      for (const sentence of notation) defined.add(sentence);
      derived.push({
        name,
        remark,
        ...equation(step),
        ...source,
        notation: notation.join(' '),
        value,
      });
      if (entry.kind === 'check') checks.push(name);
    }
    if (opening) derived[first]!.remark = `${opening} ${derived[first]!.remark}`;
  }

  if (derived.some(({ code }) => code.startsWith('random_bytes'))) {
    const remark = 'The random bytes are SHAKE256 of this seed, so the keys are not secret.';
    givens.unshift(given('seed', seed, remark));
  }
  return { rings: ringsOf(operations[0]!.trace), givens, steps: derived };
}
