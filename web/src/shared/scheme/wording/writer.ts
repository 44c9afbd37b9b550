// How a kind of entry in a scheme trace gets its title, its line of the listing and its explanation.
import type { EntryKind, SchemeEntry, SchemeStep, SchemeTrace } from 'ntru-playground/teach';

/** What the wording may depend on. All of it comes from traces. */
export interface Facts {
  trace: SchemeTrace;
  entry: SchemeEntry;
  /** The result, the first two operands and all of them, as TeX. */
  out: string;
  x: string;
  y: string;
  all: string[];
  /** The symbol of any value of the exchange, by its name in the trace. */
  symbol: (name: string) => string;
  /** Whether every check before this step passed. */
  valid: boolean;
  /** Whether tampering with the ciphertext has changed an operand, and whether the result. */
  disturbed: boolean;
  spoiled: boolean;
}

export interface Wording {
  title: string;
  line: string;
  explanation: string;
}

export type Writer = (facts: Facts) => Wording;

/** A writer for every variant of these kinds of step. */
export type Writers<Kind extends EntryKind> = Record<
  Extract<SchemeStep, `${Kind}.${string}`>,
  Writer
>;

type Text = string | ((facts: Facts) => string);

/** A step with a line of its own form. */
export function step(title: string, line: (facts: Facts) => string, explain: Text): Writer {
  return (facts) => ({
    title,
    line: line(facts),
    explanation: typeof explain === 'string' ? explain : explain(facts),
  });
}

/** A step that reads "result = expression". */
export function assign(title: string, expression: (facts: Facts) => string, explain: Text): Writer {
  return step(title, (facts) => `${facts.out} = ${expression(facts)}`, explain);
}

export const math = (formula: string): string => `$${formula}$`;

export const joined = (parts: string[]): string => parts.join(String.raw` \mathbin{\|} `);

/** `ring` is as in the trace: "Rq" stands for R_q. */
export const within = (ring: string): string => String.raw`\ \text{ in } ${[...ring].join('_')}`;

/** `length` places of a list, starting at `from`. */
export const slice = (list: string, from: number, length: number): string =>
  `${list}[${from}..${from + length - 1}]`;
