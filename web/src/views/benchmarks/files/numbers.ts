// Numbers as spreadsheets save them: grouped or not, with a decimal point or a decimal comma.

export type DecimalMark = '.' | ',';

const SPELLINGS: Record<DecimalMark, RegExp> = {
  '.': /^(\d+|[1-9]\d{0,2}(,\d\d)*(,\d{3})+)(\.\d+)?(e[+-]?\d+)?$/i,
  ',': /^(\d+|[1-9]\d{0,2}(\.\d{3})+)(,\d+)?(e[+-]?\d+)?$/i,
};

/** The cell's value under each decimal mark that it could be using. */
function readings(cell: string): { mark: DecimalMark; value: number }[] {
  // A no-break space in a legacy encoding arrives as U+FFFD.
  const text = cell
    .replace(/^\+|^'|(?<=\d)[\s'’_\ufffd](?=\d{3})/g, '')
    .replace(/^(?=[.,]\d)/, '0');
  return (['.', ','] as const)
    .filter((mark) => SPELLINGS[mark].test(text))
    .map((mark) => {
      const ungrouped = text.replaceAll(mark === '.' ? ',' : '.', '');
      return { mark, value: Number(ungrouped.replace(',', '.')) };
    });
}

/** The mark that the cells which can be read only one way agree on, if there is one. */
export function decimalMarkOf(cells: string[]): DecimalMark | undefined {
  const certain = cells.map(readings).filter((options) => options.length === 1);
  const marks = new Set(certain.map((options) => options[0]!.mark));
  return marks.size === 1 ? [...marks][0] : undefined;
}

/** "1,234" is read by `mark`, or as thousands where only a whole number will do. */
export function readNumber(cell: string, mark: DecimalMark | 'whole' | undefined): number {
  const options = readings(cell);
  const [first, second] = options;
  const shown = `“${cell.slice(0, 40)}”`;
  if (!first) throw new Error(`${shown} is not a number of zero or more`);
  if (!second || first.value === second.value) return first.value;
  if (mark === 'whole') return Math.max(first.value, second.value);
  if (mark) return mark === first.mark ? first.value : second.value;
  throw new Error(
    `${shown} could be ${first.value} or ${second.value}. Save the file without thousands separators, and with decimal points`,
  );
}
