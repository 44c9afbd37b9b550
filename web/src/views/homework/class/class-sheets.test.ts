import { scryptSync } from 'node:crypto';
import { loadTeaching, parsePolynomial } from 'ntru-playground/teach';
import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { readSheet } from '../../../figures/tasks/link.ts';
import { solveTask } from '../../../figures/tasks/solve.ts';
import { drawnKinds } from '../../../figures/tasks/task.ts';
import { readClassList } from './class-list.ts';
import { classSheets, keyCsv, linksCsv, twins } from './class-sheets.ts';
import { stretch, tasksFor } from './derivation.ts';
import { siteOf } from './draft.ts';
import { isShort, madeUpPhrase } from './phrase.ts';

const teaching = await loadTeaching();
const secret = stretch('  Zoe\u0308’s  green\u00a0KETTLE sings ');

function sheetsOf(list, kinds, key = secret) {
  const { students } = readClassList(list);
  const handouts = students.map(({ identity }) => {
    const tasks = tasksFor(teaching, key, identity, kinds);
    return { tasks, solved: tasks.map((task) => solveTask(teaching, task)) };
  });
  return classSheets(students, handouts, { check: false, site: 'https://example.org/' });
}

test('a phrase is stretched by scrypt, however it is spelt', () => {
  const cost = { N: 2 ** 16, r: 8, p: 1, maxmem: 2 ** 27 };
  const expected = scryptSync("zoë's green kettle sings", 'ntru-playground homework 1', 32, cost);
  expect(secret).toBe(expected.toString('hex'));
});

test('a phrase and a student give the sheet that they gave in version 1', () => {
  const list = 'Ada Lovelace\nAda Lovelace\nÉmile Borel\t1234567\nمحمد حسن <m@example.org>';
  expect(sheetsOf(list, drawnKinds).map(({ code }) => code)).toMatchInlineSnapshot(`
    [
      "937519",
      "D14FC9",
      "AAB2DC",
      "E8B7CC",
    ]
  `);
});

test('120 students get 120 sheets, and another phrase gives 120 others', () => {
  const list = Array.from({ length: 120 }, (_, i) => `Student ${i}`).join('\n');
  const sheets = [secret, 'another'].flatMap((key) => sheetsOf(list, ['encrypt'], key));
  expect(twins(sheets)).toEqual([]);
  expect(twins([...sheets, { ...sheets[7], name: 'Twin' }])).toEqual(['Student 7', 'Twin']);
});

test('a task stays the same when the sheet gains another', () => {
  const [[alone], [both]] = [['toom'], ['keygen', 'toom']].map((kinds) => sheetsOf('Ada', kinds));
  expect(both.tasks[1]).toEqual(alone.tasks[0]);
});

const NAMES = ['=1+1', '+Ada', '@Bob', '-Cy', 'Di; =2+2', 'Lee, "Jo"'];
const TABLE = `Name\tEmail\n${NAMES.map((name) => `"${name.replaceAll('"', '""')}"\t=a@example.org`).join('\n')}`;
const rowsOf = (csv) => Papa.parse(csv, { header: true, skipEmptyLines: true }).data;

test('the key’s CSV holds every answer, and no cell of it is a formula', () => {
  const sheets = sheetsOf(TABLE, ['decrypt', 'divstep', 'lattice']);
  const rows = rowsOf(keyCsv(sheets));
  expect(rows.map(({ name }) => name)).toEqual([
    "'=1+1",
    "'+Ada",
    "'@Bob",
    "'-Cy",
    "Di;' =2+2",
    'Lee, "Jo"',
  ]);
  rows.forEach((row, i) => {
    const values = sheets[i].solved.flatMap(({ given, answers }) => [...given, ...answers]);
    const cells = Object.values(row);
    expect(cells.filter((cell) => /^[=+\-@]/.test(cell))).toEqual([]);
    expect(cells.slice(4).map((cell, j) => parsePolynomial(cell, values[j].value.length))).toEqual(
      values.map(({ value }) => value),
    );
  });
});

test('the links’ CSV holds each student’s link, and no answer', () => {
  const sheets = sheetsOf('Ada <ada@example.org>\nBob', ['keygen']);
  const rows = rowsOf(linksCsv(sheets));
  expect(Object.keys(rows[0])).toEqual(['name', 'student number', 'email', 'sheet', 'link']);
  expect(rows.map(({ email }) => email)).toEqual(['ada@example.org', '']);
  expect(rows.map(({ link }) => readSheet(link.split('?sheet=')[1]).tasks)).toEqual(
    sheets.map(({ tasks }) => tasks),
  );
});

test('a made-up phrase is new each time, and long enough', () => {
  const phrases = Array.from({ length: 50 }, madeUpPhrase);
  expect(new Set(phrases.join('')).size).toBe(16 + 4 + 1);
  expect(new Set(phrases).size).toBe(50);
  expect([phrases[0], 'homework 3'].map(isShort)).toEqual([false, true]);
});

test.each([
  ['', 'http://10.0.0.2:8080/'],
  [' example.org/ntru ', 'https://example.org/ntru/'],
  ['example.org:8443', 'https://example.org:8443/'],
  ['http://example.org/a/index.html?x=1#/homework?part=class', 'http://example.org/a/index.html'],
  ['javascript:alert(1)', null],
  ['our course page', null],
])('the address %j is %j', (typed, site) => {
  expect(siteOf(typed, 'http://10.0.0.2:8080/')).toBe(site);
});
