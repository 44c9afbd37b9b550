import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { readSheet, sheetCode, sheetLink, writeSheet } from './link.ts';

const tasks = [
  {
    kind: 'toom',
    numbers: [
      [2, -1, 3],
      [1, 4, -2],
    ],
  },
  {
    kind: 'lattice',
    numbers: [
      [58, 25],
      [21, -13],
    ],
  },
];
const sealed = (body) => `${body}_${createHash('sha256').update(body).digest('hex').slice(0, 6)}`;
const BODY = 'toom_2.-1.3_1.4.-2_lattice_58.25_21.-13';

test('a link of version 1 holds the numbers and a checksum, and nothing else', () => {
  expect(
    sheetLink({ tasks, check: false }, 'https://example.org/ntru/?user=a#/classroom?seed=b'),
  ).toBe(`https://example.org/ntru/#/homework?sheet=${sealed(`1_${BODY}`)}`);
  expect(readSheet(sealed(`1_${BODY}`))).toEqual({ tasks, check: false });
  expect(readSheet(sealed(`1_check_${BODY}`))).toEqual({ tasks, check: true });
  expect(sheetCode(tasks)).toBe(sealed(`1_${BODY}`).slice(-6).toUpperCase());
});

const text = writeSheet({ tasks, check: false });

test('what mail does to a link is undone', () => {
  for (const mailed of [
    `${text}).`,
    text.toUpperCase(),
    `${text.slice(0, 9)}\r\n ${text.slice(9)}>`,
  ]) {
    expect(readSheet(mailed).tasks).toEqual(tasks);
  }
});

test('a link that is cut short or changed anywhere is refused', () => {
  const changed = [...text].flatMap((_, i) => [
    text.slice(0, i),
    text.slice(0, i) + text.slice(i + 1),
    text.slice(0, i) + (text[i] === '7' ? '8' : '7') + text.slice(i + 1),
  ]);
  for (const link of [...changed, text.replace('1_', '1_check_')]) {
    expect(() => readSheet(link), link).toThrow('missing or was changed');
  }
});

test.each([
  [sealed(`2_${BODY}`), 'newer version'],
  [sealed('1_ntt_1.2'), 'kind of task'],
  [sealed('1_constructor'), 'kind of task'],
  [sealed('1'), 'from 1 to 3 tasks'],
  [sealed(`1_${BODY}_${BODY}`), 'from 1 to 3 tasks'],
  ['1'.repeat(200_000), 'longer'],
])('case %# is refused with its reason', (link, reason) => {
  expect(() => readSheet(link)).toThrow(reason);
});
