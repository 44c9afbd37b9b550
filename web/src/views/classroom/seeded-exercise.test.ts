// released-sheets.json holds the formulas that the first release showed for each link. Never change it.
import { loadTeaching } from 'ntru-playground/teach';
import { expect, test } from 'vitest';
import { readSheet, writeSheet } from '../../figures/tasks/link.ts';
import { questionTex, valueTex } from '../../figures/tasks/notation.ts';
import { solveTask } from '../../figures/tasks/solve.ts';
import { readParameters } from '../../shared/address/read-parameters.ts';
import { schema, settingsOf } from './address.ts';
import sheets from './released-sheets.json';
import { seededExercise } from './seeded-exercise.ts';

const teaching = await loadTeaching();

test.each(Object.entries(sheets))(
  '%s gives its sheet, and so does its student’s link',
  (link, sheet) => {
    const { state } = readParameters(schema, new URLSearchParams(link));
    const { task, solved } = seededExercise(teaching, settingsOf(state), state.task, state.seed);
    const [sent] = readSheet(writeSheet({ tasks: [task], check: false })).tasks;
    for (const { given, questions, answers, order } of [solved, solveTask(teaching, sent)]) {
      expect({
        given: given.map((value) => valueTex(value, order)),
        questions: questions.map(questionTex),
        answers: answers.map((value) => valueTex(value, order)),
      }).toEqual(sheet);
    }
  },
);

test('the largest exercise fits in a student’s link, and its answers are the library’s', () => {
  const { state } = readParameters(schema, new URLSearchParams('part=exercise&n=1499&q=1048576'));
  const { task, solved, solution } = seededExercise(teaching, settingsOf(state), 'decrypt', '1');
  expect(readSheet(writeSheet({ tasks: [task], check: true })).tasks).toEqual([task]);
  const { a, trace, decrypted } = solution;
  expect(solved.answers.map(({ value }) => value)).toEqual([a, trace.b, decrypted]);
});
