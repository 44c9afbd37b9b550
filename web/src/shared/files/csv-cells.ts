// A spreadsheet runs a cell that starts with =, +, - or @. An apostrophe in front makes it text.
import Papa from 'papaparse';

/** Without it, Excel does not read a file as UTF-8. */
const BYTE_ORDER_MARK = '\ufeff';

/** Text that already has apostrophes there gets one more, so that reading can always remove one. */
const FORMULA = /^'*\s*[=+\-@＝＋－＠]|^'*[\t\r]/;

// A spreadsheet that splits at semicolons or tabs ignores the quotation marks of a file with commas,
// so a cell may also start after any of those in our text.
const INNER_START = String.raw`(?<=[;\t\r\n])`;
const INNER_FORMULA = String.raw`(?='*[ "\u00a0]*[=+\-@＝＋－＠])`;
const TO_ESCAPE = new RegExp(INNER_START + INNER_FORMULA, 'g');
const ESCAPE = new RegExp(`${INNER_START}'${INNER_FORMULA}`, 'g');

/** A whole CSV file, in which every text stays text. */
export function csvText(fields: string[], rows: unknown[][]): string {
  const data = rows.map((row) =>
    row.map((value) => (typeof value === 'string' ? value.replace(TO_ESCAPE, "'") : value)),
  );
  const quotes = (value: unknown): boolean => /[;\t|]/.test(String(value));
  // Papa Parse escapes the start of each cell.
  const table = Papa.unparse({ fields, data }, { quotes, escapeFormulae: FORMULA });
  return `${BYTE_ORDER_MARK}${table}\r\n`;
}

export function unescapeFormulas(cell: string): string {
  return (cell.startsWith("'") && FORMULA.test(cell) ? cell.slice(1) : cell).replace(ESCAPE, '');
}
