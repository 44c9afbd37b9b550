// sum     = product {sign product}
// product = factor {[*] factor}
// factor  = {sign} (number | variable [^ exponent] | bracketed sum)
import { checkSize, readInteger, severalPolynomials, type Reading, type Term } from './terms.ts';
import { is, isSetApart, quote, spell, type Token } from './tokens.ts';
import { checkVariable, checkWord, type Use } from './variables.ts';

/** What has been seen of the variable so far, inside brackets and out. */
type Variable = Use & { name?: string };

const times = (left: Term, right: Term): Term => ({
  coefficient: checkSize(left.coefficient * right.coefficient),
  exponent: left.exponent + right.exponent,
});

const isBracketed = (token?: Token): boolean => is(token, '(', '{');

function readExponent(text: string): number {
  if (text.startsWith('-')) {
    throw new SyntaxError('A negative exponent is not allowed in a polynomial.');
  }
  // The last exponent may have swallowed the sentence's full stop.
  if (!/^(\+ ?)?\d+\.?$/.test(text)) {
    throw new SyntaxError('The exponent after ^ must be a whole number.');
  }
  return Number(text.replace(' ', ''));
}

function readTerms(tokens: Token[], variable: Variable): Term[] {
  let position = 0;
  const peek = (): Token | undefined => tokens[position];
  const accept = (text: string): boolean => is(peek(), text) && ++position > 0;

  function unexpected(): SyntaxError {
    const [previous, token] = [tokens[position - 1], peek()];
    const before = previous && quote([previous]);
    if (!token) {
      const place = before ? `after the last ${before}` : 'between the brackets';
      return new SyntaxError(`A term is missing ${place}.`);
    }
    if (is(token, '/')) return new SyntaxError('A fraction is not an integer coefficient.');
    if (is(token, '…')) return abbreviated();
    if (token.kind === 'number') {
      return new SyntaxError(`A + or - is missing between ${before} and ${quote(token.text)}.`);
    }
    const place = before ? `after ${before}` : 'at the start';
    const stray = is(token, '_') ? 'subscript' : `symbol ${token.text}`;
    return new SyntaxError(`The ${stray} ${place} is not part of a polynomial.`);
  }

  function exponent(): number {
    accept('+');
    const token = tokens[position++];
    return readExponent(isBracketed(token) ? spell(token!.inner) : (token?.text ?? ''));
  }

  function power(name: string): Term {
    variable.multiplied ||= is(tokens[position - 1], '*');
    const next = tokens[++position];
    if (name !== variable.name) checkWord(name, is(next, '(', '['));
    variable.name ??= name;
    if (name.replace('\\', '') !== variable.name.replace('\\', '')) {
      const names = `${quote(variable.name)} and ${quote(name)}`;
      throw new SyntaxError(`There are two different variables, ${names}.`);
    }
    if (next?.kind === 'number' && !isSetApart(next)) {
      throw new SyntaxError(
        `A digit follows ${quote(name)} with no ^, as when superscripts are lost in copying. ` +
          `Write ${quote(name)}^${quote(next.text)} for a power.`,
      );
    }
    if (!accept('^')) return { coefficient: 1, exponent: 1 };
    variable.raised = true;
    return { coefficient: 1, exponent: exponent() };
  }

  function unsignedFactor(): Term[] {
    const token = peek();
    if (token?.kind === 'word') return [power(token.text)];
    if (!token || (token.kind !== 'number' && !isBracketed(token))) throw unexpected();
    // Maple's LaTeX writes {x}^{2}.
    const [first, second] = token.inner;
    if (first?.kind === 'word' && !second && is(tokens[position + 1], '^'))
      return [power(first.text)];
    position++;
    if (token.kind === 'group') return readTerms(token.inner, variable);
    return [{ coefficient: readInteger(token.text), exponent: 0 }];
  }

  /** Whether another factor follows with no * before it, as x does in 3x. */
  function atImpliedFactor(): boolean {
    const token = peek();
    if (!token || (token.kind !== 'word' && !isBracketed(token))) return false;
    const isLast = position === tokens.length - 1;
    if (isLast && token.gap !== 'none' && /^\([\d.]+\)$/.test(spell([token]))) {
      throw new SyntaxError(
        `The ${quote([token])} at the end looks like the number of an equation. ` +
          'Remove it, or write * before it to multiply.',
      );
    }
    if (isSetApart(token))
      throw severalPolynomials(`a new one seems to start at ${quote([token])}`);
    return true;
  }

  /** Single terms are multiplied together first, so that a long sum is gone through only once. */
  function product(): Term[] {
    let single: Term = { coefficient: 1, exponent: 0 };
    let sum: Term[] | undefined;
    do {
      for (; is(peek(), '+', '-'); position++) if (is(peek(), '-')) single.coefficient *= -1;
      const terms = unsignedFactor();
      if (is(peek(), '^')) throw new SyntaxError('Only the variable can have an exponent.');
      if (terms.length === 1) single = times(single, terms[0]!);
      else if (!sum) sum = terms;
      else
        throw new SyntaxError('Multiply out the brackets first: only a sum of terms can be read.');
    } while (accept('*') || atImpliedFactor());
    return sum ? sum.map((term) => times(single, term)) : [single];
  }

  // A line that starts with a minus sign may go on with the sum, or begin another polynomial. A
  // power that comes on both sides of the break tells of the second.
  const lineOfPower = new Map<number, number>();
  const terms: Term[] = [];
  let line = 0;
  do {
    const [sign, next] = [peek(), tokens[position + 1]];
    if (is(sign, '-') && isSetApart(sign!) && next && !isSetApart(next)) line++;
    for (const term of product()) {
      if ((lineOfPower.get(term.exponent) ?? line) !== line) {
        throw severalPolynomials(`two lines each have a term of degree ${term.exponent}`);
      }
      lineOfPower.set(term.exponent, line);
      terms.push(term);
    }
  } while (is(peek(), '+', '-'));
  if (peek()) throw unexpected();
  return terms;
}

export const abbreviated = (): SyntaxError =>
  new SyntaxError('The text is abbreviated with ..., so coefficients are missing.');

/** Maple, SymPy and NumPy can print a line of exponents above a line of terms. */
export function checkForRaisedExponents(tokens: Token[]): void {
  const end = tokens.findIndex(
    ({ kind, gap }, i) => kind !== 'number' || (i > 0 && gap === 'line'),
  );
  const below = tokens.slice(end);
  const [first, second] = below;
  if (end < 1 || first!.gap !== 'line' || is(first, '+') || second?.gap === 'line') return;
  if (below.some(({ kind }) => kind === 'word') && !below.some((token) => is(token, '^'))) {
    throw new SyntaxError(
      'The exponents are on a line of their own. Print the polynomial on one line, as ' +
        'repr() does in Python and lprint() in Maple.',
    );
  }
}

export function readSum(tokens: Token[]): Reading {
  checkForRaisedExponents(tokens);
  const variable: Variable = { raised: false, multiplied: false };
  const terms = readTerms(tokens, variable);
  if (variable.name) checkVariable(variable.name, variable);
  return { terms, variable: variable.name };
}
