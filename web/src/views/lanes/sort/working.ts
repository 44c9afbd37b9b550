import type { LaneSort } from 'ntru-playground/teach';
import { carriedBy } from '../../../figures/lanes/sort-tags.ts';
import { given, type Working } from '../../../shared/working/working.ts';
import { agreement } from '../working.ts';
import { listAfter } from './replay.ts';

const tex = String.raw;

type Sort = LaneSort & { words: Int32Array };

export function comparisonWorking({ words, trace }: Sort, lanes: number, step: number): Working {
  const at = (array: Int32Array): Int32Array => array.slice(step * lanes, (step + 1) * lanes);
  const load = (places: string): string =>
    `[tags[i] if i < len(tags) else 2**31 - 1 for i in ${places}]`;
  return {
    title: `Step ${step + 1} of a sorting network, in ${lanes} lanes`,
    about:
      'The places never depend on the tags. Past the end of the list, each tag is $2^{31} - 1$.',
    givens: [
      given(
        'tags',
        listAfter(words, trace, step * lanes),
        'The list before this step, traced in the kernel.',
      ),
      given('lower', at(trace.lower), 'The earlier place that each lane compares.'),
      given('upper', at(trace.upper), 'The later place.'),
    ],
    steps: [
      { name: 'a', remark: 'Load the earlier tags.', code: load('lower'), value: at(trace.a) },
      { name: 'b', remark: 'Load the later tags.', code: load('upper'), value: at(trace.b) },
      ...(['minimum', 'maximum'] as const).map((name, later) => ({
        name,
        remark: `One instruction gives what goes to the ${later ? 'later' : 'earlier'} places.`,
        formula: tex`${later ? tex`\max` : tex`\min`}(a, b)`,
        code: `[${name.slice(0, 3)}(s, t) for s, t in zip(a, b)]`,
        value: at(trace[name]),
      })),
    ],
  };
}

export function sortedWorking({ words, sorted }: Sort, shipped: number[]): Working {
  const carried = sorted.map(carriedBy);
  return {
    title: `Shuffling ${words.length} coefficients by sorting`,
    about: 'Each tag is a random number, with a coefficient in its low two bits.',
    givens: [
      given('tags', words, 'The tags, which were drawn at random.'),
      given('shipped', shipped, 'The message in the ciphertext that the shipped module made.'),
    ],
    steps: [
      {
        name: 'ordered',
        remark: 'Run every layer of the sorting network.',
        code: 'after_layers(tags, sorting_network(len(tags)))',
        value: sorted,
      },
      {
        name: 'm',
        remark: 'Read the low two bits, where 2 stands for $-1$.',
        code: '[centre(tag % 4, 3) for tag in ordered]',
        value: carried,
      },
      agreement('m', carried, shipped),
    ],
  };
}
