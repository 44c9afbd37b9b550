import { areaOf, roundToLattice, type GaussStep, type Vector } from '../../../shared/lab/plane.ts';
import { given, type Derived, type Working } from '../../../shared/working/working.ts';
import type { Break, PublicKey } from './integer-ntru.ts';

const tex = String.raw;

/** Gauss's reduction as far as `position`. Each vector is numbered by the step that made it. */
export function planeWorking(steps: GaussStep[], position: number, target?: Vector): Working {
  const [start, { basis }] = [steps[0]!.basis, steps[position]!];
  const made = [0, 0];
  const named = (i: number) => ({
    name: `${'uv'[i]}${made[i]}`,
    symbol: `${'uv'[i]}_{${made[i]}}`,
  });

  const lines = steps.slice(1, position + 1).flatMap(({ basis, move }, i): Derived[] => {
    const { changed, times } = move!;
    const [longer, shorter] = [named(changed), named(1 - changed)];
    const k = { name: `k${i + 1}`, symbol: `k_{${i + 1}}` };
    made[changed] = i + 1;
    return [
      {
        ...k,
        remark: `The multiple of $${shorter.symbol}$ that is nearest to the longer vector, $${longer.symbol}$.`,
        formula: tex`\lfloor (${longer.symbol} \cdot ${shorter.symbol}) / (${shorter.symbol} \cdot ${shorter.symbol}) \rceil`,
        notation: i === 0 ? tex`$\lfloor z \rceil$ is the whole number nearest to $z$.` : undefined,
        code: `nearest_quotient(inner_product(${longer.name}, ${shorter.name}), inner_product(${shorter.name}, ${shorter.name}))`,
        value: times,
      },
      {
        ...named(changed),
        remark: 'Subtract that multiple.',
        formula: tex`${longer.symbol} - ${k.symbol}\,${shorter.symbol}`,
        code: `plus_multiple(${longer.name}, -${k.name}, ${shorter.name})`,
        value: basis[changed],
      },
    ];
  });

  const [u, v, area] = [named(0), named(1), areaOf(basis)];
  lines.push({
    name: 'area',
    remark: 'The area of a cell, which is the same for every basis.',
    formula: tex`|\det(${u.symbol}, ${v.symbol})|`,
    code: `abs(signed_area(${u.name}, ${v.name}))`,
    value: area,
  });
  const rounds = target && area > 0n;
  if (rounds) {
    lines.push({
      name: 'rounded',
      remark: `Write $t$ in the basis $${u.symbol}, ${v.symbol}$, and round both multiples.`,
      code: `rounded_point(${u.name}, ${v.name}, t)`,
      value: roundToLattice(basis, target),
    });
  }
  return {
    title: 'Gauss’s reduction of a lattice in the plane',
    about:
      'Each step subtracts from the longer vector the multiple of the shorter that leaves it shortest.',
    givens: [
      given('u0', start[0], 'One vector of the basis.', 'u_0'),
      given('v0', start[1], 'The other.', 'v_0'),
      ...(rounds ? [given('t', target, 'The target.')] : []),
    ],
    steps: lines,
  };
}

export function integerKeyWorking(key: PublicKey, start: readonly Vector[], found: Break): Working {
  const { f, g, e, decryption } = found;
  const [fAt, gAt] = [key.fAt, 1 - key.fAt];
  const product = f < 0n ? 'f * g + (f * e - f * g) % q' : 'f * e % q';
  const decrypting: Derived[] = decryption
    ? [
        {
          name: 'a',
          remark: `With a true key, this is exactly $rg + fm$.${f < 0n ? ' As $f$ is negative, the remainder is taken from $fg$ upwards.' : ''}`,
          formula: tex`f\,e \bmod q`,
          code: product,
          value: decryption.a,
        },
        {
          name: 'f_g',
          remark: 'The inverse of $f$ modulo $g$.',
          formula: tex`f^{-1} \bmod g`,
          code: 'pow(f, -1, g)',
          sage: 'inverse_mod(f, g)',
          value: decryption.inverse,
        },
        {
          name: 'm',
          remark: 'What this pair reads as the message.',
          formula: tex`f_g\,a \bmod g`,
          code: 'f_g * a % g',
          value: decryption.m,
        },
      ]
    : [];
  return {
    title: 'Breaking NTRU on whole numbers',
    about: tex`The lattice holds every pair with $fh \equiv g \pmod q$, and a secret key is its shortest vector.`,
    givens: [
      given('basis', start, 'The public basis, with a vector in each row.', 'B'),
      given('q', key.q, 'The modulus.'),
      given('e', e, 'The ciphertext.'),
    ],
    steps: [
      {
        name: 'w',
        remark: 'The shortest vector, by Gauss’s reduction.',
        code: 'gauss_reduced(*basis)[0]',
      },
      {
        name: 'f',
        remark: 'Read it as a key, with the sign that makes $g$ positive.',
        code: `-w[${fAt}] if (w[${gAt}], w[${fAt}]) < (0, 0) else w[${fAt}]`,
        value: f,
      },
      { name: 'g', remark: 'Its other coordinate.', code: `abs(w[${gAt}])`, value: g },
      ...decrypting,
    ],
  };
}
