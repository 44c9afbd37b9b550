import type { TeachingSet } from 'ntru-playground/teach';
import { given, polynomial, type Working } from '../../../shared/working/working.ts';
import type { ClockDecryption, Decryption, WindowDecryption } from './experiment.ts';

const tex = String.raw;

type Calculation = Omit<Working, 'title' | 'about'>;

function inWindow({ family, n }: TeachingSet, q: number, shown: WindowDecryption): Calculation {
  const { factors, multiple, exact, lifted, remainders, read, strays } = shown;
  const streamlined = family === 'streamlined-ntru-prime';
  const ring = streamlined ? 'prime' : 'cyclic';
  // The sum is a·b + c·d, where a is a multiple of 3, and c is the secret that Alice divides by.
  const [a, b, c, d] = streamlined
    ? (['F', 'd', 'g', 'r'] as const)
    : (['G', 'r', 'f', 'm'] as const);
  const remarks = {
    F: 'Three times Alice’s secret $f$.',
    G: `Alice’s secret $g$, times $${family === 'ntru-hrss' ? '3(x - 1)' : '3'}$.`,
    d: 'What rounding added to Bob’s ciphertext.',
    r: streamlined ? 'Bob’s message.' : 'Bob’s blinding polynomial.',
    m: family === 'ntru-hrss' ? 'Bob’s message, lifted so that its sum is 0.' : 'Bob’s message.',
    f: 'Alice’s secret.',
    g: 'Alice’s other secret.',
  };
  const small = streamlined ? 'R3' : 'S3';
  return {
    rings: { R: { ring, n }, [small]: { ring: streamlined ? ring : 'phi', n, q: 3 } },
    givens: [a, b, c, d].map((name, i) => given(name, polynomial(factors[i]!), remarks[name])),
    steps: [
      {
        name: 'multiple',
        remark: 'The grey bars: a multiple of 3.',
        formula: tex`${a}\,${b}`,
        code: `coefficients(R(${a}) * R(${b}))`,
        value: polynomial(multiple),
      },
      {
        name: 'total',
        remark: 'The dots: Alice’s product, as it is over the integers.',
        formula: tex`${a}\,${b} + ${c}\,${d}`,
        code: `coefficients(R(multiple) + R(${c}) * R(${d}))`,
        value: polynomial(exact),
      },
      {
        name: 'a',
        remark: 'She knows it only modulo $q$, and takes the numbers nearest zero.',
        formula: tex`\mathit{total} \bmod ${q}`,
        code: `[centre(z, ${q}) for z in total]`,
        value: polynomial(lifted),
      },
      {
        name: 'wrapped',
        remark: 'The number of coefficients that this changed.',
        code: 'sum(seen != z for seen, z in zip(a, total))',
        value: strays,
      },
      {
        name: 'b',
        remark: 'Modulo 3 the grey part falls away.',
        formula: tex`a \bmod 3`,
        code: '[centre(z, 3) for z in a]',
        value: polynomial(remainders),
      },
      {
        name: 'read',
        remark: 'She divides by her secret. This is the message, unless a coefficient wrapped.',
        formula: tex`b/${c} \text{ in } ${small[0]}_3`,
        code: `centred(${small}(b) * inverse(${small}(${c})))${streamlined ? '' : ' + [0]'}`,
        value: polynomial(read),
      },
    ],
  };
}

function onClock({ q: realQ }: TeachingSet, q: number, shown: ClockDecryption): Calculation {
  const { masks, tau, weight, sent, encoded, masked, unmasked, offset, read, strays } = shown;
  const half = realQ >> 1;
  const scaled = (z: string): string => `nearest(${z} * ${q}, ${realQ})`;
  return {
    givens: [
      given('r', sent, 'Bob’s bits.'),
      given('bA', masks.bob, 'The coefficients of his mask that hide them.'),
      given('aB', masks.alice, 'Those of Alice’s mask, which are nearly the same.'),
    ],
    steps: [
      {
        name: 'encoded',
        remark: 'A 0 goes at the top of the clock, and a 1 at the bottom.',
        formula: tex`${q >> 1}\,r`,
        code: `[${q >> 1} * bit for bit in r]`,
        value: encoded,
      },
      {
        name: 'T',
        remark: `Bob adds his mask modulo ${realQ}, and keeps four bits of each sum.`,
        formula: tex`\lfloor (${tau[1]}\,((bA + ${half}\,r \bmod ${realQ}) + ${tau[0]}) + 2^{14}) / 2^{15} \rfloor`,
        code: `[top(z + ${half} * bit, ${realQ}, ${tau[0]}, ${tau[1]}) for z, bit in zip(bA, r)]`,
      },
      {
        name: 'right',
        remark: 'The 16 positions for which those bits stand.',
        formula: tex`${tau[3]}\,T - ${tau[2]} \bmod ${realQ}`,
        code: `[centre(${tau[3]} * t - ${tau[2]}, ${realQ}) for t in T]`,
      },
      {
        name: 'masked',
        remark: `What an eavesdropper sees, on a clock of ${q} positions.`,
        formula: tex`\lfloor \mathit{right} \cdot ${q}/${realQ} \rceil`,
        code: `[${scaled('z')} for z in right]`,
        value: masked,
      },
      {
        name: 'lost',
        remark: 'What keeping four bits changed. It shrinks with the clock.',
        formula: tex`\mathit{right} - bA - ${half}\,r \bmod ${realQ}`,
        code: `[centre(t - z - ${half} * bit, ${realQ}) for t, z, bit in zip(right, bA, r)]`,
      },
      {
        name: 'noise',
        remark: 'The difference between the masks, which keeps its size.',
        formula: tex`bA - aB \bmod ${realQ}`,
        code: `[centre(bob - alice, ${realQ}) for bob, alice in zip(bA, aB)]`,
      },
      {
        name: 'unmasked',
        remark: 'Where each bit lies once Alice has taken her mask off.',
        formula: tex`\mathit{encoded} + \lfloor \mathit{lost} \cdot ${q}/${realQ} \rceil + \mathit{noise} \bmod ${q}`,
        code: `[centre_up(z + ${scaled('d')} + e, ${q}) for z, d, e in zip(encoded, lost, noise)]`,
        value: unmasked,
      },
      {
        name: 'read',
        remark: `She reads 1 on one side of a line, which is tilted by ${4 * weight + 1} parts in ${realQ}.`,
        formula: tex`1 \text{ where } (\mathit{unmasked} + ${offset} \bmod ${q}) < 0`,
        code: `[int(centre_up(z + ${scaled(String(4 * weight + 1))}, ${q}) < 0) for z in unmasked]`,
        value: read,
      },
      {
        name: 'crossed',
        remark: 'The number of bits that she reads wrongly.',
        code: 'sum(seen != bit for seen, bit in zip(read, r))',
        value: strays,
      },
    ],
  };
}

/** All three stages, since the figure gives its verdict at each. */
export function decryptionWorking(set: TeachingSet, q: number, shown: Decryption): Working {
  return {
    title: `Decryption in ${set.name}, with $q = ${q}$`,
    about: `The givens come from one exchange with random secrets, at the set’s own $q = ${set.q}$.`,
    ...(shown.kind === 'clock' ? onClock(set, q, shown) : inWindow(set, q, shown)),
  };
}
