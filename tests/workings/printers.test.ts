import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { printLatex, printPython, printSage } from '../../web/src/shared/working/print.ts';
import { definitionsIn } from '../../web/src/shared/working/routines.ts';
import { given, polynomial } from '../../web/src/shared/working/working.ts';
import { describeWorkings } from './harness.ts';
import { runPython } from './programs.ts';

const square = (value) => ({
  title: 'A square',
  about: String.raw`Squares $\secret{a}$, **once**.`,
  rings: { Rq: { ring: 'cyclic', n: 3, q: 7 }, Unused: { ring: 'prime', n: 3 } },
  givens: [given('a', polynomial([1, 2, 3]), 'Any polynomial.')],
  steps: [
    { name: 'b', remark: 'Its square.', formula: 'a^2', code: 'centred(Rq(a) * Rq(a))', value },
  ],
});
const right = square(polynomial([-1, -1, 3]));

const copied = (value, remark = 'A value.') => ({
  title: 'A copy',
  about: 'Every kind of value is written so that it reads back.',
  givens: [given('original', value, remark)],
  steps: [
    { name: 'copy', remark, formula: String.raw`\mathit{original}`, code: 'original', value },
  ],
});

const range = (length, item) => Array.from({ length }, (_, i) => item(i));
const AWKWARD = `"'\\ \\input{x} $5 & 10% #1 _^~{}<>|[ é Łß 中 🎲\n\r\u2028\u202e\0 """ x^2 [1..3] R.<x>`;

describeWorkings('printers', () => [
  right,
  ...[
    AWKWARD,
    true,
    -Infinity,
    1.5e-200,
    7n ** 300n,
    [],
    new Uint8Array(range(32, (i) => 8 * i)),
    new Uint8Array(range(1000, (i) => i)),
    new Int16Array(range(48, (i) => 999 - 70 * i)),
    range(100, (i) => i / 7),
    polynomial(range(48, (i) => 999 - 70 * i)),
    polynomial(
      range(761, (i) => i - 300),
      'descending',
    ),
    range(3, (i) => range(3, (j) => i - j)),
    range(14, (i) => range(14, (j) => 7 * (i - j))),
    range(40, (i) => range(40, (j) => 70 * (i - j))),
    range(3, (i) => polynomial([i, 1])),
  ].map((value) => copied(value)),
  copied(1, '[1] Our own signs: − ± × · ≤ ≥ ≠ ≈ → µs Φ β x² ‘a’ “b” … 5% & #1 <2> a_b'),
]);

test('a script prints what it found, and stops at a wrong number', () => {
  const run = (working) =>
    spawnSync('python3', ['-IS'], { input: printPython(working), encoding: 'utf8' });
  expect(run(right)).toMatchObject({
    status: 0,
    stdout: 'b = [-1, -1, 3]\nEvery result agrees with the page.\n',
  });
  expect(run(square(polynomial([-1, -1, 2])))).toMatchObject({
    status: 1,
    stdout: 'b = [-1, -1, 3]\n',
    stderr: expect.stringContaining('AssertionError'),
  });
});

test('the runner notices an assertion that takes any number', () => {
  const lax = copied(0.5);
  lax.steps[0].within = 100;
  expect(runPython([printPython(lax)])[0].fault).toContain('accepts a wrong number');
});

test('a visitor’s text reaches a script unchanged, and LaTeX as plain letters', () => {
  const working = copied(AWKWARD);
  working.steps[0] = {
    ...working.steps[0],
    code: 'original.encode()',
    value: new TextEncoder().encode(AWKWARD),
  };
  expect(runPython([printPython(working)])[0]).toMatchObject({ fault: null, assertions: 1 });
  expect(printLatex(working)).not.toMatch(/[^\n -~]|\\input/);
});

test('a script has only the routines and rings that it uses', () => {
  const defined = (script) => script.match(/(?<=^(?:def|class) )\w+/gm);
  expect(defined(printPython(right))).toEqual(['Ring', 'Element', 'centred', 'centre']);
  expect(defined(printSage(right))).toEqual(['lifted', 'centred']);
  expect(printSage(right)).toContain('Rq = Zmod(7)["x"].quotient(x^3 - 1)');
  expect(printPython(right) + printLatex(right)).not.toMatch(/Unused|import|secret/);
});

test('no two routines share a name', () => {
  for (const extension of ['.py', '.sage']) {
    const names = definitionsIn(extension).map(([name]) => name);
    expect(names).toEqual([...new Set(names)]);
  }
});

test('LaTeX says when it has shortened a value, and a script never does', () => {
  const long = copied(polynomial(range(761, (i) => i + 1)));
  expect(printLatex(long)).toContain('shortened from 761 coefficients');
  expect(printLatex(right)).not.toContain('shortened');
  expect(printPython(long)).toMatch(/ 400,\s+401,/);
});
