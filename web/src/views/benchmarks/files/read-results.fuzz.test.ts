import { parseResults } from '@benches';
import fc from 'fast-check';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { figuresOf } from '../../../figures/platforms/figures.ts';
import { readResults } from './read-results.ts';

const sample = (name) => readFileSync(new URL(`samples/${name}`, import.meta.url), 'utf8');
const numRuns = Number(process.env.FUZZ_RUNS ?? 600);
const HEAD = 'platform,set,operation,implementation,kind,cycles\n';
const ROW = 'p,s,keygen,mine,modelled,';
const SPEED_KEM = 'Operation | Iterations | Time (us): mean\n';
const MARKDOWN = '| scheme | implementation | encapsulation [cycles] |\n';
const PIECES = [
  ...'",;|\'\n\t{}[]:-.e0 ',
  '',
  '""',
  ', "',
  '1,2',
  'null',
  'NA',
  '1e999',
  '__proto__',
  HEAD,
  ...['\r', '\x1b[', '\x1b]', '> ', 'AVG: ', '\nMIN:', 's | |\n', 'keygen | 1 | 2\n'],
  SPEED_KEM,
  MARKDOWN,
];

/** Reads `text`, and gives the refusal if there is one. A crash, or a slow answer, fails the test. */
function refusalOf(text) {
  const started = process.cpuUsage();
  let refusal;
  let files = [];
  try {
    files = readResults(text).files;
  } catch (error) {
    expect(error.constructor, error.message).toBe(Error);
    refusal = error.message;
  }
  for (const file of files) figuresOf(parseResults(file), 'imported');
  // Processor time, which a busy machine does not stretch: 0.3 s, and 2 s for each megabyte.
  expect(process.cpuUsage(started).user).toBeLessThan(300_000 + 2 * text.length);
  return refusal;
}

test.each([
  'version-1.json',
  'version-1.csv',
  'every-figure-1.csv',
  'speed-kem.txt',
  'pqm4-tables.txt',
])('%s, damaged, is valid or is refused', (name) => {
  const text = sample(name);
  const edit = fc.tuple(fc.nat(text.length), fc.nat(40), fc.constantFrom(...PIECES));
  const property = fc.property(fc.array(edit, { minLength: 1, maxLength: 3 }), (edits) => {
    refusalOf(
      edits.reduce(
        (old, [at, cut, insert]) => old.slice(0, at) + insert + old.slice(at + cut),
        text,
      ),
    );
  });
  fc.assert(property, { seed: 5, numRuns });
});

test('JSON with any one value missing or of another type is valid or is refused', () => {
  const text = sample('version-1.json');
  for (const name of ['', '0', ...new Set(text.match(/\w+(?=":)/g))]) {
    for (const wrong of [undefined, null, -1, 0.5, '', 'x', [], {}]) {
      refusalOf(
        JSON.stringify(JSON.parse(text), (key, value) => (key === name ? wrong : value)) ?? '',
      );
    }
  }
});

test('no short pattern, repeated to 100 kB, is slow', () => {
  const starts = ['', HEAD, `${HEAD}p,`, HEAD + ROW, `${HEAD}"`, '{"version":1,"results":['];
  starts.push(
    SPEED_KEM,
    `${SPEED_KEM}s | |\nkeygen | 1 | `,
    MARKDOWN,
    `${MARKDOWN}| s | m4 | AVG:`,
  );
  const pattern = fc.array(fc.constantFrom(...PIECES.filter(Boolean), `${ROW}5\n`), {
    minLength: 1,
    maxLength: 3,
  });
  const property = fc.property(fc.constantFrom(...starts), pattern, (start, pieces) => {
    refusalOf(`${start.padEnd(100_000, pieces.join(''))},keygen,mine,modelled,5\n`);
  });
  fc.assert(property, { seed: 6, numRuns: numRuns / 10 });
});

test('a file past a limit is refused by name, and one at the limit is read', () => {
  const columns = Array.from({ length: 8000 }, (_, i) => `c${i}`).join();
  const rows = (count) => `${ROW}5\n`.repeat(count);
  expect(refusalOf(`${HEAD.trim()},${columns}\n${rows(10_000)}`)).toBe(
    'It has 8,006 columns, and the limit is 100.',
  );
  expect(refusalOf(HEAD + '\n'.repeat(200_000))).toContain('lines, and the limit is 100,000');
  expect(refusalOf(HEAD + rows(10_001))).toContain('rows, and the limit is 10,000');
  expect(refusalOf(HEAD + rows(10_000).replaceAll('mine', 'x'.repeat(150)))).toBeUndefined();
});

test('printed tables are read in linear time up to the limit, and refused past it', () => {
  const runs = (count) => sample('speed-kem.txt').repeat(count);
  expect(refusalOf(runs(300))).toBeUndefined();
  expect(refusalOf(sample('pqm4-tables.txt').repeat(300))).toBeUndefined();
  const longName = `${SPEED_KEM}${'s'.repeat(200_000)} | |\n${'sign | 1 | 2\n'.repeat(20_000)}`;
  expect(refusalOf(longName)).toContain('signature');
  expect(refusalOf(runs(1112))).toContain('rows, and the limit is 10,000');
});

test('a long heading is not paid for in each row', () => {
  const head = `Scheme,Implementation,${'byte'.repeat(50_000)}\n`;
  expect(refusalOf(head + 's,mine,5\n'.repeat(10_000))).toContain('looks like pqm4’s');
});
