// Our own sentences, written in the markup of `Inline`, as LaTeX or as a script's comment.

const SPECIALS: Record<string, string> = {
  ...Object.fromEntries([...'#%&_{}'].map((sign) => [sign, `\\${sign}`])),
  '\\': '\\textbackslash{}',
  '^': '\\textasciicircum{}',
  '~': '\\textasciitilde{}',
  '"': '\\texttt{"}',
  '`': '\\`{}',
  '[': '{[}',
  ']': '{]}',
  '‘': '`',
  '’': "'",
  '“': '``',
  '”': "''",
  '–': '--',
  '—': '---',
  '…': '\\dots{}',
  '\u00a0': '~',
  ß: '\\ss{}',
  ø: '\\o{}',
  ł: '\\l{}',
};

/** Signs that the basic text fonts lack, and the mathematical fonts have. */
const MATH_SIGNS: Record<string, string> = {
  $: '\\$',
  '<': '<',
  '>': '>',
  '|': '|',
  '−': '-',
  '±': '\\pm',
  '×': '\\times',
  '·': '\\cdot',
  '≤': '\\le',
  '≥': '\\ge',
  '≠': '\\ne',
  '≈': '\\approx',
  '→': '\\to',
  '′': "'",
  '‖': '\\|',
  µ: '\\mu',
  β: '\\beta',
  δ: '\\delta',
  ρ: '\\rho',
  σ: '\\sigma',
  τ: '\\tau',
  Φ: '\\Phi',
  ...Object.fromEntries([...'⁰¹²³⁴⁵⁶⁷⁸⁹ⁿ'].map((sign) => [sign, `{}^${sign.normalize('NFKD')}`])),
};

const ACCENTS: Record<string, string> = {
  '\u0300': '`',
  '\u0301': "'",
  '\u0302': '^',
  '\u0303': '~',
  '\u0308': '"',
  '\u030a': 'r',
  '\u030c': 'v',
  '\u0327': 'c',
};

function escapeCharacter(character: string): string {
  if (character in SPECIALS) return SPECIALS[character]!;
  if (character in MATH_SIGNS) return `\\(${MATH_SIGNS[character]}\\)`;
  if (/\s/.test(character)) return ' ';
  if (/[!-~]/.test(character)) return character;
  const [, letter, accent = ''] = /^([a-z])(.)$/i.exec(character.normalize('NFD')) ?? [];
  if (accent in ACCENTS) return `\\${ACCENTS[accent]}{${letter}}`;
  return `{[}U+${character.codePointAt(0)!.toString(16).toUpperCase().padStart(4, '0')}{]}`;
}

/** Any text as ASCII LaTeX. A character that the basic fonts lack is given by its code point. */
export const escapeLatex = (text: string): string =>
  Array.from(text.normalize(), escapeCharacter).join('');

const ROLE = /\\(?:secret|public|random)\{((?:[^{}]|\{[^{}]*\})*)\}/g;

/** The page's TeX without the macros that colour a symbol, which a reader's notes do not define. */
export const uncoloured = (tex: string): string =>
  tex.replace(ROLE, (_, symbol: string, at: number) =>
    /\\[a-z]+$/i.test(tex.slice(0, at)) ? ` ${symbol}` : symbol,
  );

function convert(markup: string, words: typeof escapeLatex, formula: typeof escapeLatex): string {
  return markup
    .replace(/\[([^\]]+)\]\(#\/[^)\s]*\)/g, '$1')
    .split(/\$([^$]+)\$/)
    .map((part, i) => (i % 2 ? formula(uncoloured(part)) : words(part.replace(/[*`]/g, ''))))
    .join('');
}

export const latexText = (markup: string): string =>
  convert(markup, escapeLatex, (tex) => `$${tex}$`);

const PLAIN_SIGNS: Record<string, string> = {
  ...Object.fromEntries(Object.entries(MATH_SIGNS).map(([sign, tex]) => [tex, sign])),
  '\\bmod': 'mod',
  '\\dots': '…',
  '\\cdots': '…',
  '\\lfloor': '⌊',
  '\\rfloor': '⌋',
  '\\lceil': '⌈',
  '\\rceil': '⌉',
  '\\sqrt': '√',
  '\\sum': 'Σ',
  '\\equiv': '≡',
  '\\infty': '∞',
};

function plainFormula(tex: string): string {
  return tex
    .replace(/\\(?:math[a-z]+|text|operatorname|left|right|displaystyle)\b/g, '')
    .replace(/\\t?frac\{([^{}]*)\}\{([^{}]*)\}/g, '($1)/($2)')
    .replace(/([_^]|\\sqrt)\{([^{}]*[^\w.{}][^{}]*)\}/g, '$1($2)')
    .replace(/\\[ ,;!]/g, ' ')
    .replace(/\\(?:[a-z]+|\|)/gi, (command) => PLAIN_SIGNS[command] ?? command.slice(1))
    .replace(/[{}\\]/g, '');
}

/** On one line, whatever the markup holds. */
export const plainText = (markup: string): string =>
  convert(markup, (words) => words, plainFormula)
    .replace(/[\s\p{C}]+/gu, ' ')
    .trim();
