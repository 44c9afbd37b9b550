import { checkInteger } from '../arguments.ts';
import { bareText } from './polynomial-text.ts';

const longestText = 100_000;
const deepestNesting = 16;
const closers: Record<string, string> = { '(': ')', '{': '}' };
const numberPattern = /^[-+]?(\d+\.?\d*|\.\d+)(e[-+]?\d+)?$/i;

type Term = { coefficient: number; exponent: number };

function checkSize(value: number): number {
  if (Number.isSafeInteger(value)) return value + 0;
  throw new RangeError('A coefficient is too large: it must be below 2^53 in absolute value.');
}

function integer(text: string): number {
  const value = Number(text);
  const fractional = /\.\d*[1-9]\d*$/.test(text) || (Number.isFinite(value) && value % 1 !== 0);
  if (fractional) throw new SyntaxError(`The coefficient ${text} is not an integer.`);
  return checkSize(value);
}

/** The entries, if the text is a list. "1 -1" is one, while "1 - 1" is a difference. */
function listEntries(text: string): string[] | null {
  const separated = /[,;]/.test(text);
  const entries = (separated ? text.replace(/([-+]) /g, '$1') : text).split(/ ?[,;] ?| /);
  if (entries.every((entry) => numberPattern.test(entry))) return entries;
  if (!separated) return null;
  if (entries.includes('')) throw new SyntaxError('An entry is missing between two commas.');
  const stranger = entries.find((entry) => !numberPattern.test(entry));
  throw new SyntaxError(`Commas make this a list, but its entry ${stranger} is not an integer.`);
}

function fromList(entries: string[], n: number, descending: boolean): Term[] {
  if (entries.length > n) {
    throw new RangeError(`${entries.length} coefficients are given, but at most ${n} are allowed.`);
  }
  const grouped = entries.find((entry) => /^0\d\d$/.test(entry));
  if (grouped) {
    throw new SyntaxError(
      `The entry ${grouped} looks like part of a number with a thousands separator.`,
    );
  }
  const ascending = descending ? [...entries].reverse() : entries;
  return ascending.map((entry, exponent) => ({ coefficient: integer(entry), exponent }));
}

/** sum = product {(+|-) product}; product = factor {[*] factor}; a factor may be a bracketed sum. */
function fromExpression(text: string): Term[] {
  const tokens = text.match(/\d+\.?\d*|\.\d+|\p{L}+|\S/gu) ?? [];
  let position = 0;
  let variable: string | undefined;
  const peek = (): string => tokens[position] ?? '';
  const accept = (token: string): boolean => peek() === token && ++position > 0;
  const atNumber = (): boolean => /^\.?\d/.test(peek());
  const atName = (): boolean => /^\p{L}/u.test(peek());

  function unexpected(): SyntaxError {
    const [previous, token] = [tokens[position - 1], peek()];
    if (!token) return new SyntaxError(`A term is missing after the last ${previous}.`);
    if (token === '/') return new SyntaxError('A fraction is not an integer coefficient.');
    if (/[)\]}]/.test(token)) return new SyntaxError(`The bracket ${token} closes nothing.`);
    if (atNumber()) {
      return new SyntaxError(`A + or - is missing between ${previous} and ${token}.`);
    }
    const place = previous ? `after ${previous}` : 'at the start';
    return new SyntaxError(`The symbol ${token} ${place} is not part of a polynomial.`);
  }

  function close(opener: string): void {
    if (accept(closers[opener]!)) return;
    throw peek() ? unexpected() : new SyntaxError(`The bracket ${opener} is never closed.`);
  }

  function exponent(): number {
    const opener = Object.keys(closers).find(accept);
    if (peek() === '-')
      throw new SyntaxError('A negative exponent is not allowed in a polynomial.');
    accept('+');
    if (!/^\d+$/.test(peek()))
      throw new SyntaxError('The exponent after ^ must be a whole number.');
    const value = Number(tokens[position++]);
    if (opener) close(opener);
    return value;
  }

  function power(): Term {
    const name = tokens[position++]!;
    variable ??= name;
    if (name !== variable) {
      throw new SyntaxError(`There are two different variables, ${variable} and ${name}.`);
    }
    if (atNumber()) {
      throw new SyntaxError(
        `A digit follows ${name} with no ^, as when superscripts are lost in copying. ` +
          `Write ${name}^${peek()} for a power.`,
      );
    }
    return { coefficient: 1, exponent: accept('^') ? exponent() : 1 };
  }

  function factor(depth: number): Term[] {
    if (atName()) return [power()];
    if (atNumber()) return [{ coefficient: integer(tokens[position++]!), exponent: 0 }];
    const opener = Object.keys(closers).find(accept);
    if (!opener) throw unexpected();
    if (depth === deepestNesting) throw new SyntaxError('The brackets are nested too deeply.');
    const terms = sum(depth + 1);
    close(opener);
    return terms;
  }

  function signedFactor(depth: number): Term[] {
    let sign = 1;
    while (peek() === '+' || peek() === '-') if (tokens[position++] === '-') sign = -sign;
    const terms = factor(depth);
    if (peek() === '^') throw new SyntaxError('Only the variable can have an exponent.');
    return terms.map((term) => ({ ...term, coefficient: sign * term.coefficient }));
  }

  function product(depth: number): Term[] {
    let terms = signedFactor(depth);
    while (accept('*') || atName() || peek() in closers) {
      const next = signedFactor(depth);
      if (terms.length > 1 && next.length > 1) {
        throw new SyntaxError('Multiply out the brackets first: only a sum of terms can be read.');
      }
      terms = terms.flatMap((left) =>
        next.map((right) => ({
          coefficient: checkSize(left.coefficient * right.coefficient),
          exponent: left.exponent + right.exponent,
        })),
      );
    }
    return terms;
  }

  function sum(depth: number): Term[] {
    const products = [product(depth)];
    while (peek() === '+' || peek() === '-') products.push(product(depth));
    return products.flat();
  }

  const terms = sum(0);
  if (position < tokens.length) throw unexpected();
  return terms;
}

/**
 * Reads a polynomial as people type or paste it, and returns its n coefficients, constant term
 * first. Throws a SyntaxError or a RangeError that names the cause.
 */
export function parsePolynomial(text: string, n: number): number[] {
  if (typeof text !== 'string') throw new TypeError(`text must be a string, not ${typeof text}.`);
  checkInteger('n', n, 1, longestText);
  if (text.length > longestText) {
    throw new RangeError(`The text is too long: at most ${longestText} characters are allowed.`);
  }
  const bare = bareText(text);
  if (bare.text === '')
    throw new SyntaxError('The input is empty. Write 0 for the zero polynomial.');
  if (/\.\.\.|\. \. \.|<<\d+>>|\[\+\+\+\]/.test(bare.text)) {
    throw new SyntaxError('The text is abbreviated with ..., so coefficients are missing.');
  }
  if (/^ +\d[\d ]*\r?\n.*\d [a-z]/.test(text)) {
    throw new SyntaxError('The exponents are on a line of their own. Paste the repr() instead.');
  }
  if (/^[[({][^\])}]*$/.test(bare.text)) {
    throw new SyntaxError(`The bracket ${bare.text[0]} is never closed.`);
  }

  const entries = listEntries(bare.text);
  const terms = entries ? fromList(entries, n, bare.descending) : fromExpression(bare.text);
  const coefficients = new Array<number>(n).fill(0);
  for (const { coefficient, exponent } of terms) {
    if (exponent >= n) {
      throw new RangeError(
        `The exponent ${exponent} is too large: the highest allowed is ${n - 1}.`,
      );
    }
    coefficients[exponent] = checkSize(coefficients[exponent]! + coefficient);
  }
  return coefficients;
}
