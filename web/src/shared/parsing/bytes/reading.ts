// What the readers of printed bytes have in common.

export interface Reading {
  bytes: Uint8Array;
  /** How the text was read, to follow the words "Read as". */
  format: string;
  /** A doubt that the text cannot settle. */
  caution?: string;
}

/** Text that cannot be read. The message is for the visitor. */
export class Unreadable extends SyntaxError {}

export const cutShort = (evidence: string): Unreadable =>
  new Unreadable(`This is cut short: ${evidence}`);

/** A piece of the visitor's text, short enough for a message. */
export const quoted = (text: string): string =>
  `“${text.length > 24 ? `${text.slice(0, 24)}…` : text}”`;

export const allEqual = (values: number[]): boolean => new Set(values).size <= 1;

export const wordOrder = (): Unreadable =>
  new Unreadable(
    'This is ambiguous: it shows words of several bytes, and most computers print the bytes of a word in reverse. ' +
      'Print single bytes, as “xxd”, “hexdump -C” and “od -t x1” do.',
  );
