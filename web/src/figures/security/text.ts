import type { SecurityEstimate } from 'ntru-playground/lab';

const tex = String.raw;

export const securityCaption = tex`A cost of $b$ bits is $2^b$ operations. The first two estimates follow section 4 of the NTRU Prime paper; for $x^N - 1$ they count all $2N$ shifts and signs of a key. The models count different operations, so compare sets within one model.`;

export const attacks = {
  meetInTheMiddle: {
    name: 'Meet in the middle',
    assumptions: 'Assumes free, unlimited memory, and that the halves of the key always collide.',
  },
  hybrid: {
    name: 'Hybrid',
    assumptions:
      'Assumes free memory, halves that always collide, and no quantum computer. Each block is searched by enumeration (BKZ 2.0), whose progress is simulated and whose cost is extrapolated from experiments.',
  },
  coreSvp: {
    name: 'Core-SVP',
    assumptions: tex`The usual yardstick today, and meant to be low. It charges only for finding one shortest vector (SVP) in one block of $\beta$ rows, by a sieve that takes $2^{0.292\beta}$ operations with free memory. It assumes a straight profile, and no guessing.`,
  },
};

const outOfRange =
  'The model needs blocks of at least 50 rows, and none that fits this lattice would succeed.';
const atMost = (blockSize: number): string => (blockSize === 50 ? '50 or fewer' : `${blockSize}`);

export function findings({ hybrid, coreSvp }: SecurityEstimate, printed?: number) {
  return {
    meetInTheMiddle: tex`[Guess each half](#/attack?part=guess) of $\secret{f}$, or of $\secret{g}$ if that is sparser, and look for two that match.`,
    hybrid: hybrid
      ? tex`Mix the other two attacks. Reduce ${hybrid.dimension} rows with blocks of ${atMost(hybrid.blockSize)} (${hybrid.reductionBits.toFixed(1)} bits), then meet in the middle on ${hybrid.guessed} coefficients (${hybrid.searchBits.toFixed(1)} bits).${printed ? ` **The paper prints ${printed}.**` : ''}`
      : outOfRange,
    coreSvp: coreSvp
      ? tex`[Reduce the lattice](#/attack?part=key) with blocks of ${atMost(coreSvp.blockSize)} rows. A quantum sieve would cost ${Math.round(coreSvp.quantumBits)} bits.`
      : outOfRange,
  };
}

export const sentence = tex`Three estimates of the work to find the key, where $b$ bits means $2^b$ operations. They assume different attacks, and count different things.`;
