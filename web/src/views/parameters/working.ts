import type { FailureRate } from 'ntru-playground/lab';
import type { Sizes } from '../../shared/lab/sizes.ts';
import { given, type Derived, type Working } from '../../shared/working/working.ts';
import { curveOf, RAREST, SMALLEST_EXPONENT, type Plotted } from './plotted.ts';
import type { Tally } from './simulation.ts';

const tex = String.raw;

function rateSteps({ perCoefficient, perMessage }: FailureRate): Derived[] {
  const wraps = {
    name: 'wraps',
    remark: 'The chance that a coefficient falls outside the window.',
    formula: tex`\sum_{z \le -q/2} P(z) + \sum_{z > q/2} P(z)`,
    code: 'sum(chance for z, chance in enumerate(P, -bound) if not -q < 2 * z <= q)',
  };
  if (perCoefficient <= 2 ** -SMALLEST_EXPONENT) {
    const negligible = {
      name: 'negligible',
      remark: 'The page gives no figure for a chance as small as this.',
      formula: tex`[\mathit{wraps} \le 2^{-${SMALLEST_EXPONENT}}]`,
      code: `wraps <= 2**-${SMALLEST_EXPONENT}`,
      value: true,
    };
    return [wraps, negligible];
  }
  const fails = {
    name: 'fails',
    remark: 'The chance that a message fails is at most the sum over its coefficients.',
    formula: tex`\min(1, N \cdot \mathit{wraps})`,
    code: 'min(1, N * wraps)',
    value: perMessage,
  };
  return [{ ...wraps, value: perCoefficient }, fails];
}

function simulatedSteps({ failedMessages, perCoefficient, standardError }: Tally): Derived[] {
  return [
    {
      name: 'failed',
      remark: 'The simulated messages in which a coefficient wrapped.',
      formula: tex`\#\{i : k_i > 0\}`,
      code: 'sum(count > 0 for count in k)',
      value: failedMessages,
    },
    {
      name: 'seen',
      remark: 'The share of simulated coefficients that wrapped, over $M$ messages.',
      formula: tex`\sum k_i / (MN)`,
      code: 'sum(k) / (len(k) * N)',
      value: perCoefficient,
    },
    {
      name: 'error',
      remark: 'Its standard error, from the spread between messages. The page shows twice this.',
      formula: tex`\sqrt{\sum (k_i/N - \mathit{seen})^2 / (M(M - 1))}`,
      code: 'math.sqrt(sum((count / N - seen) ** 2 for count in k) / (len(k) * (len(k) - 1)))',
      value: standardError,
      within: 1e-12,
    },
  ];
}

export function failureWorking(sizes: Sizes, calculated: FailureRate, simulated?: Tally): Working {
  const { ring, n, q, weight, gWeight } = sizes;
  const cyclic = ring === 'cyclic';
  const experiment =
    'The counts $k$ come from a random experiment, and only their statistics are recomputed.';
  return {
    title: `Decryption failures with $N = ${n}$ and $q = ${q}$`,
    about: `The distribution of a coefficient in decryption is calculated from the sizes alone. ${simulated ? experiment : ''}`,
    givens: [
      given('N', n, 'The number of coefficients.'),
      given('q', q, 'The modulus.'),
      given('w', weight, 'The non-zero coefficients of $f$, and of $r$.'),
      ...(cyclic ? [given('w_g', gWeight, 'The non-zero coefficients of $g$.')] : []),
      ...(simulated
        ? [
            given(
              'k',
              simulated.wrapped,
              'For each simulated message, how many coefficients wrapped.',
            ),
          ]
        : []),
    ],
    steps: [
      {
        name: 'P',
        symbol: 'P(z)',
        remark: `The chance of each value, where the coefficients of ${cyclic ? '$m$' : '$m$ and $g$'} are −1, 0 and 1 with equal chances.`,
        formula: tex`\Pr[(${cyclic ? tex`3\,r\,g + f\,m` : tex`3\,f\,m + g\,r`})_i = z]`,
        code: cyclic ? 'cyclic_coefficient(N, w, w_g)' : 'prime_coefficient(N, w)',
      },
      {
        name: 'bound',
        remark:
          'No coefficient is larger in size, so nothing fails once $q$ is more than twice this.',
        formula: cyclic ? tex`3 \min(w, w_g) + w` : '8w',
        code: 'len(P) // 2',
        value: calculated.bound,
      },
      {
        name: 'curve',
        remark: 'The heights of the chart’s curve, from left to right.',
        formula: tex`(P(z) : P(z) \ge 10^{${Math.log10(RAREST)}})`,
        code: `[chance for chance in P if chance >= ${RAREST}]`,
        value: curveOf(calculated).map(({ y }) => y),
      },
      ...rateSteps(calculated),
      ...(simulated ? simulatedSteps(simulated) : []),
    ],
  };
}

/** `found` are the sets of any search, and `standard` those whose keys have a stated length. */
export function searchWorking(found: Plotted[], standard: Plotted[]): Working {
  const all = [...found, ...standard];
  return {
    title: 'Key size against security',
    about: tex`The search found the pairs for which $x^N - x - 1$ is irreducible modulo $q$, and estimated their security. Those results are given here, and the weights, the key sizes and the chart’s dots are recomputed. To repeat one estimate, open that set and take its figure away.`,
    givens: [
      given(
        'pairs',
        found.map(({ sizes }) => [sizes.n, sizes.q]),
        'Each $N$ and $q$ that was found.',
      ),
      given(
        'standard',
        standard.map(({ name }) => name),
        'The standard sets.',
      ),
      given(
        'standard_bytes',
        standard.map(({ keyBytes }) => keyBytes),
        'The lengths of their public keys.',
      ),
      given(
        'bits',
        all.map(({ bits }) => bits),
        'The estimated security of each pair, and then of each standard set.',
      ),
    ],
    steps: [
      {
        name: 'weights',
        remark: 'The largest weight of $f$ at which decryption cannot fail, up to $2N/3$.',
        formula: tex`2 \min(\lfloor (q - 1)/32 \rfloor, \lfloor N/3 \rfloor)`,
        code: '[2 * min((q - 1) // 32, N // 3) for N, q in pairs]',
        value: found.map(({ sizes }) => sizes.weight),
      },
      {
        name: 'key_bytes',
        remark: 'The length of each pair’s public key.',
        formula: tex`\lceil N \log_2 q / 8 \rceil`,
        code: '[math.ceil(N * math.log2(q) / 8) for N, q in pairs]',
        value: found.map(({ keyBytes }) => keyBytes),
      },
      {
        name: 'dots',
        remark: 'The chart’s dots: whole bits across, and bytes up.',
        code: '[[math.floor(x + 0.5), y] for x, y in zip(bits, key_bytes + standard_bytes)]',
        value: all.map(({ bits, keyBytes }) => [Math.round(bits), keyBytes]),
      },
    ],
  };
}
