// Recomputes every step of #/keygen from what the page shows, as a student would.
import { loadTeaching, toySets } from 'ntru-playground/teach';
import { describe, expect, test } from 'vitest';
import { describeSteps } from '../../web/src/shared/scheme/steps.ts';
import { untruths } from './student.ts';

const teaching = await loadTeaching();
const tex = String.raw;

function pagesOf(set, seed, flip) {
  const { keygen, encapsulate, received, decapsulate } = teaching.exchange({ set, seed, flip });
  const untampered = teaching.exchange({ set, seed }).decapsulate;
  const pages = [
    describeSteps(keygen),
    describeSteps(encapsulate),
    describeSteps(decapsulate, untampered),
  ];
  const inputs = { pk: keygen.publicKey, sk: keygen.secretKey, ct: received };
  return { pages, inputs, q: keygen.set.q, family: keygen.set.family };
}

const untruthsOf = ({ pages, ...rest }, operations = [0, 1, 2]) =>
  operations.flatMap((i) => untruths(pages[i], { ...rest, earlier: pages.slice(0, i).flat() }));

/** Decapsulation may speak of "the message" only if it found the sender's, and must say if not. */
function expectMessageNamedTruly({ pages: [, sender, receiver], family }) {
  const name = family === 'ntru-hps' || family === 'ntru-hrss' ? 'm' : 'r';
  const [sent, found] = [sender, receiver].map((steps) =>
    steps.find(({ entry }) => entry.name === name),
  );
  const wrong = Array.from(sent.entry.value).filter((z, i) => z !== found.entry.value[i]).length;
  const words = receiver.flatMap(({ title, explanation, meaning }) => [
    title,
    explanation,
    meaning,
  ]);
  const saying = (pattern) => words.filter((text) => pattern.test(text));
  if (wrong === 0) return expect(saying(/(not|should be) the message/)).toEqual([]);
  expect(saying(/(?<!not |should be )the (recovered )?message/i)).toEqual([]);
  expect(found.explanation).toContain('not the message');
  if (found.entry.value.length > 1) expect(found.meaning).toContain(`wrong in ${wrong} of`);
}

const FULL_SIZE = ['ntruhps2048677', 'ntruhrss701', 'sntrup653', 'sntrup4591761', 'ntrulpr653'];

describe.each([...toySets.map(({ name }) => name), ...FULL_SIZE])('%s', (set) => {
  const toy = set.startsWith('toy');

  test('every step of a valid exchange is as shown', () => {
    for (let seed = 1; seed <= (toy ? 10 : 1); seed++) {
      const exchange = pagesOf(set, String(seed));
      expect(untruthsOf(exchange)).toEqual([]);
      expectMessageNamedTruly(exchange);
    }
  });

  test('every step of a tampered decapsulation is as shown', () => {
    const bits = 8 * pagesOf(set, '1').inputs.ct.length;
    const many = Array.from({ length: 30 }, (_, i) => 2 * i + (i % 2));
    // The last bit is spare, or belongs to a hash. Bit 10 is worth about q/2 in NTRU-HPS.
    for (const flip of [...(toy ? many : [10]), bits - 1]) {
      const exchange = pagesOf(set, '1', flip);
      expect(untruthsOf(exchange, [2]), `flip=${flip}`).toEqual([]);
      expectMessageNamedTruly(exchange);
    }
  });
});

test('a g that is said to have no inverse has none', () => {
  const seeds = Array.from({ length: 60 }, (_, i) => String(i));
  const seed = seeds.find((seed) =>
    teaching.keygen({ set: 'toysntrup7', seed }).entries.some(({ value }) => value.length === 0),
  );
  expect(untruthsOf(pagesOf('toysntrup7', seed), [0])).toEqual([]);
});

test.each([
  [
    'toyhps29',
    'a remainder taken in another ring',
    tex`\secret{a} \bmod 3`,
    tex`\secret{a} \bmod 5`,
  ],
  [
    'toyhps29',
    'an inverse in the wrong ring',
    tex`Gf}) \ \text{ in } S_q`,
    tex`Gf}) \ \text{ in } R_q`,
  ],
  ['toyhps29', 'an inverse labelled without Φ', '1/f modulo q and Φ', '1/f modulo q'],
  ['toyhps29', 'a ring without its Φ', ' Then the last coefficient', ' No coefficient'],
  ['toyhps29', 'a false equation in an explanation', tex`\secret{r} + `, tex`\secret{r} - `],
  ['toyhrss29', 'a false factor', '(x - 1)', '(x + 1)'],
  ['toysntrup7', 'another ring', 'becomes $x + 1$', 'becomes $1$'],
  ['toysntrup7', 'another modulus', 'taken modulo 199', 'taken modulo 197'],
  ['toysntrup7', 'another hash', 'H_2', 'H_3'],
  ['toysntrup7', 'other bytes of the key', '[2..3]', '[1..2]'],
  ['toysntrup7', 'another order of sorting', 'unsigned', 'signed'],
  ['toyntrulpr11', 'a generator that is only centred', '(z - 75)', 'z'],
])('%s: the student notices %s', (set, _, from, to) => {
  const exchange = pagesOf(set, '1');
  expect(untruthsOf(exchange)).toEqual([]);
  const swap = (text) => text.replace(from, () => to);
  const pages = exchange.pages.map((steps) =>
    steps.map((step) => ({
      ...step,
      line: swap(step.line),
      explanation: swap(step.explanation),
      meaning: swap(step.meaning),
      definitions: step.definitions.map(swap),
    })),
  );
  expect(untruthsOf({ ...exchange, pages })).not.toEqual([]);
});

test('the student notices the words of a valid exchange beside tampered numbers', () => {
  const { pages, ...rest } = pagesOf('toyhps29', '1', 6);
  const { decapsulate } = teaching.exchange({ set: 'toyhps29', seed: '1', flip: 6 });
  const unaware = { ...rest, pages: pages.with(2, describeSteps(decapsulate)) };
  expect(untruthsOf(unaware).join()).toContain('no coefficient reaches');
  expect(() => expectMessageNamedTruly(unaware)).toThrow();
});
