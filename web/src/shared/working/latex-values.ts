// A value as LaTeX. It is set in running mathematics, so that it breaks at any width of page.
import { hex } from '@scure/base';
import { orderedTex, plural } from '../algebra/notation.ts';
import { isScalar, itemsOf, type Scalar } from './contents.ts';
import { escapeLatex } from './markup.ts';
import type { Value } from './working.ts';

/** Mathematics, without its dollar signs. `whole` is the size of a value that was cut short. */
export interface Typeset {
  tex: string;
  whole?: string;
}

const tex = String.raw;

const MOST_ITEMS = 48;
const ITEMS_IF_CUT = 12;
const MOST_BYTES = 64;
const MOST_ROWS = 24;
/** The digits and gaps that fit across a page, in a matrix of each size of type. */
const ROW_WIDTHS = { pmatrix: 56, smallmatrix: 84 };
/** The limit of amsmath's pmatrix. */
const MOST_COLUMNS = 10;

function numberTex(value: number): string {
  if (Number.isSafeInteger(value)) return String(value);
  if (Math.abs(value) === Infinity) return value < 0 ? tex`-\infty` : tex`\infty`;
  return String(Number(value.toPrecision(6))).replace(/e\+?(.+)/, tex` \cdot 10^{$1}`);
}

function scalarTex(value: Scalar): string {
  if (typeof value === 'number') return numberTex(value);
  // A long integer may break after any twenty digits.
  if (typeof value === 'bigint') return String(value).replace(/\d{20}(?=\d)/g, '$&\\allowbreak ');
  const words = escapeLatex(String(value)).split(' ');
  return words.map((word) => tex`\text{${word}}`).join(tex`\ \allowbreak `);
}

/** The first items and the last, with `dots` between. */
const shortened = (items: string[], most: number, dots: string): string[] =>
  items.length > most ? [...items.slice(0, most - 2), dots, items.at(-1)!] : items;

function bytesTex(bytes: Uint8Array): Typeset {
  const cut = bytes.length > MOST_BYTES;
  const groups = hex.encode(cut ? bytes.subarray(0, MOST_BYTES / 4) : bytes).match(/.{1,8}/g) ?? [];
  const shown = groups.map((group) => tex`\mathtt{${group}}`).join(tex`\ \allowbreak `);
  if (cut) return { tex: tex`${shown} \dots`, whole: plural(bytes.length, 'byte') };
  return { tex: shown || tex`\text{no bytes}` };
}

function listTex(items: Value[]): Typeset {
  if (items.length === 0) return { tex: tex`\text{none}` };
  const parts = items.map(typeset);
  const most = items.every(isScalar) ? MOST_ITEMS : ITEMS_IF_CUT;
  const cut = items.length > most;
  const all = parts.map((part) => part.tex);
  const shown = cut ? shortened(all, ITEMS_IF_CUT, tex`\dots`) : all;
  const body = shown.join(shown.length > 3 || !items.every(isScalar) ? tex`,\allowbreak ` : ', ');
  return {
    tex: body.includes('matrix}') ? tex`\Bigl(${body}\Bigr)` : `(${body})`,
    whole: cut || parts.some(({ whole }) => whole) ? `${items.length} entries` : undefined,
  };
}

function matrixTex(rows: string[][]): Typeset {
  const columns = rows[0]!.length;
  const pitch = 2 + rows.flat().reduce((most, cell) => Math.max(most, cell.length), 0);
  const roomy = columns <= MOST_COLUMNS && columns * pitch <= ROW_WIDTHS.pmatrix;
  const fitting = roomy ? columns : Math.max(3, Math.floor(ROW_WIDTHS.smallmatrix / pitch));
  const lines = rows.map((row) => shortened(row, fitting, tex`\cdots`).join(' & '));
  const body = shortened(
    lines,
    rows.length > MOST_ROWS ? ITEMS_IF_CUT : MOST_ROWS,
    tex`\vdots`,
  ).join(tex` \\ `);
  return {
    tex: roomy
      ? tex`\begin{pmatrix} ${body} \end{pmatrix}`
      : tex`\left(\begin{smallmatrix} ${body} \end{smallmatrix}\right)`,
    whole:
      columns > fitting || rows.length > MOST_ROWS
        ? `${plural(rows.length, 'row')} of ${columns}`
        : undefined,
  };
}

/** The cells, if the items are lists of numbers that all have one length. */
function cellsOf(items: Value[]): string[][] | undefined {
  const rows = items.map((item) =>
    isScalar(item) || item instanceof Uint8Array || 'coefficients' in item ? [] : itemsOf(item),
  );
  const isNumber = (cell: Value): cell is number | bigint => /number|bigint/.test(typeof cell);
  const even = rows.every((row) => row.length === rows[0]!.length && row.every(isNumber));
  return even && rows[0]?.length ? rows.map((row) => (row as Scalar[]).map(scalarTex)) : undefined;
}

export function typeset(value: Value): Typeset {
  if (isScalar(value)) return { tex: scalarTex(value) };
  if (value instanceof Uint8Array) return bytesTex(value);
  if ('coefficients' in value) {
    const { coefficients, order = 'ascending' } = value;
    if (coefficients.filter(Boolean).length <= MOST_ITEMS)
      return { tex: orderedTex(coefficients, order) };
    const whole = plural(coefficients.length, 'coefficient');
    return { tex: orderedTex(coefficients, order, ITEMS_IF_CUT), whole };
  }
  const items = itemsOf(value);
  const cells = cellsOf(items);
  return cells ? matrixTex(cells) : listTex(items);
}
