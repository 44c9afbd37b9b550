import type { BreakdownPart, Kind } from '../../../../benches/format.ts';

export const lede =
  'One C library, from your browser down to an 8-bit chip. Each grid line is ten times the last, so look at how many lines lie between the bars.';

export const KIND_MEANINGS: Record<Kind, string> = {
  measured: 'timed on a real processor',
  simulated: 'counted by a cycle-exact simulator',
  modelled: 'an instruction trace, priced by a timing table',
  published: 'somebody else’s figure',
};

const OPERATION_NAMES = new Map([
  ['keygen', 'Key generation'],
  ['encaps', 'Encapsulation'],
  ['decaps', 'Decapsulation'],
  ['decaps_product_form', 'Decapsulation in product form (no security analysis)'],
  ['mul_product_form', 'Product in product form (no security analysis)'],
  ['mul', 'Product'],
  ['mul_cyclic', 'Product modulo q'],
  ['mul_prime', 'Product modulo q'],
  ['mul_cyclic_small', 'Product modulo q, by a small polynomial'],
  ['mul_prime_small', 'Product modulo q, by a small polynomial'],
  ['mul_cyclic_karatsuba', 'Product modulo q, by Karatsuba'],
  ['mul_cyclic_toom3', 'Product modulo q, by Toom-3'],
  ['mul_cyclic_toom4', 'Product modulo q, by Toom-4'],
  ['mul3', 'Product modulo 3'],
  ['invert2', 'Inverse modulo 2'],
  ['invert3', 'Inverse modulo 3'],
  ['invert_phi', 'Inverse modulo q'],
  ['invert_prime', 'Inverse modulo q'],
  ['sort', 'Sorting'],
  ['sha512_compress', 'SHA-512 compression'],
  ['sha512', 'SHA-512 compression'],
  ['keccak_absorb', 'Keccak'],
  ['keccak', 'Keccak'],
  ['aes', 'AES-256 key stream'],
  ['aes256_ctr', 'AES-256 key stream'],
]);

export function operationName(operation: string): string {
  return OPERATION_NAMES.get(operation) ?? operation;
}

export const PART_NAMES: Record<BreakdownPart, string> = {
  products: 'products',
  inversions: 'inversions',
  sorting: 'sorting',
  hashing: 'hashing',
  rest: 'the rest',
};

export const comparison =
  'Shorter is faster. Cycles become time only through a stated clock, so some figures have a bar only on the cycles axis; a browser has no cycle count. A tick of the time-stamp counter is not a core cycle. Choose any bar to see where its figure comes from.';

export const context =
  'ML-KEM-768, the NIST standard, runs here as plain JavaScript (@noble/post-quantum). X25519 is the browser’s own native code, and a quantum computer would break it; its encapsulation is a fresh key and a derivation.';

export const breakdown =
  'Each bar is one whole operation. Where making a key needs an inverse, that usually dominates; products and hashes take most of the other two. Choose a segment to watch that algorithm step by step.';

export const tuning =
  'The same schemes run on every platform; only a few kernels are replaced. “Portable” is plain C, which in a browser is the scalar WebAssembly module. “Tuned” uses SIMD or assembly.';

export const acrossSets =
  'Larger sets buy a wider security margin with bytes and with time. Each point is one set, labelled with its number of coefficients; lower and further left is cheaper.';

export const memory =
  'On a microcontroller, memory runs out before time does. RAM counts the stack and the workspace together.';

export const codeSize = 'The flash that one set needs, for all three of its operations.';

export const batching =
  'Montgomery’s trick inverts a whole batch with one inversion and three products for each key. NTRU LPRime inverts nothing, so it has nothing to share.';

export const literature =
  'Every figure here is somebody else’s, from their own hardware and method. Some totals include slow random numbers, and older ones are of earlier versions of a scheme.';

export const avr =
  'This is the real sntrup653 firmware for an ATmega1284, a chip with 16 kB of RAM, running one instruction at a time in a simulator. It talks to the WebAssembly module, and both must end with the same secret.';

export const leak =
  'Both routines reduce every 16-bit number modulo 3 on the simulated chip. The compiler’s `x % 3` takes one cycle more for each 1 in the quotient, so its timing tells something of x. Ours takes the same time for every x.';

export const files =
  'Export what this browser measured, open the page on another device, and import it there. The page also reads its own CSV and pqm4’s `benchmarks.csv`, up to 5 MB. Imports stay in this browser.';
