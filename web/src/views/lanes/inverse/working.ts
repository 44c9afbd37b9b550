import type { LaneInverse } from 'ntru-playground/teach';
import { given, polynomial, type Derived, type Working } from '../../../shared/working/working.ts';
import { agreement } from '../working.ts';
import { bitsAt, type BitsOf } from './bits.ts';

const tex = String.raw;

export function divstepWorking(trace: LaneInverse['trace'], step: number): Working {
  const bitsOf = bitsAt(trace, step);
  const { length } = bitsOf('swap');
  const row = (
    name: string,
    remark: string,
    formula: string,
    code: string,
    register?: Parameters<BitsOf>[0],
  ): Derived => ({
    ...{ name, remark, formula, code, value: register && bitsOf(register) },
  });
  const everywhere = (bit: string): string => `[int(${bit})] * ${length}`;
  return {
    title: `Divstep ${step + 1} modulo 3, in one register`,
    about: tex`Each polynomial is two rows of bits: $z$ for non-zero, and $s$ for negative. Bit $i$ is the coefficient of $x^{${trace.width} i}$. The givens were traced in the kernel.`,
    givens: [
      given('delta', trace.deltas[step]!, 'The counter.'),
      given('z_f', bitsOf('fNonzero'), 'Where $f$ is not zero.'),
      given('s_f', bitsOf('fNegative'), 'Where $f$ is negative. The sign of a zero means nothing.'),
      given('z_g', bitsOf('gNonzero'), 'Where $g$ is not zero.'),
      given('s_g', bitsOf('gNegative'), 'Where $g$ is negative.'),
    ],
    steps: [
      row(
        'mask',
        'All ones for a swap, and otherwise all zeros.',
        tex`(\delta > 0) \wedge z_{g,0}`,
        everywhere('delta > 0 and z_g[0]'),
        'swap',
      ),
      row(
        'z_c',
        'The multiple $c = -g_0 / f_0$, in every place.',
        'z_{g,0}',
        everywhere('z_g[0]'),
        'cNonzero',
      ),
      row(
        's_c',
        'Its sign.',
        tex`\neg (s_{f,0} \oplus s_{g,0})`,
        everywhere('s_f[0] == s_g[0]'),
        'cNegative',
      ),
      row('term', 'Where $c f$ is not zero.', tex`z_f \wedge z_c`, 'bits_and(z_f, z_c)'),
      row(
        'one',
        'Where just one of $g$ and $c f$ is zero.',
        tex`z_g \oplus \mathit{term}`,
        'bits_xor(z_g, term)',
      ),
      row(
        'differ',
        'Where the signs of $f$ and $g$ differ.',
        tex`s_f \oplus s_g`,
        'bits_xor(s_f, s_g)',
        'signsDiffer',
      ),
      row(
        'turn',
        'Where adding $c f$ changes the sign of $g$.',
        tex`\mathit{term} \wedge (z_g \oplus s_c \oplus \mathit{differ})`,
        'bits_and(term, bits_xor(bits_xor(z_g, s_c), differ))',
      ),
      row(
        'z_sum',
        'Where $g + c f$ is not zero.',
        tex`\mathit{one} \vee \mathit{turn}`,
        'bits_or(one, turn)',
        'newGNonzero',
      ),
      row(
        's_sum',
        'Where it is negative.',
        tex`s_g \oplus \mathit{turn}`,
        'bits_xor(s_g, turn)',
        'newGNegative',
      ),
      row(
        'flips',
        'The swap needs no branch: keep the differences, or none.',
        tex`\mathit{differ} \wedge \mathit{mask}`,
        'bits_and(differ, mask)',
        'masked',
      ),
      row(
        's_new',
        'The signs of the new $f$.',
        tex`s_f \oplus \mathit{flips}`,
        'bits_xor(s_f, flips)',
        'newFNegative',
      ),
      row(
        'z_new',
        'Where the new $f$ is not zero.',
        tex`z_f \oplus (\mathit{one} \wedge \mathit{mask})`,
        'bits_xor(z_f, bits_and(one, mask))',
        'newFNonzero',
      ),
    ],
  };
}

export function inverseWorking(
  { a, inverse }: LaneInverse & { a: ArrayLike<number> },
  shipped: number[],
): Working {
  const d = a.length;
  return {
    title: 'An inverse modulo 3 by bit-sliced divsteps',
    about: tex`The ring’s polynomial is $1 + x + \dots + x^{${d}}$. Here each row of bits is one long integer, where the kernel has several registers.`,
    givens: [
      given('a', polynomial(a), 'The private key, which was drawn at random.'),
      given('shipped', polynomial(shipped), 'The inverse in the key that the shipped module made.'),
    ],
    steps: [
      {
        name: 'start',
        remark: tex`Start with $\delta = 1$, the ring’s polynomial as $f$, $a$ backwards as $g$, $v = 0$ and $r = 1$.`,
        code: `[1, [sliced(row) for row in divstep_start([1] * ${d + 1}, a, 3)[1]]]`,
      },
      {
        name: 'rows',
        symbol: '(f, g, v, r)',
        remark: `Take ${2 * d - 1} divsteps. The kernel takes them in twos, and its extra step leaves $f$ and $v$ alone.`,
        code: `[unsliced(row, ${d}) for row in sliced_divsteps(start, ${2 * d - 1})[1]]`,
      },
      {
        name: 'b',
        remark: 'Write $v$ forwards, and divide by the constant $f$.',
        formula: tex`x^{${d - 1}} v(1/x) / f_0`,
        code: '[rows[0][0] * c for c in reversed(rows[2])] + [0]',
        value: polynomial(inverse ?? []),
      },
      agreement('b', inverse ?? [], shipped),
    ],
  };
}
