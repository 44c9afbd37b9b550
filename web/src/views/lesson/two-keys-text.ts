import { findSet } from '../../shared/scheme/sets.ts';
import { formatCount } from '../../shared/text/format.ts';
import { BLOCK_LENGTH, TOY_Q, type Rank } from './two-keys.ts';

const tex = String.raw;
const NTRU_SETS = { 2: 'ntruhps2048509', 3: 'ntruhps2048677', 4: 'ntruhps4096821' } as const;

export const caption = tex`Each box is a polynomial modulo ${TOY_Q}, with a bar for each coefficient. Short bars are small secrets, and tall ones look random. Heights are on a square-root scale. ML-KEM’s boxes hold ${BLOCK_LENGTH} coefficients here and 256 in earnest. Its key lengths are those of FIPS 203.`;

export function quotientCost(rank: Rank): string {
  const { name, n, lengths } = findSet(NTRU_SETS[rank]);
  return tex`**One inverse and one product.** For more security the polynomials grow longer. In ${name} they have ${n} coefficients, and the public key has ${formatCount(lengths.publicKey)} bytes.`;
}

export const moduleCost = (rank: Rank): string =>
  tex`**${rank * rank} products and no inverse.** For more security the matrix gains boxes, all of one size. In ML-KEM-${256 * rank} it is ${rank} by ${rank}, and the public key has ${formatCount(384 * rank + 32)} bytes.`;

export const attempt = (found: boolean): string =>
  found
    ? tex`**Eve has the key.** With no noise, she divides $t$ by $A$ and gets $s$ exactly.`
    : tex`**Eve gets nothing.** She divides $t$ by $A$, and the division blows the small noise up until it buries $s$.`;

export const slides = [
  'NTRU’s public key is one quotient of two small polynomials.',
  'ML-KEM’s public key is a matrix times a small column, plus noise that stops anyone from solving for that column.',
];
