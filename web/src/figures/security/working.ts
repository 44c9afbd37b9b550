import type { SecurityEstimate } from 'ntru-playground/lab';
import type { Sizes } from '../../shared/lab/sizes.ts';
import { given, type Derived, type Working } from '../../shared/working/working.ts';

const tex = String.raw;

/** In bits. The page shows a tenth at most. */
const within = 1e-6;

function hybridSteps(hybrid: NonNullable<SecurityEstimate['hybrid']>): Derived[] {
  return [
    {
      name: 'search_bits',
      remark:
        'The hybrid attack meets in the middle on the guessed coefficients, whose entropy is $H$.',
      formula: tex`(H - \log_2 K)/2`,
      code: 'max(0, guess_entropy(N, w, guessed) - math.log2(K)) / 2',
      value: hybrid.searchBits,
      within,
    },
    {
      name: 'd',
      remark: 'The rows that it reduces. It leaves one row alone for each bit of that cost.',
      formula: tex`2N - \mathit{guessed} - \lfloor \mathit{search\ bits} \rceil`,
      code: '2 * N - guessed - math.floor(search_bits + 0.5)',
      value: hybrid.dimension,
    },
    {
      name: 'log_delta',
      symbol: tex`\log_2 \delta`,
      remark: 'The root Hermite factor that the reduction must reach.',
      formula: tex`(d + \mathit{guessed} - N) \log_2 q / d^2 - 1/d`,
      code: '(d + guessed - N) * math.log2(q) / d**2 - 1 / d',
    },
    {
      name: 'rounds',
      remark: 'The rounds of BKZ that this takes, by simulation.',
      formula: tex`\mathrm{BKZ}(d, b, \delta)`,
      code: 'bkz_rounds(d, b, log_delta)',
    },
    {
      name: 'reduction_bits',
      remark: 'Their cost, by the paper’s fit to experiments.',
      formula: tex`0.000784314\,b^2 + 0.366078\,b - 6.125 + \log_2(N \cdot \mathit{rounds}) + 7`,
      code: '0.000784314 * b**2 + 0.366078 * b - 6.125 + math.log2(N * rounds) + 7',
      value: hybrid.reductionBits,
      within,
    },
    {
      name: 'hybrid_bits',
      remark: 'The hybrid attack costs as much as its dearer phase.',
      formula: tex`\max(\mathit{search\ bits}, \mathit{reduction\ bits})`,
      code: 'max(search_bits, reduction_bits)',
      value: hybrid.bits,
      within,
    },
  ];
}

function coreSvpSteps(coreSvp: SecurityEstimate['coreSvp']): Derived[] {
  const block = {
    name: 'beta',
    remark:
      'Core-SVP takes the least block, from 50 up, in which the key’s projection is shorter than the basis. It is 0 if no block will do.',
    code: 'primal_block_size(N, q, w_f, w_g)',
    value: coreSvp?.blockSize ?? 0,
  };
  if (!coreSvp) return [block];
  const sieve = (kind: string, exponent: number, value: number): Derived => ({
    name: `${kind}_bits`,
    remark: `The cost of one ${kind} sieve in that block.`,
    formula: tex`${exponent}\,\beta`,
    code: `${exponent} * beta`,
    value,
    within,
  });
  return [
    block,
    sieve('classical', 0.292, coreSvp.bits),
    sieve('quantum', 0.265, coreSvp.quantumBits),
  ];
}

export function securityWorking(sizes: Sizes, estimate: SecurityEstimate): Working {
  const { ring, n, q, weight, gWeight } = sizes;
  const { meetInTheMiddle, hybrid, coreSvp } = estimate;
  const choices = hybrid && [
    given('guessed', hybrid.guessed, 'The coefficients that the hybrid attack guesses.'),
    given('b', hybrid.blockSize, 'The size of its blocks.'),
  ];
  const search = hybrid
    ? 'The hybrid attack’s two choices are given: the page searched for those that balance its phases.'
    : 'The hybrid attack’s model does not apply to these sizes.';
  return {
    title: `The cost of finding a key with $N = ${n}$ and $q = ${q}$`,
    about: `These are estimates in bits, the logarithm of a number of operations. The first two follow section 4 of the NTRU Prime paper. ${search}`,
    givens: [
      given('N', n, 'The number of coefficients.'),
      given('q', q, 'The modulus.'),
      given('w_f', weight, 'The non-zero coefficients of $f$.'),
      given('w_g', gWeight, 'The non-zero coefficients of $g$.'),
      ...(choices ?? []),
    ],
    steps: [
      {
        name: 'w',
        remark: 'An attacker guesses whichever of $f$ and $g$ is sparser.',
        formula: tex`\min(w_f, w_g)`,
        code: 'min(w_f, w_g)',
      },
      {
        name: 'K',
        remark: 'The shifts and signs of a key that serve as well as the key.',
        formula: ring === 'prime' ? '2N - w' : '2N',
        code: ring === 'prime' ? '2 * N - w' : '2 * N',
      },
      {
        name: 'meeting_bits',
        remark:
          'Meeting in the middle takes the square root of the number of keys, times the cost of a try.',
        formula: tex`\frac{1}{2} \log_2 \left(2^w \binom{N}{w} / K\right) + \log_2(Nw/2)`,
        code: '(w + math.log2(math.comb(N, w)) - math.log2(K)) / 2 + math.log2(N * w / 2)',
        value: meetInTheMiddle.bits,
        within,
      },
      ...(hybrid ? hybridSteps(hybrid) : []),
      ...coreSvpSteps(coreSvp),
    ],
  };
}
