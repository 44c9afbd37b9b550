// The sheets of a class, and the two files that are made from them.
import { sheetCode, sheetLink, tasksDigest } from '../../../figures/tasks/link.ts';
import { valueText } from '../../../figures/tasks/notation.ts';
import { csvText } from '../../../shared/files/csv-cells.ts';
import type { Handout } from '../worker.ts';
import type { Student } from './class-list.ts';

export interface ClassSheet extends Student, Handout {
  code: string;
  link: string;
}

export function classSheets(
  students: Student[],
  handouts: Handout[],
  { check, site }: { check: boolean; site: string },
): ClassSheet[] {
  return handouts.map((handout, i) => ({
    ...students[i]!,
    ...handout,
    code: sheetCode(handout.tasks),
    link: sheetLink({ tasks: handout.tasks, check }, site),
  }));
}

/** The names of any students whom chance has given the same whole sheet. */
export function twins(sheets: ClassSheet[]): string[] {
  const digests = sheets.map(({ tasks }) => tasksDigest(tasks));
  const isShared = (digest: string): boolean =>
    digests.indexOf(digest) < digests.lastIndexOf(digest);
  return sheets.filter((_, i) => isShared(digests[i]!)).map(({ name }) => name);
}

const WHO = ['name', 'student number', 'email', 'sheet'];
// With a word in front, a spreadsheet does not take a code such as 123E45 for a number.
const who = ({ name, number, email, code }: ClassSheet): string[] => [
  name,
  number,
  email,
  `Sheet ${code}`,
];

/** For a mail merge. It holds no answer. */
export const linksCsv = (sheets: ClassSheet[]): string =>
  csvText(
    [...WHO, 'link'],
    sheets.map((sheet) => [...who(sheet), sheet.link]),
  );

export function keyCsv(sheets: ClassSheet[]): string {
  const headings = (sheets[0]?.solved ?? []).flatMap(({ title, given, answers }) => [
    ...given.map(({ name }) => `${title}: given ${name}`),
    ...answers.map(({ name }, i) => `${title}: line ${i + 1} ${name}`),
  ]);
  const rows = sheets.map((sheet) => [
    ...who(sheet),
    ...sheet.solved.flatMap(({ given, answers, order }) =>
      [...given, ...answers].map((value) => valueText(value, order)),
    ),
  ]);
  return csvText([...WHO, ...headings], rows);
}
