import { LARGEST_COORDINATE, type PlaneBasis } from '../../../shared/lab/plane.ts';
import { parseInteger } from '../../../shared/parsing/parse-integer.ts';

export type ParsedBasis =
  { basis: PlaneBasis; error?: undefined } | { basis?: undefined; error: string };

const MAX_LENGTH = 400;

/** LaTeX's and the algebra systems' words for a matrix or a vector, and a name such as `b_1 =`. */
const WRAPPING =
  /\\(begin|end)\{\w+\*?\}(\{[lcr]+\})?|\\(left|right|[lr]angle|mathbf|boldsymbol|vec|q?quad)\b|\b(np\.array|matrix|vector|ZZ|and)\b|\b[a-z]\}?(_?\{?\d\}?)?\s*:?=/gi;
const SEPARATORS = /[\s↵,;&()[\]{}<>⟨⟩$\\]+/;

/** `h = 100, q = 131`, in either order. */
function namedKey(text: string): string[] | undefined {
  const [before, ...pieces] = text.replace(/[$↵]|\band\b/g, ' ').split(/\b([hq])\s*=/i);
  if (before!.trim() || pieces.length !== 4) return undefined;
  const valueOf = (name: string): string | undefined => {
    const at = pieces.findIndex((piece, i) => i % 2 === 0 && piece.toLowerCase() === name);
    return at < 0 ? undefined : pieces[at + 1]!.trim().replace(/[,;]$/, '');
  };
  const [h, q] = [valueOf('h'), valueOf('q')];
  return h === undefined || q === undefined ? undefined : ['1', h, '0', q];
}

/** Two vectors as people write them, where a matrix holds them as rows, or the h and q of a key. */
export function parseBasis(typed: string): ParsedBasis {
  if (typed.length > MAX_LENGTH) return { error: `A basis has at most ${MAX_LENGTH} characters.` };
  // NFKC would read 10² as 102.
  const power = /\^|[²³¹⁰⁴-⁹]/.test(typed);
  if (power) return { error: 'Write each number out in digits, with no powers.' };
  const text = typed
    .normalize('NFKC')
    .trim()
    .replace(/\.$/, '')
    .replace(/[-−–]\s*/g, '-');
  const words = namedKey(text) ?? text.replace(WRAPPING, ' ').split(SEPARATORS).filter(Boolean);
  const numbers = words.map(parseInteger);
  const unread = words[numbers.indexOf(undefined)];
  if (unread !== undefined) return { error: `“${unread.slice(0, 30)}” is not a whole number.` };
  if (numbers.length !== 4) {
    const commas = numbers.length > 4 ? ' Leave out commas and spaces between thousands.' : '';
    return {
      error: `A basis has 4 numbers, as in (1, 100), (0, 131), and this has ${numbers.length}.${commas}`,
    };
  }
  const [a, b, c, d] = numbers as [number, number, number, number];
  if ([a, b, c, d].some((value) => Math.abs(value) > LARGEST_COORDINATE)) {
    return { error: 'The numbers can be up to 10¹⁵.' };
  }
  return {
    basis: [
      [a, b],
      [c, d],
    ],
  };
}
