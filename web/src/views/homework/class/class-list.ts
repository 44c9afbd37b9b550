// Reads a pasted class list. Each row is read by itself, or by the header, and never by the other
// rows: so a student who joins late changes nobody else's sheet.
import Papa from 'papaparse';
import { formatCount } from '../../../shared/text/format.ts';
import { columnsOf, hasNames, personIn, type Column, type Person } from './columns.ts';
import { identityOf } from './identity.ts';

export const MOST_STUDENTS = 300;
export const LONGEST_NAME = 100;
const LONGEST_TEXT = 300_000;
const LONGEST_LINE = 5000;
/** A quoted cell of a spreadsheet may have line breaks in it. */
const MOST_LINES_IN_A_ROW = 10;

/** The first cell of a row that a mark book adds to its table. */
const SUMMARY = /^(points possible|((grand|class|overall) )?(totals?|average|mean|median)):?$/i;

export interface Student extends Pick<Person, 'name' | 'number' | 'email'> {
  /** What the sheet is made from. */
  identity: string;
}

export interface ClassList {
  students: Student[];
  /** What was done that the lecturer should look at. */
  notes: string[];
}

interface Row {
  line: number;
  text: string;
  cells: string[];
  delimiter: string;
}

/** Marks that turn text round, or are no text at all. Joiners stay, since Persian names need them. */
const UNPRINTABLE = /[\u200b\u200e\u200f\u202a-\u202e\u2066-\u2069\ufeff]|(?![\t\n])\p{Cc}/gu;

const tidy = (cell: string): string => cell.replace(/\s+/g, ' ').trim();

function delimiterOf(text: string): string {
  const unquoted = text.replace(/"[^"]*"/g, '');
  return ['\t', ';', '|'].find((mark) => unquoted.includes(mark)) ?? ',';
}

/** Undefined if a quotation mark is left open. */
function split(text: string, delimiter = delimiterOf(text)): Omit<Row, 'line'> | undefined {
  // Papa Parse takes a quotation mark after a space for text.
  const tight = text.replace(new RegExp(`(^|[${delimiter}]) *((?:"[^"]*")+)`, 'g'), '$1$2');
  const { data, errors } = Papa.parse<string[]>(tight, { delimiter, newline: '\n' });
  // A nickname in quotation marks is part of its cell.
  const isNickname = !text.includes('\n') && errors.some(({ code }) => code === 'InvalidQuotes');
  if (errors.length > 0 && !isNickname) return undefined;
  return { text, cells: (isNickname ? text.split(delimiter) : data.flat()).map(tidy), delimiter };
}

function rowsOf(text: string): Row[] {
  const lines = text
    .replace(/\r\n?|[\v\f\u0085\u2028\u2029]/g, '\n')
    .replace(UNPRINTABLE, '')
    .normalize('NFC')
    .split('\n');
  const rows: Row[] = [];
  for (let i = 0; i < lines.length; i++) {
    const line = i + 1;
    let joined = lines[i]!;
    if (!/[\p{L}\p{N}]/u.test(joined) || /^sep=.$/i.test(joined)) continue;
    if (joined.length > LONGEST_LINE) throw new Error(`Line ${line} is too long to be a student.`);
    let row = split(joined);
    while (!row && i + 1 < Math.min(lines.length, line - 1 + MOST_LINES_IN_A_ROW)) {
      joined += `\n${lines[++i]!.slice(0, LONGEST_LINE)}`;
      row = split(joined);
    }
    if (!row) throw new Error(`Line ${line} opens a quotation mark that is never closed.`);
    if (rows.push({ line, ...row }) > 2 * MOST_STUDENTS) throw tooMany();
  }
  return rows;
}

const tooMany = (): Error =>
  new Error(
    `The list has more than ${MOST_STUDENTS} students. Paste it in parts, with the same phrase: nobody’s sheet depends on the others.`,
  );

const quoted = (texts: string[]): string =>
  new Intl.ListFormat('en-GB').format(texts.map((text) => `“${text}”`));

/** Keeps a right-to-left name from turning the sentence round it. */
const isolated = (name: string): string => `\u2068${name}\u2069`;

/** Leaves out the header and any titles above it, and gives each other row its columns, if it has any. */
function underHeader(rows: Row[], notes: string[]): { row: Row; columns?: Column[] }[] {
  const header = rows.find(({ cells }) => columnsOf(cells));
  if (!header) return rows.map((row) => ({ row }));
  const columns = columnsOf(header.cells)!;
  const used = header.cells.filter((_, i) => columns[i] !== 'other');
  const source = hasNames(columns) ? ` Students are read from ${quoted(used)}.` : '';
  notes.push(`Line ${header.line} is a header.${source}`);

  const filled = ({ cells }: Row): number => cells.filter(Boolean).length;
  return rows.flatMap((row) => {
    if (columnsOf(row.cells)) return [];
    const first = row.cells.find(Boolean) ?? '';
    const isTitle =
      row.line < header.line && filled(row) < filled(header) && !/@|\d{5}/.test(row.text);
    if (isTitle || SUMMARY.test(first)) {
      notes.push(
        `Line ${row.line} was left out as a ${isTitle ? 'title' : 'summary'}: ${quoted([first])}.`,
      );
      return [];
    }
    // A cell may hold a mark that parts the columns of other lists, as a semicolon does.
    const asHeader = split(row.text, header.delimiter);
    const { cells, delimiter } =
      asHeader?.cells.length === columns.length && columns.length > 1 ? asHeader : row;
    // A name that was typed in below a table, or has an unquoted comma, does not fit its columns.
    const fits =
      hasNames(columns) &&
      delimiter === header.delimiter &&
      Math.min(columns.length, cells.length) > 1 &&
      !cells.slice(columns.length).some(Boolean);
    return [fits ? { row: { ...row, cells }, columns } : { row }];
  });
}

/** Throws an error that names the line at fault. */
export function readClassList(text: string): ClassList {
  if (text.length > LONGEST_TEXT) {
    throw new Error(
      `The list has more than ${formatCount(LONGEST_TEXT)} characters. Paste only the columns that name the students.`,
    );
  }
  const notes: string[] = [];
  const guessed: number[] = [];
  const doubtful: string[] = [];
  const counts = new Map<string, number>();
  const students = underHeader(rowsOf(text), notes).flatMap(({ row, columns }) => {
    const { line, cells, delimiter } = row;
    const person = personIn(cells, delimiter, columns);
    if (person === 'several') {
      throw new Error(
        `Line ${line} seems to hold several students. Put each on a line of their own, or add a header row that names the columns.`,
      );
    }
    const { name, givenFirst, number, email } = person;
    if (!name) {
      notes.push(`Line ${line} was left out: it has no name.`);
      return [];
    }
    if (name.length > LONGEST_NAME) {
      throw new Error(`The name on line ${line} has more than ${LONGEST_NAME} characters.`);
    }
    if (person.isGuess) guessed.push(line);
    const isLabel = !columns && !number && !email && (/\d/.test(name) || row.text.includes(':'));
    if (isLabel) doubtful.push(isolated(name));

    const id = number || email;
    const first = identityOf(givenFirst, id, 1);
    const occurrence = (counts.get(first) ?? 0) + 1;
    counts.set(first, occurrence);
    const shown = occurrence > 1 ? `${name} (${occurrence})` : name;
    if (occurrence > 1) {
      notes.push(
        `Line ${line} repeats a name, and gets a sheet of its own as ${quoted([isolated(shown)])}. If it is the same student, delete the line.`,
      );
    }
    return [{ name: shown, number, email, identity: identityOf(givenFirst, id, occurrence) }];
  });
  if (students.length > MOST_STUDENTS) throw tooMany();
  if (guessed.length > 0) {
    notes.push(
      `Line ${guessed[0]} has columns and no header, so its first two columns of text are taken for the name. To choose others, add a header row with “Name”, or with “First name” and “Last name”.`,
    );
  }
  // Where most names have digits, as in "Team 1", they are meant.
  if (doubtful.length > 0 && 2 * doubtful.length <= students.length) {
    notes.push(
      `A sheet will be made for ${quoted(doubtful)} too. Delete any line that is not a student.`,
    );
  }
  return { students, notes };
}
