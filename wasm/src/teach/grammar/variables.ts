// Which words can be the variable.
import { quote } from './tokens.ts';

const greek =
  'alpha beta gamma delta epsilon zeta eta theta iota kappa lambda lamda mu nu xi omicron rho ' +
  'sigma tau upsilon phi chi psi omega ell';

/** Sage calls the variable of a quotient ring xbar. */
const usual = new RegExp(
  String.raw`^\\?((\p{Cased}\p{M}*|(var)?(${greek.replaceAll(' ', '|')}))(bar)?|var|gen)$`,
  'iu',
);
const constant = /^\\?([ijIπ]|[pP]i)$/;
const notAValue = /^(\\.*|nan|na|inf|infinity|oo|none|null|nil|undefined|true|false|mod|modulo)$/i;
/** Such as ax or xy, but not xx. */
const lettersMultiplied = /^(?!(.)\1+$)(.*x|[xyz]+)$/i;
/** Such as ⁿ. A prime is a modifier letter too, but has no plain form. */
const raisedLetter = /(?=\p{Changes_When_NFKC_Casefolded})\p{Lm}/u;

export const isUsualVariable = (word: string): boolean => usual.test(word) && !constant.test(word);

/** How the text treats a word. */
export interface Use {
  raised: boolean;
  multiplied: boolean;
}

/** A word that is not a usual variable must be used as one: xq^2 or 3*xq, but not a bare xq. */
export function checkVariable(word: string, { raised, multiplied }: Use): void {
  if (raisedLetter.test(word)) {
    throw new SyntaxError(`The exponent in “${quote(word)}” must be a whole number.`);
  }
  if (isUsualVariable(word)) return;
  const mayBe = !notAValue.test(word) && !lettersMultiplied.test(word);
  if (constant.test(word) ? raised : mayBe && (raised || multiplied)) return;
  throw new SyntaxError(
    `“${quote(word)}” is neither an integer nor a variable. Use one letter, such as x.`,
  );
}

/** Refuses a word that cannot be the variable whatever the rest of the text says. */
export function checkWord(word: string, isCalled: boolean): void {
  if (/^\\[dtc]?frac$/.test(word)) {
    throw new SyntaxError(`A fraction, ${word}, is not an integer coefficient.`);
  }
  if (isUsualVariable(word) || constant.test(word)) return;
  if (word.startsWith('\\')) {
    throw new SyntaxError(`The LaTeX command ${quote(word)} is not part of a polynomial.`);
  }
  if (isCalled) throw unknownFunction(word);
  checkVariable(word, { raised: true, multiplied: true });
}

export const unknownFunction = (name: string): SyntaxError =>
  new SyntaxError(`The function ${quote(name)}(…) cannot be worked out here. Paste its result.`);
