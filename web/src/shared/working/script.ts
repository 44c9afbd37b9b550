// A working as a script: the routines that it uses, the givens, and then each step with its check.
import { hasFractions, isScalar, itemsOf, ringsUsed } from './contents.ts';
import { LINE_WIDTH, literal } from './literals.ts';
import { plainText } from './markup.ts';
import { preamble, sageFromPython, type Language } from './routines.ts';
import type { Derived, Value, Working, WorkingRing } from './working.ts';
import { wrap } from './wrap.ts';

/** A list of more entries than this is printed only in part. */
const MOST_PRINTED = 32;

const HOW_TO_RUN: Record<Language, string> = {
  python: 'Run this file with Python 3.9 or later.',
  sage: 'Save this file with the ending .sage, and run it with Sage.',
};

const comment = (markup: string): string =>
  wrap(plainText(markup).split(' '), LINE_WIDTH - 2)
    .map((line) => `# ${line}`)
    .join('\n');

const heading = (title: string): string => `# --- ${title} `.padEnd(LINE_WIDTH, '-');

const assignment = (name: string, value: Value): string =>
  `${name} = ${literal(value, LINE_WIDTH - name.length - 3)}`;

/** For a ring of n coefficients: its polynomial, that one's degree, and what x^degree becomes. */
const ringForms = (n: number): Record<WorkingRing['ring'], [string, number, string]> => ({
  cyclic: [`x^${n} - 1`, n, '[1]'],
  negacyclic: [`x^${n} + 1`, n, '[-1]'],
  prime: [`x^${n} - x - 1`, n, '[1, 1]'],
  phi: [`(x^${n} - 1) // (x - 1)`, n - 1, `[-1] * ${n - 1}`],
});

function ringLine(name: string, { ring, n, q }: WorkingRing, language: Language): string {
  const [modulus, degree, rule] = ringForms(n)[ring];
  if (language === 'sage') return `${name} = ${q ? `Zmod(${q})` : 'ZZ'}["x"].quotient(${modulus})`;
  const note = `modulo ${modulus.replace('//', '/')}`;
  return `${name} = Ring(n=${degree}, rule=${rule}${q ? `, q=${q}` : ''})  # ${note}`;
}

function printed(name: string, value: Value): string {
  if (isScalar(value)) return name;
  const long = itemsOf(value).length > MOST_PRINTED;
  if (value instanceof Uint8Array) return long ? `${name}[:16].hex(), "..."` : `${name}.hex()`;
  return long ? `${name}[:8], "..."` : name;
}

function assertion({ name, value, within }: Derived, expected: string): string {
  if (within !== undefined) return `assert is_close(${name}, ${expected}, within=${within})`;
  return hasFractions(value!)
    ? `assert is_close(${name}, ${expected})`
    : `assert ${name} == ${expected}`;
}

/** An expected value too long for its assertion's line is `data`, which goes before all the steps. */
function stepText(step: Derived, language: Language): { text: string; data?: string } {
  const { name, remark, code, sage, value } = step;
  const expression = language === 'sage' ? (sage ?? sageFromPython(code)) : code;
  const work = `${comment(remark)}\n${name} = ${expression}`;
  if (value === undefined) return { text: work };
  const shown = `${work}\nprint("${name} =", ${printed(name, value)})`;
  const inline = assertion(step, literal(value));
  if (inline.length <= LINE_WIDTH) return { text: `${shown}\n${inline}` };
  const onPage = `${name}_on_page`;
  return { text: `${shown}\n${assertion(step, onPage)}`, data: assignment(onPage, value) };
}

function printScript(working: Working, language: Language): string {
  const rings = ringsUsed(working).map(([name, ring]) => ringLine(name, ring, language));
  if (rings.length > 0 && language === 'sage') rings.unshift('Zx.<x> = ZZ[]');
  const steps = working.steps.map((step) => stepText(step, language));
  const data = steps.flatMap((step) => step.data ?? []);
  const section = (title: string, parts: string[]): string[] =>
    parts.length > 0 ? [heading(title), ...parts] : [];

  const body = [
    ...section('Given', [
      ...(rings.length > 0
        ? [
            [
              comment('A polynomial is a list of coefficients, constant term first.'),
              ...rings,
            ].join('\n'),
          ]
        : []),
      ...working.givens.map(
        ({ name, value, remark }) => `${comment(remark)}\n${assignment(name, value)}`,
      ),
    ]),
    ...section('The longer results on the page, to check against', data),
    ...section(
      'Calculation',
      steps.map((step) => step.text),
    ),
    `print("${steps.length > 0 ? 'Every result agrees with the page.' : 'Nothing follows from these givens.'}")\n`,
  ].join('\n\n');

  const purpose = `${HOW_TO_RUN[language]} It repeats the calculation, and stops if a result differs from the page’s.`;
  const head = [working.title, working.about, purpose].map(comment).join('\n#\n');
  return [head, ...preamble(body, language), body].join('\n\n\n');
}

export const printPython = (working: Working): string => printScript(working, 'python');
export const printSage = (working: Working): string => printScript(working, 'sage');
