// What the rings and the functions in a line of the listing are, exactly enough to compute by hand.
// tests/by-hand does compute from these sentences, so a change of wording may need one there.
import type { SchemeTrace } from 'ntru-playground/teach';
import { plural } from '../../algebra/notation.ts';
import { isCyclic } from '../sets.ts';
import { math } from './writer.ts';

const tex = String.raw;

const WORD = 'A word is four bytes, lowest first.';

/** Each sentence follows the function's name. */
function functionsOf({ set: { name, family, n, q }, weight, tau }: SchemeTrace) {
  const [half, bits] = [q >> 1, Math.log2(q)];
  const sign = name === 'sntrup4591761' || family === 'ntru-hps' ? 'signed' : 'unsigned';
  const unpack = tex`reads ${n - 1} numbers of ${bits} bits each, lowest bit first, turns each number $z$ into $z \bmod ${q}$, and appends`;
  const grouped = (size: number, base: number, bytes: number, lastBytes: number): string =>
    `Each ${size} digits, lowest first, are a number in base ${base} that fills ${bytes} bytes; the last few fill ${lastBytes}.`;
  const merged = (base: number): string =>
    `The digits are in base ${base}, and are merged in pairs, keeping fewer than 16384 possible values.`;
  const [centredDigits, roundedDigits] =
    name === 'sntrup4591761'
      ? [grouped(5, 6144, 8, 2), grouped(3, 1536, 4, 3)]
      : [merged(q), merged((q + 2) / 3)];

  return {
    Ternary: tex`turns each byte $z$ into $z \bmod 3$, and appends a 0.`,
    Plus: 'adds up the products of neighbouring coefficients. If the sum is negative, it negates coefficients 0, 2, 4 and so on.',
    Small: tex`turns the low 30 bits $z$ of each word into $\lfloor 3 \cdot z / 2^{30} \rfloor - 1$. ${WORD}`,
    Uniform: tex`turns each word $z$ into $(z - ${half}) \bmod ${q}$. ${WORD}`,
    FixedType: `cuts the bytes into keys of 30 bits, lowest bit first. The first ${weight / 2} keys carry 1, the next ${weight / 2} carry −1 and the rest 0. It sorts them as ${sign} numbers, lists what they carry, and appends a 0.`,
    Short: `takes the top 30 bits of each word as a key. The first ${weight} keys carry 1 if bit 1 of the word is set and −1 if not, and the rest 0. It sorts them as ${sign} numbers, and lists what they carry. ${WORD}`,
    Lift:
      family === 'ntru-hps'
        ? 'turns each coefficient $z$ into $z$.'
        : 'divides by $x - 1$ in $S_3$, then multiplies by $x - 1$ over the integers.',
    Round: tex`turns each coefficient $z$ into $z - (z \bmod 3)$, the nearest multiple of 3.`,
    Bits: 'lists the bits of each byte, lowest bit first.',
    Top: tex`turns each coefficient $z$ into $\lfloor (${tau[1]} \cdot ((z \bmod ${q}) + ${tau[0]}) + 2^{14}) / 2^{15} \rfloor$, a number from 0 to 15.`,
    Right: tex`turns each coefficient $z$ into $${tau[3]} \cdot z - ${tau[2]}$.`,
    Read: tex`turns each coefficient $z$ into $(z + ${4 * weight + 1}) \bmod ${q}$, and writes a 1 bit where that is negative, lowest bit first.`,
    Pack: `writes the first ${n - 1} coefficients in ${bits} bits each, lowest bit first, with ${q} added to the negative ones.`,
    Unpack: `${unpack} a 0.`,
    UnpackSum: `${unpack} the one that makes their sum 0 modulo ${q}.`,
    Pack3: `writes the first ${n - 1} coefficients as digits in base 3, with 2 for −1: 5 to a byte, lowest first.`,
    Unpack3: `reads ${n - 1} digits in base 3, with 2 for −1: 5 to a byte, lowest first. It appends a 0.`,
    Pack2: 'turns each coefficient $z$ into $z + 1$, and writes that in 2 bits, lowest bit first.',
    Unpack2: `reads ${n} numbers of 2 bits each, lowest bit first, and turns each number $z$ into $z - 1$.`,
    Pack4: 'writes each coefficient in 4 bits, lowest bit first.',
    Unpack4: 'reads numbers of 4 bits each, lowest bit first.',
    Encode: `turns each coefficient $z$ into $z + ${half}$, a digit. ${centredDigits}`,
    EncodeRounded: `turns each coefficient $z$ into $(z + ${half}) / 3$, a digit. ${roundedDigits}`,
    Decode: tex`reads ${plural(n, 'digit')}, and turns each digit $z$ into $(z - ${half}) \bmod ${q}$. ${centredDigits}`,
    DecodeRounded: tex`reads ${plural(n, 'digit')}, and turns each digit $z$ into $(3 \cdot z - ${half}) \bmod ${q}$. ${roundedDigits}`,
    AES: 'is the stream of AES-256 in counter mode under that key, counting from 0.',
  };
}

/** "result = Function(argument)" needs a function that has a definition. */
export const apply = (name: keyof ReturnType<typeof functionsOf>, argument: string): string =>
  tex`\mathrm{${name}}(${argument})`;

function ringNote({ set: { family, n, q } }: SchemeTrace, ring: string): string {
  const rule = `$x^{${n}}$ becomes ${isCyclic(family) ? '$1$' : '$x + 1$'}`;
  const phi = tex` Then the last coefficient is subtracted from every one, which reduces modulo $\Phi = 1 + x + \dots + x^{${n - 1}}$.`;
  return `In the ring $${ring}$, ${rule}.${ring.startsWith('S') ? phi : ''} Coefficients are taken modulo ${ring.endsWith('3') ? 3 : q}.`;
}

const SIGNS: [RegExp, string][] = [
  [/H_\d/, '$H_j$ is the first 32 bytes of SHA-512 of the byte $j$ and the input.'],
  [/\\bmod/, 'A remainder is centred on zero: modulo 3 it is −1, 0 or 1.'],
  [/\.\.\d+\]/, '$[i..j]$ picks places $i$ to $j$, counted from 0.'],
  [/\\\|/, tex`$\|$ means “followed by”.`],
];

/** A sentence on each function and sign in `line`, and on each ring in it or in the `explanation`. */
export function definitions(trace: SchemeTrace, line: string, explanation: string): string[] {
  const functions = Object.entries(functionsOf(trace))
    .map(([name, sentence]) => [tex`\mathrm{${name}}`, sentence] as const)
    .filter(([name]) => line.includes(name))
    .map(([name, sentence]) => `${math(name)} ${sentence}`);
  const shown = [line, ...functions].join(' ');
  const rings = new Set(`${shown} ${explanation}`.match(/\b[RS]_[q3]/g));
  return [
    ...functions,
    ...[...rings].map((ring) => ringNote(trace, ring)),
    ...SIGNS.filter(([sign]) => sign.test(shown)).map(([, note]) => note),
  ];
}
