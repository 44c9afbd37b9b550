// The values and the lines of textbook NTRU, from which its kinds of task are put together.
import { teachingLimits } from 'ntru-playground/teach';
import { requireNumbers, requireRows, type Line, type Problem, type Work } from '../kind.ts';
import type { Numbers, Order, Quantity } from '../task.ts';

const tex = String.raw;

export interface NtruSettings {
  n: number;
  p: number;
  q: number;
  foldP: boolean;
  halfQ: 'positive' | 'negative';
  order: Order;
  residues: 'non-negative' | 'centred';
}

/** The first row of a task's numbers. */
export function settingsRow({ n, p, q, foldP, halfQ, order, residues }: NtruSettings): number[] {
  const flags = [foldP, halfQ === 'negative', order === 'descending', residues === 'centred'];
  return [n, p, q, ...flags.map(Number)];
}

function readSettings([n = 0, p = 0, q = 0, ...flags]: number[]): NtruSettings {
  requireNumbers(n >= 2 && n <= teachingLimits.n && p >= 2 && q >= 2);
  return {
    ...{ n, p, q, foldP: flags[0] === 1 },
    halfQ: flags[1] ? 'negative' : 'positive',
    order: flags[2] ? 'descending' : 'ascending',
    residues: flags[3] ? 'centred' : 'non-negative',
  };
}

const ROLES: Record<string, string> = {
  ...Object.fromEntries(['f', 'g', 'm', "m'", 'f_p', 'f_q', 'f_8'].map((name) => [name, 'secret'])),
  h: 'public',
  e: 'public',
  r: 'random',
};

const polynomial = (name: string): Quantity => ({
  name,
  symbol: ROLES[name] ? `\\${ROLES[name]}{${name}}` : name,
  shape: 'polynomial',
});

function centredRange(modulus: number, half: NtruSettings['halfQ'] = 'positive'): string {
  const high = Math.floor((half === 'negative' ? modulus - 1 : modulus) / 2);
  return `from $${high - modulus + 1}$ to $${high}$ modulo $${modulus}$`;
}

export const productsIntro = ({ n, p, q }: NtruSettings): string =>
  tex`Work with polynomials modulo $x^{${n}} - 1$, so that $x^{${n}} = 1$, with $p = ${p}$ and $q = ${q}$.`;

export const ntruIntro = (settings: NtruSettings): string =>
  `${productsIntro(settings)} *Centred* coefficients run ${centredRange(settings.q, settings.halfQ)}, and ${centredRange(settings.p)}.`;

type LineName =
  'fp' | 'fq' | 'check' | 'lift' | 'h' | 'blinding' | 'masked' | 'e' | 'a' | 'b' | 'read' | 'exact';

export function ntruLines(settings: NtruSettings): Record<LineName, Line> {
  const { n, p, q, foldP, halfQ, residues } = settings;
  const line = (name: string, prompt: string, definition: string) => ({
    ...polynomial(name),
    ...{ prompt, definition, length: n },
  });
  const moduloP = { ring: { n, modulus: p }, otherModuli: [q, n] };
  const moduloQ = {
    ring: { n, modulus: q, halfQ },
    otherModuli: [p, n],
    shownCentred: residues === 'centred',
  };
  const product =
    (a: string, b: string, scale = 1): Work =>
    (ring, value) =>
      ring.sum([scale, ring.times(value(a), value(b))]);
  const plus =
    (first: Work, second: Work): Work =>
    (ring, value) =>
      ring.sum([1, first(ring, value)!], [1, second(ring, value)!]);
  const copy =
    (name: string): Work =>
    (ring, value) =>
      ring.sum([1, value(name)]);
  const lift =
    (two: number[], sign: number): Work =>
    (ring, value) =>
      ring.times(value('f_8'), ring.sum([1, two], [sign, value('u')]));
  const inverse: Pick<Line, 'work' | 'slips'> = {
    work: (ring, value) => ring.inverse(value('f')),
    slips: [
      ['inverseSign', (ring, value) => ring.inverse(ring.sum([-1, value('f')]))],
      ['inverseOfEach', copy('f')],
    ],
  };
  const [inKey, inEncryption] = foldP ? [p, 1] : [1, p];
  const factor = (scale: number): string => (scale === 1 ? '' : String(scale));

  return {
    fp: { ...line('f_p', 'Find the inverse', tex`1/f \bmod ${p}`), ...moduloP, ...inverse },
    fq: { ...line('f_q', 'Find the inverse', tex`1/f \bmod ${q}`), ...moduloQ, ...inverse },
    check: {
      ...line('u', 'Find', tex`f\,f_8 \bmod ${q}`),
      ...moduloQ,
      otherModuli: [8, p],
      work: product('f', 'f_8'),
    },
    lift: {
      ...line('f_q', 'Lift:', tex`f_8\,(2 - u) \bmod ${q}`),
      ...moduloQ,
      otherModuli: [8, p],
      work: lift([2], -1),
      slips: [
        ['twoEverywhere', lift(Array(n).fill(2), -1)],
        ['added', lift([2], 1)],
      ],
    },
    h: {
      ...line('h', 'Find the public key', tex`${factor(inKey)}\,f_q\,g \bmod ${q}`),
      ...moduloQ,
      work: product('f_q', 'g', inKey),
      slips: [
        [foldP ? 'noFactorP' : 'extraFactorP', product('f_q', 'g', inEncryption)],
        ['otherInverse', product('f_p', 'g', inKey)],
        ['notTheInverse', product('f', 'g', inKey)],
      ],
    },
    blinding: {
      ...line('s', 'Find the mask', tex`${factor(inEncryption)}\,r\,h \bmod ${q}`),
      ...moduloQ,
      work: product('r', 'h', inEncryption),
      slips: [[foldP ? 'extraFactorP' : 'noFactorP', product('r', 'h', inKey)]],
    },
    masked: {
      ...line('e', 'Find the ciphertext', tex`s + m \bmod ${q}`),
      ...moduloQ,
      work: plus(copy('s'), copy('m')),
      slips: [
        ['noMessage', copy('s')],
        ['subtracted', (ring, value) => ring.sum([1, value('s')], [-1, value('m')])],
      ],
    },
    e: {
      ...line('e', 'Find the ciphertext', tex`${factor(inEncryption)}\,r\,h + m \bmod ${q}`),
      ...moduloQ,
      work: plus(product('r', 'h', inEncryption), copy('m')),
      slips: [
        [foldP ? 'extraFactorP' : 'noFactorP', plus(product('r', 'h', inKey), copy('m'))],
        ['noMessage', product('r', 'h', inEncryption)],
      ],
    },
    a: {
      ...line('a', 'Decrypt: find the centred', tex`f\,e \bmod ${q}`),
      ...moduloQ,
      centred: true,
      work: product('f', 'e'),
      slips: [['notTheKey', product('f_p', 'e')]],
    },
    b: {
      ...line('b', 'Then the centred', tex`a \bmod ${p}`),
      ...moduloP,
      centred: true,
      work: copy('a'),
      slips: [
        [
          'centredTooLate',
          (ring, value) => ring.sum([1, value('a').map((c) => (c < 0 ? c + q : c))]),
        ],
      ],
    },
    read: {
      ...line("m'", 'Then the centred message', tex`f_p\,b \bmod ${p}`),
      ...moduloP,
      centred: true,
      work: product('f_p', 'b'),
      slips: [['notTheInverse', product('f', 'b')]],
    },
    exact: {
      ...line('t', 'With no modulus, find', tex`${p}\,r\,g + f\,m`),
      ring: { n },
      otherModuli: [q, p],
      work: plus(product('r', 'g', p), product('f', 'm')),
      slips: [['noFactorP', plus(product('r', 'g'), product('f', 'm'))]],
    },
  };
}

/** Reads a row of settings, and then one row for each of the polynomials `names`. */
export function readNtru(
  numbers: Numbers,
  names: string[],
): { settings: NtruSettings } & Pick<Problem, 'given' | 'order'> {
  const settings = readSettings(numbers[0] ?? []);
  requireRows(numbers, [7, ...names.map(() => settings.n)], teachingLimits.q);
  const given = names.map((name, i) => ({ ...polynomial(name), value: numbers[i + 1]! }));
  return { settings, given, order: settings.order };
}
