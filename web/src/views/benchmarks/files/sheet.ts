// A CSV file as tables of named cells. Titles, blank rows and the separator make no difference.
import Papa from 'papaparse';

export interface SheetRow {
  /** Counted from 1, as a spreadsheet does. */
  line: number;
  /** By heading, in lower case and without spaces or punctuation. */
  cells: Map<string, string>;
}

export const headingKey = (heading: string): string =>
  heading.toLowerCase().replace(/[^a-z0-9%]/g, '');

function isHeader(cells: string[]): boolean {
  const keys = cells.map(headingKey);
  return keys.includes('implementation') && (keys.includes('scheme') || keys.includes('set'));
}

function readHeader(cells: string[], line: number): string[] {
  const keys = cells.map(headingKey);
  const repeated = cells.find((_, i) => keys[i] && keys.indexOf(keys[i]) < i);
  if (repeated) throw new Error(`Line ${line} has two columns named “${repeated}”.`);
  return keys;
}

/** Each row under the nearest header above it. Null if there is no header. */
export function readSheet(text: string): { rows: SheetRow[]; delimiter: string } | null {
  const lines = text.replace(/\r\n?/g, '\n');
  for (const delimiter of [',', ';', '\t', '|']) {
    const { data, errors } = Papa.parse<string[]>(lines, { delimiter, newline: '\n' });
    if (!data.some(isHeader)) continue;
    const [error] = errors;
    if (error) throw new Error(`Line ${(error.row ?? 0) + 1}: a quotation mark is out of place.`);

    const rows: SheetRow[] = [];
    let header: string[] | undefined;
    for (const [index, raw] of data.entries()) {
      const cells = raw.map((cell) => cell.trim());
      if (isHeader(cells)) header = readHeader(cells, index + 1);
      else if (header && cells.filter(Boolean).length > 1) {
        const keys = header;
        if (cells.findLastIndex(Boolean) > keys.findLastIndex(Boolean)) {
          throw new Error(`Line ${index + 1} has more cells than its header.`);
        }
        rows.push({ line: index + 1, cells: new Map(keys.map((key, i) => [key, cells[i] ?? ''])) });
      }
    }
    return { rows, delimiter };
  }
  return null;
}

/** Names the place in any complaint of `read`. */
export function inCell<Value>({ line }: SheetRow, column: string, read: () => Value): Value {
  try {
    return read();
  } catch (error) {
    throw new Error(`Line ${line}, ${column}: ${(error as Error).message}.`, { cause: error });
  }
}
