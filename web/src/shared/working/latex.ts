// A working as a small LaTeX document. Its body defines no macro, so it can be pasted into notes.
import { modulusTex } from '../algebra/notation.ts';
import { hasFractions, isScalar, ringsUsed } from './contents.ts';
import { typeset } from './latex-values.ts';
import { latexText, uncoloured } from './markup.ts';
import type { Derived, Quantity, Value, Working, WorkingRing } from './working.ts';
import { wrap } from './wrap.ts';

const tex = String.raw;

const SOURCE_WIDTH = 96;
/** A value whose source is longer than this starts a line of its own. */
const SHORT_VALUE = 40;

/** A long sum then breaks after a + or −, and is not squeezed on to a line of its own. */
const BREAK_AT_SIGNS = tex`\medmuskip=4mu \relpenalty=2000`;

const GREEK = /^(?:alpha|beta|gamma|delta|epsilon|mu|rho|sigma|tau|omega)$/;

/** `f_q` gets a subscript, `delta` is Greek, and `block_size` is two words. */
function symbolOf({ name, symbol }: Pick<Quantity, 'name' | 'symbol'>): string {
  if (symbol !== undefined) return uncoloured(symbol);
  const [head = '', ...rest] = name.split('_');
  const letter = GREEK.test(head) ? `\\${head}` : head.length === 1 ? head : undefined;
  if (!letter) return tex`\mathit{${name.replaceAll('_', tex`\ `)}}`;
  const index = rest.join(tex`\ `);
  if (index.length <= 1) return index ? `${letter}_${index}` : letter;
  return tex`${letter}_{\mathrm{${index}}}`;
}

const fill = (source: string): string => wrap(source.split(' '), SOURCE_WIDTH).join('\n  ');

function ringItem([name, ring]: [string, WorkingRing]): string {
  const symbol = symbolOf({ name: name.replace(/^([A-Z])([a-z\d])$/, '$1_$2') });
  const numbers = ring.q ? tex`(\mathbb{Z}/${ring.q})` : tex`\mathbb{Z}`;
  const [modulus, phi] = ring.ring === 'phi' ? [tex`\Phi`, true] : [modulusTex(ring), false];
  const where = phi ? `, where $${modulusTex(ring)}$` : '';
  return tex`\item The ring $${symbol} = ${numbers}[x]/(${modulus})$${where}.`;
}

function item(quantity: Quantity & Partial<Derived>): string {
  const { remark, notation = '', formula, value } = quantity;
  const words = fill(tex`\item ${latexText(`${remark} ${notation}`.trim())}`);
  if (!formula && value === undefined)
    return `${words}\n  Call the result $${symbolOf(quantity)}$.`;
  const [, claim] = /^\[(.*)\]$/.exec(formula ?? '') ?? [];
  const body =
    claim && typeof value === 'boolean'
      ? tex`${fill(`$${uncoloured(claim)}$`)} \quad\emph{${value ? 'Yes' : 'No'}.}`
      : equation(symbolOf(quantity), formula, value);
  return `${words} \\\\*[2pt]\n  ${body}`;
}

function equation(symbol: string, formula?: string, value?: Value): string {
  const lines = [formula ? `${symbol} = ${uncoloured(formula)}` : symbol];
  const shown = value === undefined ? undefined : typeset(value);
  if (shown) {
    const relation = isScalar(value!) && hasFractions(value) ? tex`\approx` : '=';
    if (formula && shown.tex.length > SHORT_VALUE)
      lines.push(tex`\phantom{${symbol}} ${relation} ${shown.tex}`);
    else lines[0] += ` ${relation} ${shown.tex}`;
  }
  const cut = shown?.whole ? tex` \quad\mbox{\emph{(shortened from ${shown.whole})}}` : '';
  const mathematics = lines.map((line) => fill(`$${line}$`)).join(' \\\\\n  ');
  return mathematics + cut;
}

function list(heading: string, label: string, items: string[]): string[] {
  if (items.length === 0) return [];
  const opening = tex`\begin{enumerate} \raggedright \renewcommand{\labelenumi}{${label}} ${BREAK_AT_SIGNS}`;
  return [tex`\subsubsection*{${heading}}`, opening, ...items, tex`\end{enumerate}`, ''];
}

export function printLatex(working: Working): string {
  const { title, about, givens, steps } = working;
  const start = [...ringsUsed(working).map(ringItem), ...givens.map(item)];
  return [
    tex`\documentclass{article}`,
    tex`\usepackage{amsmath, amssymb}`,
    tex`\usepackage[margin=25mm]{geometry}`,
    tex`\begin{document}`,
    '% To use this in your notes, copy from here to the end. It needs amsmath and amssymb.',
    tex`\subsection*{${latexText(title)}}`,
    fill(latexText(about)),
    '',
    ...list('Given', tex`$\bullet$`, start),
    ...list('Calculation', tex`\theenumi.`, steps.map(item)),
    tex`\end{document}`,
    '',
  ].join('\n');
}
