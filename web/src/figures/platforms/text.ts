import type { BreakdownPart, Kind } from '@benches';

export const KIND_MEANINGS: Record<Kind, string> = {
  measured: 'timed on a real processor',
  simulated: 'counted cycle by cycle',
  modelled: 'instructions counted and priced',
  published: 'somebody else’s figure',
};

export const PART_NAMES: Record<BreakdownPart, string> = {
  products: 'products',
  inversions: 'inversions',
  sorting: 'sorting',
  hashing: 'hashing',
  rest: 'the rest',
};

export const comparison =
  'Shorter is faster, and the scale is logarithmic. An exchange is three operations: one side makes a key (keygen), the other wraps a secret for it (encaps), and the first unwraps it (decaps). AVX2 is native code on a server. It is timed in ticks of a fixed-rate counter, which are not core cycles. The reference browser and Node.js run our WebAssembly on a server, and have no cycle count. Choose a bar, or its kind in the table, to see where its figure comes from.';

/** For the second chart, by its unit. */
export const ASIDE = {
  cycles: {
    pointer: 'Some figures state no clock. The next chart draws them in cycles.',
    caption:
      'Cycles become time only at a known clock speed, and these sources state none. Our own count for the same platform is beside them, where we have one.',
  },
  time: {
    pointer: 'Some figures have no cycle count. The next chart draws them in time.',
    caption:
      'These sources give a time but no cycle count. Our own time for the same platform is beside them, where we have one.',
  },
};

export const DOUBTS = {
  earlierModules:
    'The page’s WebAssembly modules have changed since this measurement. Measure again to time the present ones.',
  retry: 'The other figures are not affected. Measure again for another try.',
  otherBrowser: 'The browser has changed its version since this measurement.',
  hidden: 'This tab was hidden during the measurement, and browsers slow hidden tabs down.',
  spread: (percent: number): string =>
    `The timings are widely spread: their quartiles lie up to ${percent}% of the median apart. Another program may have slowed this device.`,
  unsaved: 'This browser refuses storage, so a reload will forget the measurements.',
};

export const comparisonSentence =
  'The same three operations on each processor. Shorter is faster, and the scale is logarithmic.';
