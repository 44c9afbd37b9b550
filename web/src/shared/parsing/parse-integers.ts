import { parseInteger, plainDigits } from './parse-integer.ts';

/** LaTeX's and the algebra systems' words for a matrix or a vector, and a name such as `b_1 =`. */
const WRAPPING =
  /\\(begin|end)\{\w+\*?\}(\{[lcr]+\})?|\\(left|right|[lr]angle|mathbf|boldsymbol|vec|q?quad)\b|\b(np\.array|matrix|vector|ZZ|and)\b|\b[a-z]\}?(_?\{?[\d₀-₉]\}?)?\s*:?=/gi;
const SEPARATORS = /[\s↵,;&()[\]{}<>⟨⟩$\\]+/;

export type ParsedIntegers =
  { numbers: number[]; error?: undefined } | { numbers?: undefined; error: string };

/** The whole numbers of a vector or a matrix, in the order in which they are written. */
export function parseIntegers(typed: string): ParsedIntegers {
  if (/\^|[²³¹⁰⁴-⁹]/.test(typed)) {
    return { error: 'Write each number out in digits, with no powers.' };
  }
  const words = plainDigits(typed)
    .trim()
    .replace(/\.$/, '')
    .replace(/[-−–]\s*/g, '-')
    .replace(WRAPPING, ' ')
    .split(SEPARATORS)
    .filter(Boolean);
  const unread = words.find((word) => parseInteger(word) === undefined);
  return unread === undefined
    ? { numbers: words.map((word) => parseInteger(word)!) }
    : { error: `“${unread.slice(0, 30)}” is not a whole number.` };
}
