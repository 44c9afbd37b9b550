// Finds the student in one row of a class list. What it finds decides the student's sheet, so a row
// that is read today must be read the same way in every release.

export type Column = 'name' | 'given' | 'family' | 'number' | 'email' | 'other';

export interface Person {
  /** As it is printed. */
  name: string;
  /** The same for "Lovelace, Ada" as for "Ada Lovelace". */
  givenFirst: string;
  number: string;
  email: string;
  /** Whether the name was put together from columns that no header names. */
  isGuess: boolean;
}

/** Each is tried on a heading in lower case, without accents, spaces or punctuation. */
const HEADINGS: [Column, RegExp][] = [
  ['given', /^(student)?((first|given|fore)(names?)?|vorname|prenom|voornaam|имя)$/],
  [
    'family',
    /^(student)?((last|family|sur)names?|last|family|nachname|familienname|nomdefamille|apellidos?|cognome|achternaam|фамилия)$/,
  ],
  [
    'name',
    /^((students?|full)?(names?)?|studentfullname|nom|nombre|nome|naam|фио|الاسم|שם|姓名|氏名)$/,
  ],
  [
    'number',
    /^((student|sisuser|user)?id(number|no)?|student(number|no)|matri(kel|culation)(nummer|nr|number|no))$/,
  ],
  ['email', /^(student)?e?mail(addresse?|adresse)?$/],
];

const EMAIL = /^[<([]?(?:mailto:)?([^\s@<>()]+@[^\s@<>()]+\.\p{L}+)[>)\]]?$/u;
/** Five digits or more, so that a row number, a mark or a year is not taken for one. */
const NUMBER = /^[([#]?([a-z]{0,4}\d{5,}[a-z]?)[)\]]?[,:]?$/i;
const LIST_MARKER = /^(\d{1,3}[.)]? |\d{1,3}[.)](?=\p{L})|[-–*•·] )/u;
/** What is left beside a name once its number is taken out, as from "Ada Lovelace - 1234567". */
const LEFT_OVER = /^([-–—:/] ){1,2}|( [-–—:/]){1,2}$|[,:]$/g;

/** Undefined unless the cells are a header. */
export function columnsOf(cells: string[]): Column[] | undefined {
  const columns = cells.map((cell): Column => {
    const key = cell
      .normalize('NFKD')
      .toLowerCase()
      .replace(/[^\p{L}\p{N}]/gu, '');
    return (key && HEADINGS.find(([, pattern]) => pattern.test(key))?.[0]) || 'other';
  });
  // Last and Given are also surnames, so one such cell does not make a header.
  const named =
    columns.includes('name') || (columns.includes('given') && columns.includes('family'));
  const alone = cells.some(
    (cell, i) => /name/i.test(cell) && ['given', 'family'].includes(columns[i]!),
  );
  return named || alone || columns.includes('email') ? columns : undefined;
}

export const hasNames = (columns: Column[]): boolean =>
  columns.some((column) => ['name', 'given', 'family'].includes(column));

function turnedRound(name: string): string {
  const [family, ...given] = name.split(/[,،，]/);
  return [...given, family].join(' ');
}

function byColumns(cells: string[], columns: Column[]): Person {
  const cell = (column: Column): string => cells[columns.indexOf(column)] ?? '';
  const has = (column: Column): boolean => columns.includes(column);
  // Beside "Vorname", "Name" is the family name. Beside "Apellidos", "Nombre" is the given one.
  const given = has('given') ? cell('given') : has('family') ? cell('name') : '';
  const family = has('family') ? cell('family') : cell('name');
  // A program that takes the column for numbers may write 1234567.0.
  const [number, email] = [cell('number').replace(/^(\d+)\.0$/, '$1'), cell('email')];
  const name = `${given} ${family}`.trim() || number || email;
  return { name, givenFirst: turnedRound(name), number, email, isGuess: false };
}

function byContent(cells: string[], delimiter: string): Person | 'several' {
  const [emails, numbers]: [string[], string[]] = [[], []];
  const isName = (word: string): boolean => {
    const [email, number] = [word.length < 255 && EMAIL.exec(word), NUMBER.exec(word)];
    if (email) emails.push(email[1]!);
    else if (number) numbers.push(number[1]!);
    return !email && !number;
  };
  const texts = cells
    .map((cell, i) => (i === 0 ? cell.replace(LIST_MARKER, '') : cell))
    .map((cell) => cell.split(' ').filter(isName).join(' ').replace(LEFT_OVER, ''))
    .filter((cell) => /\p{L}/u.test(cell));
  // Tabs come from a spreadsheet, whose row is one student. Other marks may part several students.
  if (delimiter !== '\t' && (texts.length > 3 || new Set(emails).size > 1)) return 'several';

  const [number = '', email = ''] = [numbers[0], emails[0]];
  const parts = texts[0]?.includes(',') ? [texts[0]] : texts.slice(0, 2);
  const name =
    parts.join(delimiter === ',' ? ', ' : ' ') || number || email || cells.find(Boolean)!;
  const isGuess = texts.length > (delimiter === ',' ? 2 : 1) && parts.length > 1;
  return { name, givenFirst: turnedRound(parts.join(',') || name), number, email, isGuess };
}

export const personIn = (
  cells: string[],
  delimiter: string,
  columns?: Column[],
): Person | 'several' => (columns ? byColumns(cells, columns) : byContent(cells, delimiter));
