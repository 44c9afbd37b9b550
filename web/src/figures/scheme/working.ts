// The workings of the listing, and of the two figures that open one of its steps.
import type { RadixPass, SchemeEntry, SchemeTrace, SortTrace } from 'ntru-playground/teach';
import { plural } from '../../shared/algebra/notation.ts';
import type { Step } from '../../shared/scheme/steps.ts';
import { operationsWorking } from '../../shared/scheme/working.ts';
import { given, type Working } from '../../shared/working/working.ts';
import { readLayer, writtenBy } from './inner-steps.ts';

const tex = String.raw;

const OPERATION_NAMES = {
  keygen: 'Key generation',
  encapsulate: 'Encapsulation',
  decapsulate: 'Decapsulation',
};

/** The operation from its start to the step at `position`. */
export function listingWorking(
  trace: SchemeTrace,
  steps: Step[],
  position: number,
  seed: string,
): Working {
  // Receiving an input calculates nothing, so the working goes on to the first step that does.
  const first = steps.findIndex(({ entry }) => entry.kind !== 'input');
  const count = Math.max(position, first) + 1;
  const { title, explanation } = steps[position]!;
  return {
    title: `${OPERATION_NAMES[trace.operation]} in ${trace.set.name}, to step ${count} of ${steps.length}`,
    about: `Step ${position + 1}: ${title}. ${explanation}`,
    ...operationsWorking([{ trace, steps: steps.slice(0, count) }], { seed }),
  };
}

/** `position` is the number of layers that have acted. */
export function sortingWorking(entry: SchemeEntry, sort: SortTrace, position: number): Working {
  const { words, tags, coefficient, swaps, comparisons } = readLayer(entry, sort, position);
  const swapped = {
    name: 'swaps',
    remark: `The pairs of layer ${position} that were out of order.`,
    code: `sum(words[i] != before[i] for i, _ in network[${position - 1}])`,
    value: swaps,
  };
  const before = {
    name: 'before',
    remark: `The words before layer ${position}.`,
    code: `after_layers(start, network[:${position - 1}])`,
  };
  return {
    title: `Shuffling by sorting, after ${plural(position, 'layer')} of ${sort.layers.length}`,
    about:
      'Each coefficient travels in the low two bits of a word whose other bits are random. Sorting the words shuffles the coefficients.',
    givens: [
      given('start', sort.start, 'The words, made from random bytes.'),
      given('tags', tags, 'The coefficient for which the low bits 0, 1, 2 and 3 stand.'),
    ],
    steps: [
      {
        name: 'network',
        remark: 'Batcher’s merge exchange. The pairs that it compares depend only on the length.',
        formula: tex`\text{${sort.layers.length} layers of pairs } (i, j)`,
        code: 'sorting_network(len(start))',
      },
      {
        name: 'comparisons',
        remark: 'The number of pairs in all the layers.',
        code: 'sum(len(layer) for layer in network)',
        value: comparisons,
      },
      {
        name: 'words',
        remark: `The words after ${plural(position, 'layer')}. Each pair puts its smaller word first.`,
        code: `after_layers(start, network[:${position}])`,
        value: words,
      },
      ...(position > 0 ? [before, swapped] : []),
      {
        name: 'so_far',
        remark: 'The coefficients in their present order.',
        formula: tex`(\mathit{tags}[w \bmod 4] : w \in \mathit{words})`,
        code: '[tags[w % 4] for w in words]',
        value: Array.from(words, coefficient),
      },
    ],
  };
}

export function encodingWorking(
  entry: SchemeEntry,
  passes: RadixPass[],
  position: number,
): Working {
  const { values, modulus, lastModulus } = passes[position]!;
  const kept = passes[position + 1]?.values;
  const written = writtenBy(entry, passes, position);
  return {
    title: `Mixed-radix encoding, pass ${position + 1} of ${passes.length}`,
    about: kept
      ? 'Neighbours are merged in pairs. Low bytes are split off each pair until fewer than 16384 values are possible, and the rest goes to the next pass.'
      : 'One value is left, and all its bytes are written.',
    givens: [
      given('digits', values, 'The values with which this pass starts.', 'd'),
      given(
        'bases',
        Array.from(values, (_, i) => (i < values.length - 1 ? modulus : lastModulus)),
        'Each is less than its base.',
        'b',
      ),
    ],
    steps: [
      {
        name: 'written',
        remark: 'The bytes that this pass writes, lowest first.',
        formula: tex`\text{the low bytes of } ${kept ? tex`\text{each } d_{2i} + b_{2i}\,d_{2i+1}` : 'd_0'}`,
        code: 'merge_pairs(digits, bases)[0]',
        value: written,
      },
      ...(kept
        ? [
            {
              name: 'kept',
              remark: 'What is left of each pair, once its $k$ bytes are written.',
              formula: tex`\lfloor (d_{2i} + b_{2i}\,d_{2i+1}) / 256^k \rfloor`,
              code: 'merge_pairs(digits, bases)[1]',
              value: kept,
            },
          ]
        : []),
    ],
  };
}
