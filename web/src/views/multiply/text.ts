import type { MultiplyAlgorithm } from 'ntru-playground/teach';
import { formatCount } from '../../shared/text/format.ts';
import type { Part } from './address.ts';
import type { Level } from './worker.ts';
import { plural } from '../../shared/algebra/notation.ts';

const tex = String.raw;

export const ledes: Record<Part, string> = {
  curves: 'Products are most of NTRU’s work. Here is how to make them cheap.',
  points: 'Any points will do, but some make the way back cheaper than others.',
  area: 'Each cut leaves fewer multiplications, and the cuts can be repeated.',
  steps: 'Follow every number of a product, by any method, on your own polynomials.',
  race: 'Which method wins depends on the size.',
  packing: 'Small coefficients leave most of a processor’s word empty. Pack several into it.',
  loads: 'An 8-bit processor can spend longer fetching numbers than multiplying them.',
  montgomery: 'Every product must be reduced modulo $q$, and dividing is slow.',
};

export const about: Record<MultiplyAlgorithm, string> = {
  schoolbook: tex`Every coefficient of $a$ meets every coefficient of $b$, so $n$ coefficients cost $n^2$ multiplications. The recursive methods all end here, once their pieces are small, because nothing has less overhead.`,
  karatsuba: tex`Cutting $a$ and $b$ in half suggests four half-size products. Karatsuba’s method needs three, since the two mixed ones are only wanted as a sum. Applied at every level it brings $n^2$ multiplications down to about $n^{1.58}$, at the price of more additions.`,
  'refined-karatsuba': tex`The three products are Karatsuba’s, but the recombination is factored so that one difference is computed once rather than twice. With halves of $h$ coefficients a level takes $7h - 3$ additions in place of about $8h$. The NTRU Prime paper of 2017 uses five such levels.`,
  toom3: tex`Cutting in three suggests nine products, and Toom-3 needs five. Two levels of Karatsuba then split each of the five into nine. The interpolation divides by 2 and 3, which is impossible modulo 2 or 3, so this page works over the integers and reduces last.`,
  toom4: tex`Cutting in four suggests sixteen products, and Toom-4 needs seven. Two levels of Karatsuba then split each of the seven into nine, which leaves $7 \cdot 3 \cdot 3 = 63$ small schoolbook products. This is the recursion of Danba’s thesis *Optimizing NTRU using AVX2* (2019), where the 63 run side by side in vector lanes.

The interpolation divides by 2, 3 and 5, so this page works over exact 64-bit integers and reduces last.`,
  'toom4-16bit': tex`This Toom-4 keeps only the low 16 bits of each number in its interpolation, as Danba’s AVX2 code does. It needs $q$ to be a power of two, and **its answer can be wrong** above $q = 2^{13}$. “The lost bits”, below, shows why.`,
  toeplitz: tex`Multiplying by $a$ is a linear map, so it has a matrix, and in these rings that matrix is constant along each diagonal: a Toeplitz matrix. It splits into three half-size products as Karatsuba does, but the result comes out already folded, so no double-length product is ever stored.`,
  ntt: tex`The number-theoretic transform evaluates a polynomial at all $N$ powers of a root of unity in $\log_2 N$ layers of butterflies. Values multiply one by one, and the inverse transform turns them back into coefficients.

To do that in the ring itself, its modulus must split into linear factors modulo $q$, as $x^{256} + 1$ does modulo 7681. NTRU’s rings are chosen otherwise: $n$ is prime, and either $q$ is a power of two, where the transform’s division by $N$ is impossible, or $x^n - x - 1$ does not factor at all. So the product is computed in a **larger ring**, with room for all $2n - 1$ coefficients and a prime so large that none of them wraps. That more than doubles the length, and widens every number.`,
  'product-form': tex`If a secret is chosen as $b = b_1 b_2 + b_3$ with three very sparse factors, then $b$ is dense but $ab = (a b_1) b_2 + a b_3$ needs only one shifted addition for each non-zero term.

The memory addresses then depend on the secret, so this suits only processors with no cache. Cheng et al. (2019) use it on an 8-bit AVR, and note that it has no security analysis in NTRU Prime. None of this site’s KEMs uses it.`,
};

export const lostBits = tex`Fast code keeps each number in a 16-bit word. That is harmless for sums and products when $q$ divides $2^{16}$. But Toom-4 also [divides by 8](#/multiply?part=points&points=0,1,-1,2,-2,3,Infinity), so only 13 bits survive. Raise $q$ until it needs more.`;

export const lostBitsCaption = (position: number): string =>
  tex`Coefficient ${position} of each limb $C_k$ that needs a division, highest bit first. Hatched bits were shifted in, and are unknown; those marked ✕ differ from the exact result. Only the bits under the bar matter modulo $q$.`;

export function lostBitsOutcome(bits: number, wrong: number, count: number): string {
  if (wrong > 0)
    return `The 16-bit product is wrong in ${wrong} of ${plural(count, 'coefficient')}.`;
  const luck = ', but only because the lost bits of these operands did no harm';
  return `The 16-bit product is right${bits > 13 ? luck : ''}.`;
}

export const race = tex`A method that saves multiplications pays in additions, so it wins only from some size on. The race counts and times each method in this browser, on ternary polynomials modulo $x^n - 1$.`;

export const raceCaption = tex`
- Karatsuba, refined Karatsuba and Toeplitz keep halving until a piece has at most 16 coefficients. Schoolbook then multiplies the pieces.
- Toom-3 and Toom-4 keep cutting until a piece has at most 128 coefficients. Refined Karatsuba then takes over.
- Each of those five cuts at least once, even where $n$ is too small for that to pay.
- The NTT pads to a power of two, so its line has steps. Its multiplications are modulo a prime.
- Product form needs a special $b$, built here from three factors of $\sqrt{2n/3}$ terms. It only adds, so it is not under Multiplications. It is not timed, because it does not multiply the same polynomials as the others.
- Multiplying by a small constant counts as one addition.`;

export const kernelNote =
  'The KEM itself reaches this product by another method: see “What ships”, below.';

export const needsPowerOfTwo =
  '16-bit Toom-4 needs a power of two up to 65,536. Plain Toom-4 takes any q.';

export const noSuchPath = (depth: number): string =>
  `The link opens a small product that this method does not have at this size. Shown here is ${depth === 0 ? 'the whole product' : `the last one on its way that exists, at level ${depth}`}.`;

const splits = tex`Our WebAssembly SIMD and AVX2 code has **no Toom-4**. It cuts a Toeplitz matrix into two and three pieces, which you can [watch lane by lane](#/lanes). Our Cortex-M4 code does use Toom-4, for NTRU with $q \le 8192$.`;

/** How each part's idea stands to the code of the KEMs. */
export const shipped: Record<Part, string> = {
  curves: splits,
  points: splits,
  area: splits,
  steps: `These steps come from readable C that is written for teaching. ${splits} Our portable C uses Karatsuba or schoolbook.`,
  race: 'None of these: the race runs readable C that is written for teaching. [The code that ships](#/lanes) is [far faster](#/benchmarks).',
  packing:
    'Our Cortex-M4 product modulo 3 packs four coefficients into a word, as here, but signed. Our [vector code](#/lanes) packs two into each 16-bit lane.',
  loads:
    'Our AVR code saves loads in the same way, but with strips in place of squares: it keeps three rows of a matrix in registers, or seven modulo 3.',
  montgomery: tex`Our AVR inversion uses this reduction, and our Cortex-M4 NTT uses it with $2^{32}$. Our portable C multiplies by a stored reciprocal of $q$ instead. NTRU’s $q$ is a power of two, so there a mask is enough.`,
};

export const points = {
  headline: (lost: number, divisor: number): string =>
    lost === 0
      ? tex`**These points lose no bits.** They need no division by an even number, so 16-bit words serve any $q = 2^k$ up to 65,536.`
      : tex`**These points lose ${plural(lost, 'bit')} of a 16-bit word,** because recovering the product needs a division by ${divisor}, and each factor 2 costs a bit. The ${16 - lost} bits that are left serve $q = 2^k$ up to ${formatCount(2 ** (16 - lost))}.`,
  forward: 'Vandermonde matrix: coefficients to values',
  backward: 'Its inverse: values to coefficients',
  caption: tex`Drag the points. Row $x$ of the matrix holds the powers of $x$, and each row of its inverse ends in a division. Modulo $2^{16}$, dividing by an odd number is a multiplication, and loses nothing. Dividing by 2 is a shift to the right, and the bit that should come in at the top was never kept. [See it spoil a real product](#/multiply?algorithm=toom4-16bit&q=16384&bits=14).`,
};

export const area = {
  headline(whole: Level, { count, length }: Level): string {
    if (count === 1)
      return `**Schoolbook fills the whole square:** each of ${whole.length} coefficients of $a$ times each of ${whole.length} of $b$. Step forward to cut it.`;
    const all = (whole.length / length) ** 2;
    return `**${formatCount(count)} small products do the work of ${formatCount(all)}.** Each has ${length} coefficients by ${length}. The pale area is the multiplications saved.`;
  },
  caption:
    'Area is the number of multiplications. A cut keeps one square for each diagonal, because each diagonal adds up to one piece of the result. The products that remain are really of sums of pieces, so only their number and size are true to the picture, and not their places. Each cut also costs additions, which [the race](#/multiply?part=race) counts.',
};

export const packing = {
  headline: (bits: number, largest: number, wrong: number): string =>
    wrong === 0
      ? `**One multiplication of integers does all 16 products of coefficients.** Each coefficient has ${bits} bits of room, and the largest sum, ${largest}, fits.`
      : `**With ${bits} bits of room, ${plural(wrong, 'coefficient')} of the product ${wrong === 1 ? 'is' : 'are'} wrong.** The sum ${largest} does not fit, and carries into its neighbour.`,
  caption: tex`Drag the coefficients, and narrow their room. With 8 bits each, a word is the polynomial’s value at $x = 256$, and long multiplication adds up the same columns as a product of polynomials does. Li (2021) multiplies this way on the Cortex-M4: four coefficients to a word modulo 3, and eight modulo 2.`,
};

export const loads = {
  headline: (d: number): string =>
    d === 1
      ? '**One term at a time, every multiplication needs two loads from memory.** Make the blocks larger.'
      : `**Load ${d} coefficients of $a$ and ${d} of $b$, and do all ${d * d} of their multiplications.** Each number that is loaded is used ${d} times, so the loads are divided by ${d}.`,
  caption: tex`This is *hybrid multiplication*. The blocks go diagonal by diagonal, so their sums stay in registers until they are complete. On an 8-bit AVR, a load takes as long as a multiplication: two cycles. But there are only 32 registers of one byte, which limits the blocks: Cheng et al. (2019) use $d = 2$ modulo $q$, and $d = 4$ for the smaller numbers modulo 3.`,
};

export const montgomery = {
  adding: (cleared: number): string =>
    cleared === 0
      ? tex`**The product $x$ is too long for a 16-bit word, and dividing by $q$ is slow.** But adding a multiple of $q$ changes nothing modulo $q$.`
      : tex`**Add a multiple of $q$ that ends the sum in ${plural(cleared, 'zero')}.** As $q$ is odd, adding $q$ shifted under a 1 clears that bit, and leaves those on its right alone.`,
  done: tex`Adding a multiple of $q$ changes nothing modulo $q$. **So add the one that ends the sum in 16 zeros, then drop them.** The long product $x$ is short again, and nothing was divided by $q$.`,
  check: (result: number, q: number, [x, back]: number[]): string =>
    tex`The result is $x / 2^{16}$ modulo $q = ${q}$. Check: $${result} \cdot 2^{16} \equiv ${back}$, and $x \equiv ${x}$.`,
  caption: (factor: number): string =>
    tex`This is *Montgomery reduction*. Real code finds all 16 bits of $m$ at once, as $m = ${factor}\,x \bmod 2^{16}$, where $${factor}$ is $-1/q$ modulo $2^{16}$. The stray division by $2^{16}$ is free to undo if one factor is a constant: store that constant times $2^{16}$. Schwabe (2019) lists this for the NTT’s roots on the Cortex-M4.`,
};

export const raceSlides = [
  'Each line is one method’s cost as the polynomials grow. Lower is better.',
  'A faster method has overheads, so it wins only from some size on.',
];

export const lostBitsSlides = [
  'Each division by 2 shifts a 16-bit word down, and nobody knows which bit should come in at the top.',
  'The product is right only if q needs none of the bits that were lost.',
];
