import type { KernelName, KernelRun } from '../../figures/lanes/kernel-runs.ts';
import type { WordSizeName } from '../../figures/lanes/word-sizes.ts';
import { formatCount } from '../../shared/text/format.ts';
import type { Part } from './address.ts';

export const ledes: Record<Part, string> = {
  lane: 'A **register** is a small store inside the processor. A wide one holds several numbers side by side, each in a **lane**, and one instruction works on them all.',
  product:
    'Lanes work best when they share nothing. So one large product is split into 15 small ones, and **each lane gets a product of its own**.',
  inverse:
    'Modulo 3, **a lane can be a single bit**. Some steps must swap two polynomials, and which steps is a secret: a mask chooses, with no “if”.',
  sort: 'To shuffle coefficients, NTRU ties each to a random 32-bit tag and sorts the tags. It needs only **minimum and maximum, lane by lane**.',
  layouts:
    'To **transpose** is to shuffle numbers until each lane holds one small product. It does no arithmetic, so a layout tries to **transpose little without multiplying more**.',
};

export const partNames: Record<Part, string> = {
  lane: 'A lane',
  product: 'Product',
  inverse: 'Inverse',
  sort: 'Sorting',
  layouts: 'Layouts',
};

export const onwards = `
Working in all the lanes of a register at once is called SIMD: single instruction, multiple data.

Lanes have two limits. Every lane must do the same thing, so there is no “if” for one of them. And a number reaches another lane only by an extra instruction, a *shuffle*. The kernels of this playground are shaped by those limits:

- [The product](#/lanes?part=product) gives each lane a small product of its own.
- [The inverse](#/lanes?part=inverse) narrows a lane to one bit, and replaces “if” by a mask.
- [The sort](#/lanes?part=sort) needs only each lane’s minimum and maximum.
`;

export const kernels: Record<KernelName, { title: string; notes: string }> = {
  product: {
    title: 'Multiplying for a public key',
    notes: String.raw`
**What is multiplied.** NTRU’s public key is a product of two polynomials modulo $x^n - 1$ and $q$. Multiplying by one of them is a matrix that is constant along its diagonals, a *Toeplitz* matrix. The code calls its diagonals $h$, and calls the other polynomial, reversed, $v$. Coefficient $i$ of the product is then $\sum_j h_{i+j} v_j$. The pictures follow $v$; the diagonals are split beside it.

**Why the numbers may wrap.** A lane keeps 16 bits, so its arithmetic is modulo $2^{16}$. That is harmless, because $q$ divides $2^{16}$.

**What ships.** The SIMD module and the AVX2 library run this code for NTRU-HPS and NTRU-HRSS. It splits two ways and three ways, and has no Toom-4: [Danba’s layout](#/lanes?part=layouts) does. NTRU Prime’s products use another vector kernel, with 32-bit sums.`,
  },
  inverse: {
    title: 'Inverting a secret, modulo 3',
    notes: String.raw`
**Two planes.** The “non-zero” bits of all the coefficients are kept together, as one *plane*, and the “negative” bits as another. Boolean operations on two planes then add a whole register of coefficients modulo 3. A grey bit is the sign of a zero, which means nothing.

**What a step does.** A [divstep](#/invert) adds a multiple $c$ of $f$ to $g$, to cancel the constant term of $g$, and divides $g$ by $x$. If the counter $\delta$ is positive and that constant term was not zero, the old $g$ also takes the place of $f$. Here $f$ starts as the ring’s modulus and $g$ as the secret polynomial, both reversed. The inverse grows above them, in the same registers.

**Why not “if”.** A branch takes a different time each way, and an attacker who can time it learns about the key. With a mask, the same 12 operations run on every register at every step.

**Dividing by $x$.** Neighbouring coefficients lie in neighbouring registers, not in neighbouring bits. So the division stores each register one place earlier, and only the first has to be shuffled. The pictures show that first register, with its bits in the order of the powers of $x$ that they hold.

**What ships.** The SIMD module and the AVX2 library run this code for every inverse modulo 3, in NTRU and in Streamlined NTRU Prime. It takes two steps in each pass over the registers, which halves its loads and stores. So it takes one step more than a divstep inversion needs, and that last step changes nothing in $f$.`,
  },
  sort: {
    title: 'Sorting to shuffle a message',
    notes: `
**Why sort.** A message of NTRU-HPS has a fixed number of +1s and −1s, in random places. They start in a block, and each rides in the low two bits of a random 32-bit tag.

**Why a network.** Quicksort decides what to compare next from what it has seen, and its timing would give the order away. A sorting network fixes every comparison beforehand. Change the seed: the bars change, and the arcs do not.

**What ships.** This is Batcher’s merge exchange. Between rounds the kernel rearranges the tags in two arrays, so that the two tags of a comparison always lie in the same lane. The picture shows each tag at its place in the list. NTRU Prime samples with the same kernel.`,
  },
};

export const originName = (traced: boolean): string => (traced ? 'traced' : 'drawn');

export const origins: Record<WordSizeName, string> = {
  scalar:
    'The values of the 128-bit trace, cut into plain words. The scalar module has other code.',
  m4: 'The values of the 128-bit trace, cut into the Cortex-M4’s 32-bit words. Its firmware has other code.',
  simd: 'The source of the WebAssembly SIMD module, run here with 128-bit registers.',
  avx2: 'The source of the AVX2 library, run here with emulated 256-bit registers.',
};

const moduleNames = { simd: 'SIMD module', scalar: 'scalar module' };

export function verdictTitle({ backend }: KernelRun, differing: number): string {
  return `The traced result ${differing ? 'differs from' : 'equals'} the shipped ${moduleNames[backend]}’s`;
}

const shippedValues: Record<KernelName, string> = {
  product: 'the public key that it made',
  inverse: 'the inverse in the secret key that it made',
  sort: 'the message in the ciphertext that it made',
};

export function verdict({ kernel, set, backend, shipped }: KernelRun, differing: number): string {
  const total = formatCount(shipped.length);
  const agreement = differing
    ? `${formatCount(differing)} of ${total} coefficients differ from`
    : `All ${total} coefficients agree with`;
  const fallback =
    backend === 'scalar'
      ? ' This browser has no WebAssembly SIMD; the trace does not need it.'
      : '';
  return `The module has just run ${set} in this browser, from the same seed. ${agreement} ${shippedValues[kernel]}. A key made from a seed is not secret.${fallback}`;
}

export const costTitle = 'The same work at four word sizes';

export const platformNames: Record<WordSizeName, string> = {
  scalar: 'Scalar',
  m4: 'Cortex-M4',
  simd: '128-bit SIMD',
  avx2: '256-bit AVX2',
};

export const costPlaces: Record<WordSizeName, string> = {
  scalar: 'the scalar module, in Chromium',
  m4: 'the Cortex-M4’s own kernel',
  simd: 'this code, in Chromium',
  avx2: 'this code, run natively',
};

const valueNames: Record<KernelName, string> = {
  product: 'coefficient',
  inverse: 'bit',
  sort: 'tag',
};

export function atATime(kernel: KernelName, count: number): string {
  return `${count} ${valueNames[kernel]}${count > 1 ? 's' : ''} at a time`;
}

export const costCaption = (set: string): string =>
  `Operations are the arithmetic, logic and shuffles that the C asks for, without loads and stores. A *traced* count was made as the code ran. A *drawn* one is the 128-bit count, less its shuffles, for narrower words; the kernels that ship for those words work differently. The costs are our [benchmarks](#/benchmarks?set=${set}) for ${set}, taken on a shared server and not on this device. A *modelled* cost comes from an instruction trace and a timing table.`;

/** How a register that was traced whole is shared among narrower words. */
export function instructionsFor(lanes: number, perWord: number): string {
  return lanes === perWord
    ? `one instruction serves all ${lanes} lanes`
    : `it takes ${lanes / perWord} instructions at this word size`;
}

export const costSentence =
  'A wider word holds more numbers, so the same work takes fewer operations.';
