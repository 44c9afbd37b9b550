// Our results as one flat table, and back.
import {
  breakdownParts,
  kinds,
  namedParts,
  provenanceSchema,
  rowSchema,
  type ResultRow,
  type ResultsFile,
} from '@benches';
import { groupBy, type Figure } from '../../../figures/platforms/figures.ts';
import { deviceName } from './devices.ts';
import { csvText, unescapeFormulas } from '../../../shared/files/csv-cells.ts';
import { decimalMarkOf, isNumber, readNumber, type DecimalMark } from './numbers.ts';
import { leaveOutColumn, leaveOutRow, REASONS, type Report } from './report.ts';
import { checkRow, LATER_FIELDS } from './rows.ts';
import {
  cellOf,
  headingKey,
  inCell,
  NO_VALUE,
  numberText,
  type Sheet,
  type SheetRow,
} from './sheet.ts';

const REQUIRED = ['platform', 'set', 'operation', 'implementation', 'kind'];
const DECIMALS = ['cycles', 'microseconds', 'q1', 'q3', 'stdev', ...breakdownParts];
const WHOLES = ['samples', 'batch', 'stackBytes', 'codeBytes', 'clockHz'];
const NUMBERS = [...DECIMALS, ...WHOLES];
const ROW_FIELDS = Object.keys(rowSchema.entries).filter(
  (field) => field !== 'breakdown' && field !== 'provenance',
);
const PROVENANCE_FIELDS = Object.keys(provenanceSchema.entries);
const FIRST_COLUMNS = [
  'origin',
  'platform',
  ...ROW_FIELDS.filter((field) => !LATER_FIELDS.includes(field)),
  ...breakdownParts,
  ...PROVENANCE_FIELDS,
];
/** New columns go last, so that a spreadsheet built on an older export still finds its own. */
const COLUMNS = [...FIRST_COLUMNS, ...LATER_FIELDS, 'device'];

const TOTAL = /^((grand |sub-?)?totals?|sum|average|mean)\b/i;
const SCALED_UNIT =
  /^[([]?([mn]?s|(milli|nano)?sec(onds)?|[kmg]i?(b|hz| ?cycles)?|thousands|millions)[)\]]?$/i;

export function writeCsv(figures: Figure[]): string {
  const data = figures.map((figure) => {
    const device = figure.origin === 'imported' ? figure.device : undefined;
    const fields: Record<string, unknown> = {
      ...figure,
      ...figure.breakdown,
      ...figure.provenance,
      origin: device ?? figure.origin,
      device,
    };
    return COLUMNS.map((column) => fields[column]);
  });
  return csvText(COLUMNS, data);
}

const kindOf = (row: SheetRow): string => cellOf(row, 'kind').toLowerCase();

/** "NA" is no value where a value is optional, and a name where one is needed. */
function textOf(row: SheetRow, column: string): string {
  const cell = cellOf(row, column);
  const needed = REQUIRED.includes(column) || (column === 'source' && kindOf(row) === 'published');
  return !needed && NO_VALUE.test(cell) ? '' : unescapeFormulas(cell);
}

function valueOf(row: SheetRow, column: string, mark?: DecimalMark): string | number {
  if (column === 'kind') return kindOf(row);
  if (column === 'counter' || column === 'statistic') return numberText(row, column).toLowerCase();
  if (!NUMBERS.includes(column)) return textOf(row, column);
  const cell = numberText(row, column);
  // `checkRow` leaves out what is no number here.
  if (LATER_FIELDS.includes(column) && !isNumber(cell)) return cell;
  return cell && inCell(row, column, () => readNumber(cell, mark));
}

/** Our export of a row that was itself imported. Such rows were once let in without these checks. */
function isReExport(row: SheetRow): boolean {
  const imported = !['', 'visitor', 'reference', 'published'].includes(textOf(row, 'origin'));
  return imported && FIRST_COLUMNS.every((column) => row.cells.has(column.toLowerCase()));
}

function readRow(row: SheetRow, mark: DecimalMark | undefined, notes: string[]): ResultRow {
  const read = (columns: readonly string[]): Record<string, string | number> =>
    Object.fromEntries(
      columns
        .map((column) => [column, valueOf(row, column, mark)])
        .filter(([, value]) => value !== ''),
    );
  const parts = read(breakdownParts);
  const raw = {
    ...read(ROW_FIELDS),
    ...(Object.keys(parts).length > 0 && { breakdown: { ...namedParts([]), ...parts } }),
    provenance: read(PROVENANCE_FIELDS),
  };
  return checkRow(raw, { place: `Line ${row.line}`, notes, lenient: isReExport(row) });
}

/** False for a row of totals, of units or of remarks. */
function isResult(row: SheetRow, first: boolean): boolean {
  if (kinds.some((kind) => kind === kindOf(row))) return true;
  const label = [...row.cells.values()].find(Boolean) ?? '';
  const nameless = !numberText(row, 'operation') && !numberText(row, 'implementation');
  const units = first && !NUMBERS.some((column) => isNumber(cellOf(row, column)));
  return !TOTAL.test(label) && !nameless && !units;
}

function leaveOut(row: SheetRow, report: Report): void {
  const scaled = NUMBERS.find((column) => SCALED_UNIT.test(cellOf(row, column)));
  if (scaled) {
    throw new Error(
      `Line ${row.line} says that “${scaled}” is in ${cellOf(row, scaled)}. Convert the column to plain microseconds, cycles, bytes or hertz.`,
    );
  }
  leaveOutRow(report, row.line, [...row.cells.values()].find(Boolean) ?? '', REASONS.noResult);
}

/** An export has a device's name as its origin too, which tells the name "NA" from no name. */
function deviceOf(row: SheetRow): string | undefined {
  const cell = cellOf(row, 'device');
  return deviceName(
    cell === cellOf(row, 'origin') ? unescapeFormulas(cell) : textOf(row, 'device'),
  );
}

/** One file for each device, origin and platform. */
export function readCsv(sheet: Sheet, report: Report): ResultsFile[] {
  const keys = [...sheet.headings].map(headingKey);
  const missing = REQUIRED.find((column) => !keys.includes(column));
  if (missing) throw new Error(`It has no “${missing}” column.`);
  const known = COLUMNS.map(headingKey);
  for (const heading of sheet.headings) {
    if (!known.includes(headingKey(heading))) leaveOutColumn(report, heading);
  }

  const rows: SheetRow[] = [];
  for (const [i, row] of sheet.rows.entries()) {
    if (isResult(row, i === 0)) rows.push(row);
    else leaveOut(row, report);
  }
  const cellsIn = (columns: string[]): string[] =>
    rows.flatMap((row) => columns.map((column) => numberText(row, column)));
  const mark = decimalMarkOf(cellsIn(DECIMALS), cellsIn(WHOLES), sheet.delimiter);

  const origins = new Set(rows.map((row) => textOf(row, 'origin').toLowerCase()).filter(Boolean));
  const platformOf = (row: SheetRow): string => {
    const platform = textOf(row, 'platform');
    if (!platform) throw new Error(`Line ${row.line} has no platform.`);
    const origin = origins.size > 1 && !deviceOf(row) ? textOf(row, 'origin') : '';
    return `${origin} ${platform}`.trim().slice(0, 200);
  };
  const keyOf = (row: SheetRow): string =>
    `${deviceOf(row) ?? ''}\n${platformOf(row).normalize('NFKC').toLowerCase()}`;
  return groupBy(rows, keyOf).map((group) => ({
    version: 1,
    platform: platformOf(group[0]),
    ...(deviceOf(group[0]) && { device: deviceOf(group[0]) }),
    provenance: {},
    results: group.map((row) => readRow(row, mark, report.notes)),
  }));
}
