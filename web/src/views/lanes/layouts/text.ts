import { parameterSets } from 'ntru-playground';
import { formatCount } from '../../../shared/text/format.ts';
import { depthOf, lanesOf, productsOf, transposedBy, type Layout } from './layouts.ts';

export const layoutsTitle = 'What each layout transposes, for 509 coefficients';

export const heading = (layout: Layout): string =>
  `${layout.name}: ${lanesOf(layout)} lanes × ${depthOf(layout)} = ${formatCount(transposedBy(layout))} numbers`;

export const splitName = ({ name, products }: Layout['splits'][number]): string =>
  `${name} → ${products} products`;

export const blockName = ({ name, length }: Layout['blocks'][number]): string =>
  `${name}, ${length} long`;

export const difference = (theirs: Layout, ours: Layout): string =>
  `Danba’s thesis splits a product into ${productsOf(theirs)} small ones, and then transposes. **We transpose after only ${productsOf(ours)}, and go on splitting inside the lanes.** Every split makes more numbers, so transposing early moves fewer.`;

export const legend = {
  in: 'moved into the lanes',
  out: 'moved back out',
  unused: 'a spare lane, which pads the last batch of 16 and is moved too',
};

export const layoutsCaption =
  'A column is one lane, and its height is a number of coefficients, so the area is what must be transposed. Danba’s figures are from section 4.2.1 of Optimizing NTRU using AVX2 (2019); ours are traced at 256 bits.';

export function reasons(theirs: Layout, ours: Layout): string {
  return `
**Ours transposes less.** The thesis puts the transpositions at about 1,222 of the product’s 3,539 cycles. Our ${productsOf(ours)} products fill one batch of AVX2, or two of WebAssembly SIMD, and we move ${formatCount(transposedBy(ours))} numbers in place of ${formatCount(transposedBy(theirs))}.

**Ours has no result of double length.** A product of polynomials is twice as long as its operands, and must be folded back into the ring. A Toeplitz product has the folding in its matrix, so its results are short from the start.

**Ours multiplies more.** Toom-4 saves more multiplications than a three-way split does, and 509 coefficients need almost no padding to fit it. Danba’s base cases take ${formatCount(theirs.multiplications)} vector multiplications, and ours ${formatCount(ours.multiplications)}.`;
}

export const bitsTitle = 'Toom-4 loses a bit that one parameter set needs';

export const needs = (qBits: number): string =>
  `q = ${formatCount(2 ** qBits)} needs ${qBits} bits`;

export function fit({ name, lostBits }: Layout, qBits: number): string {
  return `${name}: ${16 - lostBits} bits are left, ${qBits <= 16 - lostBits ? 'enough' : 'too few'}`;
}

export function bitsCaption(qBits: number): string {
  const users = parameterSets.filter(({ q }) => q === 2 ** qBits).map(({ name }) => name);
  const used =
    users.length > 0 ? `This q is that of ${users.join(' and ')}.` : 'No parameter set has this q.';
  return `${used} A lane divides by 2 with a shift, which leaves its top bit unknown. Toom-4 divides by 8 and loses three bits. Our two three-way splits lose one each, so one kernel serves every NTRU set.`;
}

export const timesTitle = 'Timed on AVX2';

/** By the `implementation` of their rows. */
export const multipliers = {
  'pqcrypto-ntru': 'The NTRU team’s assembly',
  danba: 'Danba’s method, our copy',
  tuned: 'Ours',
};

export const timesCaption =
  'Our copy of Danba’s method is written in C, from the thesis. The thesis treats 509 coefficients; for the other sets the copy pads more than code written for one set would. At 509, ours runs about as many instructions as the copy: what it saves in transposing, it spends in multiplying. Compare within a row: the rows were timed at different moments on a shared server.';

export const bitsSentence =
  'Each layout loses some top bits of a 16-bit word. It works only if q needs none of those.';

export const timesSentence =
  'The time of one product with AVX2, by each multiplier. Lower is better.';
