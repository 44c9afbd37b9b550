import { loadTeaching } from 'ntru-playground/teach';
import { expect, test } from 'vitest';
import { questionTex, valueTex } from './notation.ts';
import { plainFormula } from './plain-formula.ts';
import { drawTask, solveTask } from './solve.ts';
import { drawnKinds } from './task.ts';

const teaching = await loadTeaching();

test.each([
  [
    String.raw`\secret{f_p} = -1 - 2x^{10}`,
    '<span class="role-secret">f<sub>p</sub></span> = −1 − 2x<sup>10</sup>',
  ],
  [String.raw`b_1 = (-3, -4)`, 'b<sub>1</sub> = (−3, −4)'],
  [String.raw`c(1) - c(-1) > \delta \bmod 5`, 'c(1) − c(−1) &gt; δ mod 5'],
  [String.raw`\frac{1}{2}`, undefined],
  [String.raw`\secret{\hat f}`, undefined],
  ['<b>', undefined],
])('%s is written as %s', (tex, html) => {
  expect(
    plainFormula(tex)
      ?.replace(/<\/?var>/g, '')
      .replace(/\s/g, ' '),
  ).toBe(html);
});

test.each(drawnKinds)('no formula of %s needs KaTeX', (kind) => {
  const { intro, given, questions, answers } = solveTask(teaching, drawTask(teaching, kind, '1'));
  const prose = [intro, ...questions.map(({ prompt }) => prompt)].join(' ');
  const formulas = [
    ...prose.split('$').filter((_, i) => i % 2),
    ...questions.map(questionTex),
    ...[...given, ...answers].map((value) => valueTex(value, 'ascending')),
  ];
  expect(formulas.filter((tex) => !plainFormula(tex))).toEqual([]);
});
