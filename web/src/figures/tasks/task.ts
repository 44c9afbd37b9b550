// A task is its kind and its numbers. Its wording and its results are worked out from those.

/** The kinds that can be drawn at random, in the order in which a sheet lists them. */
export const kindLabels = {
  keygen: 'Key generation',
  encrypt: 'Encryption',
  decrypt: 'Decryption',
  failure: 'A decryption that fails',
  karatsuba: 'Karatsuba',
  toom: 'Toom-Cook',
  divstep: 'Divsteps',
  lattice: 'Lattice reduction',
};
export type DrawnKind = keyof typeof kindLabels;
export const drawnKinds = Object.keys(kindLabels) as DrawnKind[];

/** The last two are exercises of the classroom view, which supplies their numbers. */
export type KindName = DrawnKind | 'exchange' | 'ciphertext';

/** Rows of whole numbers. Links store them, so a kind never changes what its rows mean. */
export type Numbers = number[][];

export interface Task {
  kind: KindName;
  numbers: Numbers;
}

/** Any three tasks fit on one page of A4 or Letter. */
export const MOST_TASKS = 3;

export type Order = 'ascending' | 'descending';

export interface Quantity {
  /** In plain text, and unique in its task. */
  name: string;
  /** In TeX. */
  symbol: string;
  shape: 'polynomial' | 'list' | 'number';
}

export interface Value extends Quantity {
  value: number[];
}

export interface Question extends Quantity {
  prompt: string;
  /** In TeX. */
  definition?: string;
  /** How many numbers the answer has. A polynomial's last ones may be 0. */
  length: number;
  /** The answer's negative is right too. */
  eitherSign?: boolean;
}

/** What a student is shown. It holds no result. */
export interface Posed {
  title: string;
  intro: string;
  given: Value[];
  questions: Question[];
  order: Order;
  /** How many questions stand side by side on paper. */
  columns?: 2 | 3;
  /** Whether any line is taken modulo something, so that its remainders need a convention. */
  hasRemainders: boolean;
}

export interface Solved extends Posed {
  answers: Value[];
}
