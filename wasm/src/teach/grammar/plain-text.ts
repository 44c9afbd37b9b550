// Respells typography, HTML and LaTeX in plain characters. Each pattern scans the text once: none
// can start again inside a stretch that it has already failed on.

/** A tab stands for any wide space, and a newline for any end of a line or of a formula. */
const respellings: [RegExp, string][] = [
  [/[\u00ad\u200b-\u200f\u2060-\u2064\ufeff]/g, ''],
  [/[‐-―−﹣]|&minus;/g, '-'],
  [/[·⋅∙•×∗⋆⊛]|\\(cdot|times|ast|star|circledast)(?![a-z])/g, '*'],
  [/\*\*/g, '^'],
  [/⁄/g, '/'],
  [/<sup>([^<]*)<\/sup>/g, '^($1)'],
  [/\\\\|\\[[\]]|\\\) ?\\\(|\$ ?\$|\\(begin|end)\{[a-z*]+\}|[\r\u2028\u2029↵]/g, '\n'],
  // The last two are how Mathematica and PARI abbreviate.
  [/\.\.\.|\. \. \.|\\[lc]?dots[bc]?|⋯|<<\d+>>|\[\+\+\+\]/g, '…'],
  // A congruence may carry its modulus as a subscript. In \equiv_32 it could be 3 or 32.
  [/(\\equiv|≡)( ?_ ?(\{[^{}]*\}|\d(?!\d)|[a-z](?![a-z])))?|:=|==|<-(?= )/g, '='],
  [/\\(tag|label)\{[^{}]*\}|\\(nonumber|notag)/g, ' '],
  [/\\(?:(?:math|text)[a-z]*|boldsymbol|bm|operatorname) ?\{([^{}]*)\}/g, '$1'],
  [/\\[pb]?mod(?![a-z])/g, ' mod '],
  [/\\(left|right|[bB]igg?[lr]?|displaystyle|textstyle|math[a-z]+)(?![a-z])/g, ''],
  [/\\in(?![a-z])/g, '∈'],
  [/\\langle/g, '⟨'],
  [/\\rangle/g, '⟩'],
  [/\\([{}\n])/g, '$1'],
  [/ {3,}|\\q?quad(?![a-z])|&(?!nbsp;)/g, '\t'],
  [/\\[,;:! ()]|&nbsp;|[$~`]/g, ' '],
];

/** Of Sage, Python, PARI, IPython and Mathematica. */
const prompt = /^(sage:|>>>|gp\s*>|\?|(In|Out)\s*\[\d+\]:?=?|%\d+\s*=)/;

const subscript = /(\p{L}?)([₀-₉ₐ-ₜᵢ-ᵪⱼ]+)/gu;
/** Such as ② or ⁿ. A fraction is let through, to be refused by name. */
const labelOrRaisedLetter = /(?![¼-¾⅐-⅞])[\p{No}\p{Lm}]/u;

/**
 * Normalising alone would read 101₂ as 1012, ② x as 2x and xⁿ as a variable xn. So a subscript is
 * marked unless it ends a name, and the others are left to be refused. The rest goes one character
 * at a time, since normalising a long run of accents takes quadratic time.
 */
function withoutStyles(text: string): string {
  return text
    .replace(/[⁻⁺]?[⁰¹²³⁴-⁹]+/g, (run) => `^(${run.normalize('NFKC')})`)
    .replace(subscript, (run, letter) => (letter ? run : `_{${run}}`).normalize('NFKC'))
    .replaceAll('ˆ', '^')
    .replace(/\P{ASCII}/gu, (character) => {
      const plain = character.normalize('NFKC');
      // Some characters stand for whole phrases, which would multiply the length.
      return labelOrRaisedLetter.test(character) || plain.length > 3 ? character : plain;
    });
}

/** A formula copied from Wikipedia comes twice: without its exponents, and then as LaTeX. */
function withoutFirstCopy(text: string): string {
  const start = Math.max(0, text.indexOf('{\\displaystyle'));
  const [rendered, source] = [text.slice(0, start), text.slice(start)];
  const digits = (part: string): string => [...part.replace(/\D/g, '')].sort().join('');
  const isCopy = digits(rendered) === digits(source) && !/[-−+*({]$/.test(rendered.trimEnd());
  return isCopy ? source : text;
}

export function plainText(pasted: string): string {
  const unstyled = withoutFirstCopy(withoutStyles(pasted));
  const plain = respellings.reduce((text, [from, to]) => text.replace(from, to), unstyled);
  return plain.trim().replace(prompt, '');
}
