// Version 1 of the way from a phrase and a student to that student's tasks. Lecturers make the
// answer key again weeks later, so it must never change.
import { scrypt } from '@noble/hashes/scrypt.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import type { Teaching } from 'ntru-playground/teach';
import { drawTask } from '../../../figures/tasks/solve.ts';
import type { DrawnKind, Task } from '../../../figures/tasks/task.ts';
import { canonical } from './identity.ts';

/** A student can test guesses at the phrase against their own sheet. Each costs them 64 MiB. */
const COST = { N: 2 ** 16, r: 8, p: 1, dkLen: 32 };
const SALT = 'ntru-playground homework 1';

export const stretch = (phrase: string): string =>
  bytesToHex(scrypt(utf8ToBytes(canonical(phrase)), utf8ToBytes(SALT), COST));

/** A task depends on neither the other students nor the other tasks of the sheet. */
export const tasksFor = (
  teaching: Teaching,
  secret: string,
  identity: string,
  kinds: DrawnKind[],
): Task[] => kinds.map((kind) => drawTask(teaching, kind, `class ${secret} ${identity}`));
