// A spreadsheet runs a cell that starts with =, +, - or @. An apostrophe in front makes it text.

/** Text that already has apostrophes there gets one more, so that reading can always remove one. */
export const FORMULA = /^'*\s*[=+\-@＝＋－＠]|^'*[\t\r]/;

// A spreadsheet that splits at semicolons or tabs ignores the quotation marks of a file with commas,
// so a cell may also start after any of those in our text.
const INNER_START = String.raw`(?<=[;\t\r\n])`;
const INNER_FORMULA = String.raw`(?='*[ "\u00a0]*[=+\-@＝＋－＠])`;
const TO_ESCAPE = new RegExp(INNER_START + INNER_FORMULA, 'g');
const ESCAPE = new RegExp(`${INNER_START}'${INNER_FORMULA}`, 'g');

/** Papa Parse escapes the start of the cell, by `FORMULA`. */
export const escapeInnerFormulas = (text: string): string => text.replace(TO_ESCAPE, "'");

export function unescapeFormulas(cell: string): string {
  return (cell.startsWith("'") && FORMULA.test(cell) ? cell.slice(1) : cell).replace(ESCAPE, '');
}
