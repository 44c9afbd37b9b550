import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readClassList } from './class-list.ts';

const read = (text, field = 'name') =>
  readClassList(text).students.map((student) => student[field]);
const identities = (text) => read(text, 'identity');

const PLAIN = 'Zoë Ó’Brien\nAnna van der Berg\nمحمد حسن';

test.each([
  [
    'CRLF, a BOM and blank lines',
    '\ufeffZoë Ó’Brien\r\n\r\n  Anna  van der Berg \r\n\u00a0\r\nمحمد حسن\r\n',
  ],
  ['carriage returns', PLAIN.replaceAll('\n', '\r')],
  ['decomposed accents', PLAIN.normalize('NFD')],
  ['capitals and a straight apostrophe', PLAIN.toUpperCase().replace('’', "'")],
  ['direction marks', PLAIN.replace('محمد حسن', '\u202bمحمد حسن\u202c\u200f')],
  ['family name first', 'Ó’Brien, Zoë\nvan der Berg,Anna\nحسن، محمد'],
  ['quotation marks', '"Ó’Brien, Zoë"\n "Anna van der Berg"\n"حسن", "محمد"'],
  ['a numbered list', '1. Zoë Ó’Brien\n2) Anna van der Berg\n3 محمد حسن'],
  ['bullets', '• Zoë Ó’Brien\n- Anna van der Berg\n* محمد حسن'],
  ['a heading', `Student name:\n${PLAIN}`],
  ['row numbers and marks', '1\tZoë Ó’Brien\t78\n2\tAnna van der Berg\t\n\t\t\n3\tمحمد حسن\t64.5'],
  ['two columns', 'Ó’Brien\tZoë\nvan der Berg\tAnna\nحسن\tمحمد'],
  [
    'a title and a header',
    'Cryptography 101\n\nGroup\tFirst name\tLast name\nRed\tZoë\tÓ’Brien\nRed\tAnna\tvan der Berg\nBlue\tمحمد\tحسن',
  ],
  [
    'German Excel',
    'sep=;\nName;Vorname;Note\nÓ’Brien;Zoë;1,3\nvan der Berg;Anna;2,0\n;;\nحسن;محمد;1,7',
  ],
  [
    'a note of two lines',
    'Name,Notes\nZoë Ó’Brien,"late,\nsaid ""ill"""\n"van der Berg, Anna",\nمحمد حسن,',
  ],
  [
    'a name typed below a table',
    'Surname\tForename\tRoom\nÓ’Brien\tZoë\tA\nvan der Berg\tAnna\tB\nمحمد حسن',
  ],
  [
    'a header that was sorted in',
    'Zoë Ó’Brien\tRed\nName\tGroup\nAnna van der Berg\tRed\nمحمد حسن\tBlue',
  ],
  [
    'Markdown',
    '| Name | Room |\n| --- | --- |\n| Zoë Ó’Brien | A |\n| Anna van der Berg | B |\n| محمد حسن | C |',
  ],
])('a list with %s gives the same sheets', (_, text) => {
  expect(identities(text)).toEqual(identities(PLAIN));
});

test.each([
  'Ada Lovelace - 1234567',
  '1234567: Ada Lovelace',
  'Ada Lovelace: 1234567',
  '1234567 / Ada Lovelace',
])('the mark in %s is no part of the name', (text) =>
  expect(identities(text)).toEqual(identities('Ada Lovelace\t1234567')),
);

test('a line that looks like a title is pointed out', () => {
  const { notes } = readClassList(`MATH 301\nGroup B:\n${PLAIN}`);
  expect(notes).toEqual([expect.stringMatching(/MATH 301.*Group B.*not a student/)]);
  expect(readClassList('Team 1\nTeam 2').notes).toEqual([]);
});

test('names are shown as they were written', () => {
  const names = [
    'Lovelace, Ada',
    'Robert "Bob" Smith',
    '"Bob" Smith',
    '李伟',
    'علی\u200cرضا',
    'Student 7',
    '=1+1',
    '<b>Eve</b>',
    'Given',
    '12',
  ];
  expect(read(names.join('\n'))).toEqual(names);
  expect(read('Zoe\u0308')).toEqual(['Zo\u00eb']);
});

test.each([
  'Ada Lovelace <ada@example.org> (s0012345)',
  'Who,,,How\nName,ID,Email,Note\nAda Lovelace,s0012345,ada@example.org,ill; late\nAverage,,,61',
  'Opiskelija;Numero;E-mail\nAda Lovelace;s0012345;ada@example.org',
  's0012345\tLovelace\tAda\tada@example.org',
  '"Lovelace, Ada",s0012345,ada@example.org',
  'First name,Surname,ID number,Email address,Last downloaded\nAda,Lovelace,s0012345,ada@example.org,1798000000',
  'Student,SIS User ID,Email\n    Points Possible,,\n"Lovelace, Ada",s0012345,ada@example.org',
])('the number and the address are found in %j', (text) => {
  expect(readClassList(text).students).toMatchObject([
    { number: 's0012345', email: 'ada@example.org', identity: '["ada lovelace","s0012345",1]' },
  ]);
});

test('students of one name get a sheet each', () => {
  const { students, notes } = readClassList('Anna Lee\nWei Li\nLi Wei\nLEE, Anna');
  expect(students.map(({ name }) => name)).toEqual([
    'Anna Lee',
    'Wei Li',
    'Li Wei',
    'LEE, Anna (2)',
  ]);
  expect(new Set(students.map(({ identity }) => identity)).size).toBe(4);
  expect(notes).toEqual([expect.stringMatching(/^Line 4 repeats a name/)]);
});

test('nobody’s sheet depends on the order of the list, or on who else is in it', () => {
  const rows = [
    'Anna Lee\t100001',
    'Anna Lee\t100002',
    'Anna Lee',
    'Lee, Bo',
    'Li Wei',
    'Wei Li',
    'Cy;Dee;cy@example.org',
    '"Eve, Fay",Red',
    'gus@example.org',
  ];
  fc.assert(
    fc.property(fc.shuffledSubarray(rows), (some) => {
      expect(identities(some.join('\n'))).toEqual(some.flatMap(identities));
    }),
    { seed: 1 },
  );
  expect(new Set(rows.flatMap(identities)).size).toBe(rows.length);
});

test('whatever is left out or guessed is told', () => {
  expect(readClassList('Term 2\nName\tRoom\nAda\tA\n\tB').notes).toEqual([
    'Line 2 is a header. Students are read from “Name”.',
    'Line 1 was left out as a title: “Term 2”.',
    'Line 4 was left out: it has no name.',
  ]);
  expect(readClassList('Ada Lovelace\tMaths').notes[0]).toMatch(
    /^Line 1 has columns and no header/,
  );
});

const many = (count) => Array.from({ length: count }, (_, i) => `Student ${i}`).join('\n');

test.each([
  ['Ada, Bob, Cy, Di', 'Line 1 seems to hold several students'],
  ['Ada Lovelace; Bob Smith; Cy Dee; Di Fay', 'Line 1 seems to hold several students'],
  ['Eve\nAda <a@example.org>; Bob <b@example.org>', 'Line 2 seems to hold several students'],
  ['a@example.org, b@example.org', 'Line 1 seems to hold several students'],
  ['Ada\n"Smith, Bob\nCy', 'Line 2 opens a quotation mark'],
  ['Ada\n"Smith, Bob\n"Dee, Cy"\n"Fay, Di"', 'Line 2 opens a quotation mark'],
  ['a'.repeat(101), 'more than 100 characters'],
  ['"'.repeat(9999) + 'a', 'too long'],
  [many(301), 'more than 300 students'],
  [many(20_000), 'more than 300 students'],
  ['a\n'.repeat(200_000), 'more than 300,000 characters'],
])('case %# is refused with its reason', (text, reason) => {
  expect(() => readClassList(text)).toThrow(reason);
});

test('the largest class is read', () => {
  expect(read(`Name\n${many(300)}`)).toHaveLength(300);
});
