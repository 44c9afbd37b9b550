// A student's link, version 1. Its `sheet` parameter is fields with underscores between them:
// the version; `check`, if the lines may be checked; each task's kind and rows; and a checksum.
// A row is whole numbers with dots between them. For example: 1_toom_2.-1.3_1.4.-2_CHECKSUM.
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import { linkTo } from '../../shared/address/links.ts';
import { drawnKinds, MOST_TASKS, type KindName, type Task } from './task.ts';

export interface Sheet {
  tasks: Task[];
  /** Whether the page offers to check the student's lines. Anyone can write a link that does. */
  check: boolean;
}

const VERSION = '1';
const KINDS: string[] = [...drawnKinds, 'exchange', 'ciphertext'] satisfies KindName[];
/** More than the largest exercise of the classroom view needs. */
const LONGEST = 100_000;

const digest = (fields: string[]): string => bytesToHex(sha256(utf8ToBytes(fields.join('_'))));
const checksum = (fields: string[]): string => digest(fields).slice(0, 6);

const fieldsOf = (tasks: Task[]): string[] =>
  tasks.flatMap(({ kind, numbers }) => [kind, ...numbers.map((row) => row.join('.'))]);

/** Tells these tasks from any others. It depends only on their numbers. */
export const tasksDigest = (tasks: Task[]): string =>
  digest([VERSION, ...fieldsOf(tasks)]).slice(0, 24);

/** Printed on a sheet and on its key, to show that they belong together. */
export const sheetCode = (tasks: Task[]): string => tasksDigest(tasks).slice(0, 6).toUpperCase();

export function writeSheet({ tasks, check }: Sheet): string {
  const fields = [VERSION, ...(check ? ['check'] : []), ...fieldsOf(tasks)];
  return [...fields, checksum(fields)].join('_');
}

export const sheetRoute = (sheet: Sheet): string =>
  linkTo('/homework', { sheet: writeSheet(sheet) });

/** `site` is the address of a copy of the playground. Its own query and route are left out. */
export function sheetLink(sheet: Sheet, site: string): string {
  const { origin, pathname } = new URL(site);
  return `${origin}${pathname}#${sheetRoute(sheet)}`;
}

/** Throws an error whose message tells a student what is wrong with the link. */
export function readSheet(text: string): Sheet {
  if (text.length > LONGEST) throw new Error('It is far longer than any sheet’s link.');
  // Mail programs wrap long links, and take the punctuation after a link for part of it.
  const plain = text.toLowerCase().replace(/\s/g, '');
  const fields = plain.replace(/[^0-9a-z]{1,8}$/, '').split('_');
  const [version = ''] = fields;
  const isWhole = fields.length > 1 && fields.pop() === checksum(fields);
  if (version !== VERSION && isWhole) {
    throw new Error('It was made by a newer version of the playground than this one.');
  }
  if (!isWhole) throw new Error('Part of it is missing or was changed, perhaps at a line break.');

  const check = fields[1] === 'check';
  const tasks: Task[] = [];
  for (const field of fields.slice(check ? 2 : 1)) {
    const row = field.split('.');
    if (KINDS.includes(field)) tasks.push({ kind: field as KindName, numbers: [] });
    else if (tasks.length > 0 && row.every((number) => /^-?\d{1,7}$/.test(number))) {
      tasks.at(-1)!.numbers.push(row.map(Number));
    } else throw new Error('It has a kind of task that this version of the playground lacks.');
  }
  if (tasks.length === 0 || tasks.length > MOST_TASKS) {
    throw new Error(`A sheet has from 1 to ${MOST_TASKS} tasks, and this one has ${tasks.length}.`);
  }
  return { tasks, check };
}
