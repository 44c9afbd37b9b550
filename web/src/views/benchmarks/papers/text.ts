import type { Kind } from '@benches';
import { formatRatio } from '../../../figures/platforms/figures.ts';
import { rangeOf } from '../answers.ts';

/** Our own AVX2 timings of a paper's multiplier. */
export interface Race {
  set: string;
  operation: string;
  /** What to call each implementation. */
  entrants: Record<string, string>;
  caption: string;
}

export interface Paper {
  /** Its `workKey`. */
  key: string;
  label: string;
  /** Names its main results, and matches their sources. */
  table: string;
  main: RegExp;
  /** The rows that are the authors' own best. */
  implementation: string;
  algorithm: string;
  caveat: string;
  race?: Race;
}

const TICKS =
  'Ours are ticks of a fixed-rate counter on another processor. A tick is not a core cycle, and processors differ in speed for each cycle.';
const MODELLED =
  'Their cycles were measured on a board. Ours are modelled, so a lead of a few per cent may not survive on one. Our counts also leave out the wait for a hardware random generator.';

export const PAPERS: Paper[] = [
  {
    key: 'bernstein-chuengsatiansup-lange-2017',
    label: 'Bernstein 2017',
    table: 'Table 1.1 and Section 1',
    main: /Table 1\.1|Section 1/,
    implementation: 'Bernstein et al. 2017',
    algorithm:
      'The paper multiplies in layers of Toom and Karatsuba. [Watch Karatsuba in its ring](#/multiply?ring=prime&n=761&q=4591&algorithm=karatsuba).',
    caveat: `The paper counts core cycles on an Intel Haswell. ${TICKS} Our product is also by another method.`,
    race: {
      set: 'sntrup761',
      operation: 'mul_prime_small',
      entrants: { tuned: 'Our kernel', 'layered-karatsuba': 'Our copy of theirs' },
      caption:
        'We wrote the copy from the paper’s description, for the same ring. It is not the authors’ code, which may be faster.',
    },
  },
  {
    key: 'danba-2019',
    label: 'Danba 2019',
    table: 'Table 5.1',
    main: /Table 5\.1/,
    implementation: 'Danba 2019, AVX2, Kaby Lake',
    algorithm:
      'Danba multiplies by Toom-4 and Karatsuba, with one small product in each lane. [Watch Toom-4 at his size](#/multiply?n=509&q=2048&algorithm=toom4), or [see his layout beside ours](#/lanes?part=layouts).',
    caveat: `Danba counts core cycles on three processors, and the chart takes his fastest, Kaby Lake. His own code needs about twice as many on the other two. ${TICKS} Randomness differs too: he expands 32 bytes with SHAKE128, and we fetch every byte from the operating system.`,
    race: {
      set: 'ntruhps2048509',
      operation: 'mul_cyclic',
      entrants: { tuned: 'Our kernel', danba: 'Our copy of his', 'pqcrypto-ntru': 'His assembly' },
      caption:
        'Danba’s 3,550 cycles belong to one processor: his thesis gives the same code 6,876 on Haswell and 9,024 on Zen. So the fair comparison is with his own assembly, which the crate pqcrypto-ntru ships, timed in turns with ours. Our copy is C, written from the thesis, and runs a quarter more instructions than his assembly. At this size our own kernel runs more than either.',
    },
  },
  {
    key: 'schwabe-2019',
    label: 'Schwabe 2019',
    table: 'the slide of KEM cycles',
    main: /lattice KEM cycles/,
    implementation: 'Schwabe 2019',
    algorithm:
      'The slides choose between Karatsuba and Toom-Cook for each size. [Race the methods](#/multiply?part=race), or [see why blocks need fewer loads](#/multiply?part=loads).',
    caveat: `These figures are of the schemes as they stood in 2019. Their key generation predates Li’s fast inversion, so its ratio says little about our code. ${MODELLED}`,
  },
  {
    key: 'cheng-dinu-großschädl-2019',
    label: 'Cheng 2019',
    table: 'Table 2',
    main: /Table 2/,
    implementation: 'Cheng et al. 2019',
    algorithm:
      'The paper multiplies by Karatsuba, and reduces modulo 3 in constant time. [Watch Karatsuba in its ring](#/multiply?ring=prime&n=653&q=4621&algorithm=karatsuba), or [see the leak that it avoids](#/benchmarks?part=avr).',
    caveat:
      'Both counts are for an ATmega1284, so they compare closely, although the compilers differ. The paper has no key generation. Product form changes how the secret is drawn, so those rows are not the standard sntrup653.',
  },
  {
    key: 'li-2021',
    label: 'Li 2021',
    table: 'Tables 4.2 and 4.4',
    main: /Table 4\.[24]/,
    implementation: 'Li 2021',
    algorithm:
      'Li speeds up key generation by its inversions. Watch [bit-sliced divsteps](#/invert?algorithm=bitsliced-divstep) and [jumping divsteps](#/invert?algorithm=jump-divstep).',
    caveat: `Li’s own work is in key generation. The other two operations are those that pqm4 had already. ${MODELLED}`,
  },
];

export const otherCaveat =
  'These figures come from their authors’ own hardware and method. Some totals include a slow random generator, and older ones are of earlier versions of a scheme. Our AVX2 figures are ticks, and our Cortex-M4 cycles are modelled.';

export const REMARKS = {
  missing: 'We have no such figure',
  batch: 'Not comparable: theirs is for a batch of keys',
  divsteps: 'Not comparable: theirs is the divsteps alone, and ours the whole inversion',
  sampling: 'Not comparable: theirs is the whole sampling, and ours the sorting alone',
};

export const chart =
  'Each bar is our count divided by theirs. Below 1× we need fewer cycles, and above 1× we need more.';

const DOUBTS: Partial<Record<Kind, string>> = {
  measured: ' Ours are ticks on another processor, so these ratios are only a rough guide.',
  modelled: ' Our cycles are modelled, and theirs are not.',
};

/** `kind` is that of our own figures. */
export function answer(name: string, ratios: number[], kind?: Kind): string {
  if (ratios.length === 0) return `We have no figure to put beside those of ${name}.`;
  const more = ratios.filter((ratio) => ratio > 1).length;
  const share = `We are behind in ${more || 'none'} of the ${ratios.length} cases.`;
  const doubt = (kind && DOUBTS[kind]) ?? '';
  return `We need ${rangeOf(ratios, formatRatio)} as many cycles as ${name}. ${share}${doubt}`;
}

export const raceSentence =
  'The paper’s multiplier beside ours, both timed on one processor. Shorter is faster.';
