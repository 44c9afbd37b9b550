import { LARGEST_COORDINATE, type PlaneBasis } from '../../../shared/lab/plane.ts';
import { parseIntegers } from '../../../shared/parsing/parse-integers.ts';

export type ParsedBasis =
  { basis: PlaneBasis; error?: undefined } | { basis?: undefined; error: string };

const MAX_LENGTH = 400;

/** Turns `h = 100, q = 131`, in either order, into the numbers of its basis. */
function namedKey(text: string): string | undefined {
  const [before, ...pieces] = text.replace(/[$↵]|\band\b|\.\s*$/g, ' ').split(/\b([hq])\s*=/i);
  if (before!.trim() || pieces.length !== 4) return undefined;
  const valueOf = (name: string): string | undefined => {
    const at = pieces.findIndex((piece, i) => i % 2 === 0 && piece.toLowerCase() === name);
    // A number that has a name may have its thousands set off.
    return at < 0 ? undefined : pieces[at + 1]!.replace(/(\d)[,\s'’](?=\d{3}\b)/g, '$1');
  };
  const [h, q] = [valueOf('h'), valueOf('q')];
  return h === undefined || q === undefined ? undefined : `1, ${h}, 0, ${q}`;
}

/** Two vectors as people write them, where a matrix holds them as rows, or the h and q of a key. */
export function parseBasis(typed: string): ParsedBasis {
  if (typed.length > MAX_LENGTH) return { error: `A basis has at most ${MAX_LENGTH} characters.` };
  const { numbers, error } = parseIntegers(namedKey(typed) ?? typed);
  if (!numbers) return { error };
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
