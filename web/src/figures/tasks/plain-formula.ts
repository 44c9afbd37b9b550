// A task's formulas as plain inline HTML. KaTeX makes about 1,900 elements of one sheet, and a browser
// is slow to print a class's worth of those.

const NO_BREAK = '\u00a0';

/** A line may break after an operator, and not before it. */
const spaced = (operator: string): string => `${NO_BREAK}${operator} `;

const SYMBOLS: Record<string, string> = {
  ...{ '=': spaced('='), '+': spaced('+'), '>': spaced('&gt;'), '\\ne': spaced('≠') },
  ...{ '\\cdot': spaced('⋅'), '\\bmod': `${NO_BREAK}mod${NO_BREAK}`, ',': ', ', '\\,': NO_BREAK },
  ...{ '\\delta': '<var>δ</var>', '\\infty': '∞', '\\dots': '…', '\\lfloor': '⌊', '\\rceil': '⌉' },
  ...{ "'": '<span class="prime">′</span>', '(': '(', ')': ')', '/': '/' },
};

const TOKEN = /\\(secret|public|random)\{([^{}]*)\}|([_^])(?:\{(\w+)\}|(\w))|\\[a-z]+|\\,|\d+|\S/g;

/** Undefined if the formula has any TeX beyond the little that tasks use. */
export function plainFormula(tex: string): string | undefined {
  let html = '';
  for (const [token, role, symbol, script, braced, bare] of tex.matchAll(TOKEN)) {
    let part: string | undefined;
    if (role) {
      const inner = plainFormula(symbol!);
      part = inner && `<span class="role-${role}">${inner}</span>`;
    } else if (script) {
      const [tag, inner] = [script === '_' ? 'sub' : 'sup', plainFormula(braced ?? bare!)];
      part = inner && `<${tag}>${inner}</${tag}>`;
    } else if (token === '-') part = /(^|[ (])$/.test(html) ? '−' : spaced('−');
    else if (/^[a-z]$/i.test(token)) part = `<var>${token}</var>`;
    else part = /^\d/.test(token) ? token : SYMBOLS[token];
    if (part === undefined) return undefined;
    html += part;
  }
  return html;
}
