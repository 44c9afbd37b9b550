import { listOf } from './answers.ts';
import type { Screen } from './screens.ts';

export const HEADINGS: Record<Screen, { title: string; lede: string }> = {
  device: {
    title: 'How fast is it here?',
    lede: 'One C library, from your browser down to an 8-bit chip.',
  },
  choose: {
    title: 'NTRU or ML-KEM?',
    lede: 'Describe your device and its link, and see which wins, and by how much.',
  },
  cycles: {
    title: 'Where do the cycles go?',
    lede: 'A few inner loops take most of the time, so those are what each platform tunes.',
  },
  papers: {
    title: 'How do we compare with the papers?',
    lede: 'The five works that this project builds on, each beside our own figures.',
  },
  avr: {
    title: 'Does the time give a secret away?',
    lede: 'A simulated 8-bit chip counts every cycle, so even the smallest leak shows.',
  },
  results: {
    title: 'How fast is your own hardware?',
    lede: 'Import another tool’s results, or take this browser’s with you.',
  },
};

export const severalScreens = (further: { label: string }[]): string =>
  `This link is also about ${listOf(further.map(({ label }) => `“${label}”`))}, which you will find further down.`;

export const leakSource = 'ATmega1284 (simulated): ntru-playground; avr8js, in this browser';
export const leakAsked = 'Does reducing x modulo 3 take the same time for every x?';
export const leakWaits = `${leakAsked} The chip starts once this browser has been measured.`;

export const context =
  'ML-KEM-768, the NIST standard, runs here twice: as WebAssembly without SIMD, and as plain JavaScript. So this compares programs, and not only schemes. X25519 is the browser’s own native code, and a quantum computer would break it. Its “encapsulation” makes a fresh key and derives a secret from it.';

export const breakdown =
  'Each bar is one whole operation, divided by where its time goes. This browser’s shares are estimates, since its clock is coarse. Choose a segment, or its name above, to watch that algorithm step by step.';

export const tuning =
  'The same schemes run on every platform, and only their inner loops, the kernels, are replaced. “Portable” is plain C. “Tuned” uses assembly or SIMD, which is instructions that work on many numbers at once. In WebAssembly the SIMD module is compared with the “scalar” one, for browsers without SIMD. The scalar module has some tuned kernels of its own, so it is not the plain C.';

export const acrossSets =
  'Larger sets buy a wider security margin with bytes and with time. Each point is one set, labelled with its number of coefficients; lower and further left is cheaper. “Choose a KEM” has each set’s RAM and code size.';

export const batching =
  'Inverting is the slow part of making a key. Montgomery’s trick lets a whole batch of keys share one inversion, at the price of three more products for each key. NTRU LPRime inverts nothing, so it has no batch.';

export const avr =
  'This is the real sntrup653 firmware for an ATmega1284, a chip with 16 kB of RAM, running one instruction at a time in a simulator. It talks to the WebAssembly module, and both must end with the same secret.';

export const leak =
  'Both routines reduce every 16-bit number modulo 3 on the simulated chip. The compiler’s x % 3 takes one cycle more for each 1 in the quotient, so its timing tells something of x. Ours takes the same time for every x.';

export const leakSentence =
  'The compiler’s x % 3 takes a time that depends on x. The constant-time routine does not.';

export const tuningSentence =
  'Plain C beside assembly or SIMD, on each platform. Shorter is faster.';

export const batchingSentence =
  'A batch of keys shares one inversion, which is the slow part of making a key.';

export const breakdownSentence = 'Each bar is one whole operation, divided by where its time goes.';

export const contextSentence =
  'Several key exchanges, timed in this browser. This compares programs, and not only schemes.';

export const setsSentence =
  'Each point is a parameter set. Further left sends fewer bytes, and lower is faster.';

export const firmwareSentence =
  'The real firmware runs on a simulated 8-bit chip, and must reach the same secret as WebAssembly.';
