// Reduces pasted text to plain characters and removes what surrounds the polynomial.

const superscriptRun = /[⁻⁺]?[⁰¹²³⁴-⁹]+/g;

/** Applied in order. */
const rewrites: [RegExp, string][] = [
  [/[\u00ad\u200b-\u200f\u2060-\u2064\ufeff]/g, ''],
  [/[‐-―−﹣]|&minus;/g, '-'],
  [/[·⋅∙•×∗]|\\(cdot|times|ast)(?![a-z])/g, '*'],
  [/\*\*/g, '^'],
  [/<sup>([^<]*)<\/sup>/g, '^($1)'],
  [/\\[lc]?dots[bc]?|⋯/g, '...'],
  [/\\equiv|≡|:=|<-(?= )/g, '='],
  [/\\(begin|end)\{[a-z*]+\}/g, ' '],
  [/\\(math[a-z]+|text[a-z]*|boldsymbol|bm|operatorname) ?\{([^{}]*)\}/g, '$2'],
  [/\\pmod ?\{?([^{}$]+)\}?/g, ' (mod $1)'],
  [/\\b?mod(?![a-z])/g, ' mod '],
  [/\\(left|right|[bB]igg?[lr]?|q?quad|displaystyle|textstyle|math[a-z]+)(?![a-z])/g, ' '],
  [/\\([{}])/g, '$1'],
  [/\\[\\,;:! ()[\]\r\n]|&nbsp;|[$&~`]/g, ' '],
  [/\\(?=[a-z])/g, ''],
  [/\s+/g, ' '],
  // Entries that carry their type or modulus: np.int64(3), Mod(1, 3).
  [/\b(?:np\.|numpy\.)?(?:u?int|float)\d+\(([^()]*)\)/g, '$1'],
  [/\bMod\( ?(-?\d+) ?, ?\d+ ?\)/g, '$1'],
];

const prompt = /^(sage:|>>>|gp ?>|\?|(In|Out) ?\[\d+\]:?=?|%\d+ ?=) ?/;
const leadingName = /^\{?\p{L}[\p{L}\d_{}']*(\^[({]?-1[)}]?)? ?(\( ?\p{L}+ ?\))? ?[=:]/u;
const trailingModulus = /,? ?(\( ?mod(ulo)?(?![a-z])[^()]*\)|(?<![\p{L}])mod(ulo)? [\w{}^ ]+)$/u;
const brackets: Record<string, string> = { '(': ')', '[': ']', '{': '}', '⟨': '⟩', '<': '>' };

/** Constructors whose list starts with the leading coefficient: NumPy's, PARI's and SymPy's. */
const descendingConstructors = ['poly1d', 'Pol', 'Poly'];

/** Splits at each `separator` that no bracket encloses. Returns null if brackets do not pair. */
function splitOutsideBrackets(text: string, separator: string): string[] | null {
  const parts = [''];
  const expected: string[] = [];
  for (const character of text) {
    if (brackets[character]) expected.push(brackets[character]);
    else if (')]}⟩>'.includes(character) && expected.pop() !== character) return null;
    if (character === separator && expected.length === 0) parts.push('');
    else parts[parts.length - 1] += character;
  }
  return expected.length === 0 ? parts.map((part) => part.trim()) : null;
}

/** The inside of `text`, if one pair of brackets encloses all of it. */
function inside(text: string): string | null {
  const inner = text.slice(1, -1);
  const enclosed = text.length > 1 && brackets[text[0]!] === text.at(-1);
  return enclosed && splitOutsideBrackets(inner, ',') ? inner.trim() : null;
}

function plainCharacters(text: string): string {
  // A formula copied from Wikipedia comes twice, and only the second has its exponents.
  const source = text.slice(Math.max(0, text.indexOf('{\\displaystyle')));
  const normal = source.replace(superscriptRun, '^$&').replaceAll('ˆ', '^').normalize('NFKC');
  return rewrites.reduce((result, [from, to]) => result.replace(from, to), normal).trim();
}

export interface BareText {
  text: string;
  descending: boolean;
}

/** Removes one layer of decoration, if there is one. */
function unwrap({ text, descending }: BareText): BareText {
  const trimmed = text
    .replace(prompt, '')
    .replace(/(?<!\.)[.,;]$/, '')
    .replace(trailingModulus, '');
  if (trimmed !== text) return { text: trimmed.trim(), descending };

  const name = leadingName.exec(text);
  if (name) {
    const rest = text.slice(name[0].length).trim();
    return { text: splitOutsideBrackets(rest, '=')?.at(-1) ?? rest, descending };
  }

  const [, constructor = '', call = text] = /^(?:\w+\.)*([A-Za-z]\w*) ?(\(.*\))$/.exec(text) ?? [];
  const inner = inside(call);
  if (inner === null) return { text, descending };
  if (!constructor) return { text: inner, descending };

  const [first = ''] = splitOutsideBrackets(inner, ',')!;
  // x(x + 1) and x(3) are products, where R(x + 1) and p([1, 1]) are calls.
  const isProduct =
    (/^[a-zX]$/.test(constructor) && !first.startsWith('[')) ||
    first.match(/\p{L}+/gu)?.includes(constructor);
  if (isProduct) return { text, descending };
  return {
    text: /^[-+\d. ]+$/.test(first) && !/\p{L}/u.test(inner) ? inner : first,
    descending: descending || descendingConstructors.includes(constructor),
  };
}

const deepestWrapping = 16;

export function bareText(pasted: string): BareText {
  let bare = { text: plainCharacters(pasted), descending: false };
  for (let layer = 0; layer < deepestWrapping; layer++) bare = unwrap(bare);
  return bare;
}
