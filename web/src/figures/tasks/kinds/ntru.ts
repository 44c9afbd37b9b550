// Key generation, encryption and decryption, with N = 7 and p = 3.
import { NoInverseError, type Teaching, type Textbook } from 'ntru-playground/teach';
import { weightOf, type Dice } from '../dice.ts';
import type { DrawableKind, Kind, Line } from '../kind.ts';
import { kindLabels } from '../task.ts';
import {
  ntruIntro,
  ntruLines,
  productsIntro,
  readNtru,
  settingsRow,
  type NtruSettings,
} from './ntru-lines.ts';

const tex = String.raw;

const N = 7;
const P = 3;

const settingsFor = (q: number): NtruSettings => ({
  ...{ n: N, p: P, q, foldP: true },
  ...{ halfQ: 'positive', order: 'ascending', residues: 'non-negative' },
});

// f has at most 5 terms and r has 4, so 3·r·g + f·m stays within ±17. Every message therefore
// decrypts for q = 41 and q = 64, and some do not for q = 17.
const [KEY_Q, MESSAGE_Q, FAILING_Q] = [64, 41, 17];

/** How many leading terms Euclid's algorithm may have to cancel, to invert f modulo 3. */
const MOST_CANCELLATIONS = 9;

type Example = Record<'f' | 'g' | 'm' | 'r', number[]> & {
  [Name in 'fp' | 'fq' | 'h' | 'e' | 'a' | 'wrapped']: NonNullable<Textbook[Name]>;
};

function drawExample(dice: Dice, teaching: Teaching, q: number): Example | null {
  const inputs = {
    f: dice.ternary(N, [3, 5, 5]),
    g: dice.ternary(N, [3, 4, 5]),
    m: dice.ternary(N, [3, 4, 5, 6]),
    r: dice.ternary(N, [4]),
  };
  try {
    const example = { ...inputs, ...teaching.textbook({ n: N, p: P, q, ...inputs }) } as Example;
    // A sparse h would mean that g is nearly a rotation of f, which hides nothing.
    return weightOf(example.h) >= N - 1 && weightOf(example.fp) >= 3 ? example : null;
  } catch (error) {
    if (error instanceof NoInverseError) return null;
    throw error;
  }
}

function ntruKind(
  title: string,
  names: string[],
  choose: (lines: ReturnType<typeof ntruLines>, settings: NtruSettings) => Line[],
  intro = ntruIntro,
): Kind {
  return {
    problem(numbers) {
      const { settings, ...rest } = readNtru(numbers, names);
      const lines = choose(ntruLines(settings), settings);
      return { title, intro: `${intro(settings)} You are given:`, lines, ...rest };
    },
  };
}

/**
 * Euclid modulo a prime q needs many divisions modulo q, and lifting from 2 to 64 needs six
 * products. So the sheet gives the inverse modulo 8, from which one Newton step reaches 8² = 64.
 */
export const keygen: DrawableKind = {
  ...ntruKind(
    kindLabels.keygen,
    ['f', 'g', 'f_8'],
    ({ fp, check, lift, h }) => [fp, check, lift, h],
    (settings) =>
      tex`${productsIntro(settings)} Invert $f$ modulo $${settings.p}$ by Euclid’s algorithm. Its inverse modulo $8$ is $f_8$, which one step of Newton’s method lifts to the inverse modulo $${settings.q}$.`,
  ),
  draw(dice, teaching) {
    const example = drawExample(dice, teaching, KEY_Q);
    if (!example) return null;
    const { f, g, fq } = example;
    const ring = { ring: 'cyclic', n: N, a: f } as const;
    const euclid = teaching.invert({ ...ring, q: P, algorithm: 'euclid' }).trace;
    const f8 = teaching.invert({ ...ring, q: 8, steps: false }).inverse!;
    const lifted = fq.filter((value, i) => value !== f8[i]).length;
    if (euclid.steps > MOST_CANCELLATIONS || lifted < 3) return null;
    return [settingsRow(settingsFor(KEY_Q)), f, g, f8];
  },
};

export const encrypt: DrawableKind = {
  ...ntruKind(
    kindLabels.encrypt,
    ['h', 'm', 'r'],
    ({ blinding, masked }) => [blinding, masked],
    productsIntro,
  ),
  draw(dice, teaching) {
    const example = drawExample(dice, teaching, MESSAGE_Q);
    return example && [settingsRow(settingsFor(MESSAGE_Q)), example.h, example.m, example.r];
  },
};

/** Forgetting to centre a, or to reduce it, must give a wrong result. */
const needsEveryStep = ({ a, e }: Example): boolean =>
  a.some((value) => value < 0) && a.some((value) => Math.abs(value) > P) && weightOf(e) >= N - 1;

export const decrypt: DrawableKind = {
  ...ntruKind(kindLabels.decrypt, ['f', 'f_p', 'e'], ({ a, b, read }) => [a, b, read]),
  draw(dice, teaching) {
    const example = drawExample(dice, teaching, MESSAGE_Q);
    if (!example || !needsEveryStep(example)) return null;
    return [settingsRow(settingsFor(MESSAGE_Q)), example.f, example.fp, example.e];
  },
};

function wrappedPlace({ q }: NtruSettings): Line {
  const isTooLarge = (value: number): boolean => 2 * Math.abs(value) > q;
  const place = (t: number[], first: number): number[] | null => {
    const i = t.findIndex(isTooLarge);
    return i < 0 ? null : [first + i];
  };
  return {
    ...{ name: 'k', symbol: 'k', shape: 'number', length: 1, ring: {} },
    prompt: tex`In $t$, only the coefficient of $x^k$ is outside the centred range. Find`,
    work: (_, value) => place(value('t'), 0),
    slips: [
      ['countedFromOne', (_, value) => place(value('t'), 1)],
      ['coefficientForPower', (_, value) => value('t').filter(isTooLarge).slice(0, 1)],
    ],
  };
}

export const failure: DrawableKind = {
  ...ntruKind(
    kindLabels.failure,
    ['f', 'g', 'f_p', 'm', 'r', 'e'],
    ({ a, b, read, exact }, settings) => [a, b, read, exact, wrappedPlace(settings)],
    (settings) =>
      `${ntruIntro(settings)} The ciphertext $e$ was made correctly from the message $m$, yet it decrypts to something else. Find out why.`,
  ),
  draw(dice, teaching) {
    const example = drawExample(dice, teaching, FAILING_Q);
    if (example?.wrapped.length !== 1 || !needsEveryStep(example)) return null;
    const { f, g, fp, m, r, e } = example;
    return [settingsRow(settingsFor(FAILING_Q)), f, g, fp, m, r, e];
  },
};

export const exchange = ntruKind(
  'From the key to the message',
  ['f', 'g', 'm', 'r'],
  ({ fp, fq, h, e, a, b, read }) => [fp, fq, h, e, a, b, read],
);

export const ciphertext = ntruKind(kindLabels.encrypt, ['h', 'm', 'r'], ({ e }) => [e]);
