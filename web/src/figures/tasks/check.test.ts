import katex from 'katex';
import { loadTeaching } from 'ntru-playground/teach';
import { expect, test } from 'vitest';
import { checkAnswers } from './check.ts';
import { valueTex, valueText } from './notation.ts';
import { adviceFor } from './slips.ts';
import { drawTask, problemOf, rightValues, solveTask, workLine } from './solve.ts';
import { drawnKinds } from './task.ts';

const teaching = await loadTeaching();

/** In a few words for each line, with lines counted from 1. */
const summary = (task, ...texts) =>
  checkAnswers(teaching, task, texts)
    .slice(0, texts.length)
    .map(({ status, diagnosis, from }) => {
      return [diagnosis?.slip ?? status, ...(from === undefined ? [] : [from + 1])].join(' ');
    })
    .join(', ');

// The example of Hoffstein, Pipher and Silverman, whose results are in their book.
const settings = [7, 3, 41, 0, 0, 0, 0];
const [f, m, r] = [
  [-1, 0, 1, 1, -1, 0, 1],
  [1, -1, 1, 1, 0, -1, 0],
  [-1, 1, 0, 0, 0, -1, 1],
];
const decrypt = {
  kind: 'decrypt',
  numbers: [settings, f, [1, 1, 1, 1, 0, 2, 1], [25, 3, 40, 2, 4, 19, 31]],
};
const encrypt = { kind: 'ciphertext', numbers: [settings, [30, 26, 8, 38, 2, 40, 20], m, r] };
const A = 'x^6 + 10x^5 - 8x^4 - x^3 - x^2 + x - 1';
const UNCENTRED = '40 1 40 40 33 10 1';

// r·h = x·(1 + 2x + 3x²) in a ring of three coefficients.
const small = {
  kind: 'encrypt',
  numbers: [
    [3, 3, 41, 1, 0, 0, 0],
    [11, 22, 35],
    [1, 0, -1],
    [0, 1, 0],
  ],
};
const karatsuba = {
  kind: 'karatsuba',
  numbers: [
    [1, 2, 3, 4],
    [2, -1, 5, 3],
  ],
};
const toom = {
  kind: 'toom',
  numbers: [
    [1, 2, 3],
    [4, -1, 2],
  ],
};
const divstep = { kind: 'divstep', numbers: [[5], [1], [2, 1, 0, 3, 1], [3, 2, 1, 0, 4]] };
const lattice = {
  kind: 'lattice',
  numbers: [
    [-3, 75],
    [-1, 22],
  ],
};

test.each([
  [decrypt, [A, '-1 1 -1 -1 1 1 1', "m' = −x⁵ + x³ + x² − x + 1"], 'right, right, right'],
  [decrypt, ['', 'b ≡₃ -1 1 -1 -1 1 1 1', 'm \\equiv_{3} 1 -1 1 1 0 -1'], 'blank, right, right'],
  [decrypt, [UNCENTRED], 'uncentred'],
  [decrypt, [UNCENTRED, '1 1 1 1 0 1 1', ''], 'uncentred, carried 1, blank'],
  [decrypt, [UNCENTRED, '-1 1 -1 -1 1 1 1'], 'uncentred, right'],
  [decrypt, ['', '1 1 1 1 0 1 1'], 'blank, centredTooLate'],
  [decrypt, [A, '2 1 2 2 1 1 1', '1 -1 1 1 0 -1 0'], 'right, uncentred, right'],
  [decrypt, [A, A], 'right, unreduced'],
  [decrypt, ['-1 1 -1 -1 1 1 1'], 'wrongModulus'],
  [decrypt, ['1 10 -8 -1 -1 1 -1'], 'reversed'],
  [decrypt, ['', '', '-1 0 1 1 -1 1'], 'blank, blank, reversed'],
  [decrypt, ['-1 1 -1 -1 -7 10 1', '-1 1 -1 -1 -1 1 1'], 'wrong, carried 1'],
  [decrypt, ['-1 1 -1 -1 -7 10 1', '2 1 2 2 2 1 1'], 'wrong, uncentred 1'],
  [decrypt, ['3x2', '1e400', '99999999'], 'unreadable, unreadable, unreadable'],
  [encrypt, ['25 3 -1 2 4 19 -10'], 'right'],
  [encrypt, ['66 3 40 2 4 19 31'], 'unreduced'],
  [encrypt, ['24 4 39 1 4 20 31'], 'noMessage'],
  [small, ['35 11 22', '36 11 21'], 'right, right'],
  [small, ['11x + 22x^2 + 35x^3', '1 + 11x + 21x^2 + 35x^3'], 'unfolded, unfolded'],
  [small, ['11x + 22x^2', '1 11 21'], 'dropped, carried 1'],
  [small, ['-35 11 22'], 'foldedNegated'],
  [small, ['2 2 1'], 'wrongModulus'],
  [small, ['23 33 25'], 'extraFactorP'],
  [
    karatsuba,
    ['2 3 -2', '15 29 12', '4 6', '7 2', '28 50 12', '11 18 2', '2 3 9 18 17 29 12'],
    Array(7).fill('right').join(', '),
  ],
  [karatsuba, ['2 0 -2', '15x^4 + 29x^5 + 12x^6'], 'noCrossTerms, keptThePower'],
  [
    karatsuba,
    ['2 4 -2', '', '', '', '', '11 17 2', '2 4 9 17 17 29 12'],
    'wrong, blank, blank, blank, blank, carried 1, carried 1',
  ],
  [
    karatsuba,
    ['', '', '', '', '', '41 76 26', '2 3 26 50 27 29 12'],
    'blank, blank, blank, blank, blank, added, middleProduct',
  ],
  [
    toom,
    ['(1, 6, 2, 17, 3)', '4 5 7 10 2', '4 30 14 170 6', '12', 's = 8', '11', '4 7 12 1 6'],
    Array(7).fill('right').join(', '),
  ],
  [
    toom,
    ['1 6 -4 17 3', '4 5 7 10 0', '4 30 -28 170 0'],
    'squareOfMinusOne, atInfinity, carried 1',
  ],
  [
    toom,
    ['', '', '5 11 9 27 5', 'x', '16', '', '4 1 12 7 6'],
    'blank, blank, addedValues, unreadable, notHalved, blank, oddSwapped',
  ],
  [divstep, ['0', '3 2 1 0 4', '-1 -2 -1 0'], 'right, right, right'],
  [divstep, ['2', '2 1 0 3 1', '1 2 1'], 'deltaSign, swapDecision, swapOrder'],
  [divstep, ['δ = -1', '', '0 4 3 4'], 'deltaNotIncreased, blank, notDividedByX'],
  [
    lattice,
    ['3', '(0, 9)', '2', '(-1, 4)', '2', '2 1', '(-1, 4)'],
    `${'right, '.repeat(6)}longerVector`,
  ],
  [
    lattice,
    ['k1 = 3', '0 9', '', '-1 4', '', '2 1', '-2 -1'],
    'right, right, blank, right, blank, right, right',
  ],
  [lattice, ['', '0 -9', '', '3 -2'], 'blank, negated, blank, wrong'],
  [
    lattice,
    ['3.4', 'b3 = (-3, 75) - 3(-1, 22) = (0, 9)', 'x^0', '-1 + 4x', '2 =', '(2, 1)^T', '±(2, 1)'],
    'unreadable, right, unreadable, unreadable, unreadable, right, right',
  ],
  [lattice, ['', '±(0, 9)', '', '-1'], 'blank, unreadable, blank, unreadable'],
  [
    toom,
    ['1 6 2 17', 'b(0) = 4, b(1) = 5', '', '', 's = c1 + c3 = 16/2 = 8'],
    'unreadable, unreadable, blank, blank, right',
  ],
  [toom, ['2 1 6 17 3', '4 7 5 10 2'], 'pointOrder, pointOrder'],
  [karatsuba, ['L = (1 + 2x)(2 - x) = 2 + 3x - 2x^2', 'c0 = 1, c1 = 15'], 'right, unreadable'],
  [lattice, ['4', '(1, -13)'], 'notNearest, carried 1'],
  [lattice, ['3', '(-6, 141)', '', '1 2 3'], 'right, added, blank, unreadable'],
])('case %# marks %j: %j', (task, texts, expected) => {
  expect(summary(task, ...texts)).toBe(expected);
});

test('a mark says which coefficients are wrong, and holds no answer', () => {
  expect(checkAnswers(teaching, decrypt, ['-1 1 -1 0 -8 10 2'])).toEqual([
    { status: 'wrong', places: [3, 6] },
    { status: 'blank' },
    { status: 'blank' },
  ]);
});

test('either sign of a shortest vector is right', () => {
  const marks = ['(2, 1)', '(-2, -1)', '(-2, 1)'].map((s) => {
    return checkAnswers(teaching, lattice, [...Array(6).fill(''), s]).at(-1).status;
  });
  expect(marks).toEqual(['right', 'right', 'wrong']);
});

function typeset(prose) {
  const macros = { '\\secret': '#1', '\\public': '#1', '\\random': '#1' };
  prose.split('$').forEach((tex, i) => i % 2 && katex.renderToString(tex, { macros }));
}

test.each(drawnKinds)('%s: the key is marked right, and any slip is carried forward', (kind) => {
  for (let seed = 0; seed < 2; seed++) {
    const task = drawTask(teaching, kind, `${seed}`);
    const { answers, intro, questions } = solveTask(teaching, task);
    for (const write of [valueText, valueTex]) {
      const texts = answers.map((answer) =>
        write(answer, 'descending').replace(/\\(secret|public)\{(.*?)\}/, '$2'),
      );
      expect(summary(task, ...texts), `${texts}`).toMatch(/^(right(, )?)+$/);
    }
    typeset(intro + questions.map((q) => `${q.prompt} $${q.definition ?? q.symbol}$`).join(''));

    const problem = problemOf(task);
    problem.lines.forEach((line, at) => {
      const plusOne = (ring, value) => ring.sum([1, line.work(ring, value)], [1, [1]]);
      for (const [slip, work] of [...(line.slips ?? []), [undefined, plusOne]]) {
        const values = rightValues(teaching, problem);
        const texts = problem.lines.map((other, i) => {
          const value = workLine(
            teaching,
            other,
            (name) => values.get(name),
            i === at ? work : other.work,
          );
          if (value) values.set(other.name, value);
          return value
            ? `[${value.slice(0, Math.max(other.length, value.findLastIndex(Boolean) + 1))}]`
            : '';
        });
        const marks = checkAnswers(teaching, task, texts);
        if (!slip) expect(marks[at].status).toBe('wrong');
        else if (marks[at].status === 'wrong') typeset(adviceFor(marks[at].diagnosis));
        const blamed = marks.filter((mark, i) => i !== at && mark.status === 'wrong');
        expect(blamed, `${slip}: ${texts}`).toEqual([]);
        for (const { from } of marks) expect([undefined, at]).toContain(from);
      }
    });
  }
});
