// Addresses that between them show every figure, in each of its forms.

export interface Screen {
  address: string;
  /** The names of the figures to check there. The screen may have others. */
  figures: string[];
}

const screen = (address: string, ...figures: string[]): Screen => ({ address, figures });

const PRODUCTS = [
  'schoolbook',
  'karatsuba',
  'refined-karatsuba',
  'toom3',
  'toeplitz',
  'ntt',
  'product-form',
];
const INVERSIONS = ['divstep', 'euclid', 'invariant', 'jump-divstep', 'bitsliced-divstep'];

export const screens: Screen[] = [
  screen('/', 'exchange'),

  screen('/keygen', 'decryption'),
  screen('/keygen?part=decryption&set=toyntrulpr11', 'decryption'),
  screen('/keygen?part=check', 'check'),
  screen('/keygen?set=toysntrup7&op=keygen&entry=4', 'listing', 'sorting'),
  screen('/keygen?set=toysntrup7&op=encapsulate&entry=7', 'listing', 'encoding'),
  screen('/keygen?set=ntruhps2048509&op=decapsulate', 'listing'),

  ...['curves', 'points', 'area', 'race', 'packing', 'loads', 'montgomery'].map((part) =>
    screen(`/multiply?part=${part}`, part),
  ),
  ...PRODUCTS.map((algorithm) => screen(`/multiply?algorithm=${algorithm}`, 'product')),
  screen('/multiply?algorithm=toom4', 'product', 'recursion'),
  screen('/multiply?algorithm=toom4-16bit', 'product', 'lost-bits'),

  ...INVERSIONS.map((algorithm) => screen(`/invert?algorithm=${algorithm}`, 'inversion')),
  screen('/invert?ring=phi&n=101&q=128', 'inversion'),
  screen('/invert?algorithm=itoh-tsujii&ring=phi&q=2', 'inversion'),
  screen('/invert?algorithm=cone', 'cone'),
  screen('/invert?algorithm=batch&ring=prime&n=7&q=199', 'batch'),

  screen('/lanes', 'lane'),
  screen('/lanes?part=product', 'kernel', 'kernel-cost'),
  screen('/lanes?part=inverse', 'kernel'),
  screen('/lanes?part=sort', 'kernel'),
  screen('/lanes?part=layouts', 'layouts', 'layout-bits', 'layout-times'),

  screen('/classroom', 'window', 'worksheet'),
  screen('/classroom?part=exercise', 'exercise'),

  screen('/devices?part=middle&step=3', 'middle'),

  screen('/attack', 'plane'),
  screen('/attack?u=1,100&v=0,131', 'plane', 'integer-key'),
  screen('/attack?part=key&n=23', 'reduction', 'recovered'),
  screen('/attack?part=guess&largestN=13', 'guesses'),
  screen('/attack?part=ladder', 'ladder'),

  screen('/parameters', 'failures'),
  screen('/parameters?part=security', 'security'),
  screen('/parameters?part=search', 'search'),
  screen('/parameters?part=factors&n=13&nPlus=16&q=257', 'factors'),

  screen('/benchmarks', 'platforms', 'context', 'sets'),
  screen('/benchmarks?part=choose', 'candidates'),
  screen('/benchmarks?part=choose&sort=ram', 'candidates'),
  screen('/benchmarks?part=cycles', 'breakdown', 'tuning', 'batching'),
  screen('/benchmarks?part=papers', 'ratios', 'multipliers'),
  screen('/benchmarks?part=papers&source=danba-2019', 'ratios'),
  screen('/benchmarks?part=papers&source=li-2021', 'ratios'),
  screen('/benchmarks?part=avr', 'leak', 'firmware'),
  // This needs the measurements that the first of the benchmarks' screens made.
  screen('/benchmarks?part=results', 'results'),

  screen('/lesson?chapter=hiding', 'hiding'),
  screen('/lesson?chapter=kem', 'queries'),
  screen('/lesson?chapter=families', 'families', 'ring-lwe'),
  screen('/lesson?chapter=module', 'two-keys'),
];
