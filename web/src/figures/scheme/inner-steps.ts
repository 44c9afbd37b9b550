// What one layer of the sorting network, or one pass of the encoder, has done.
import type { RadixPass, SchemeEntry, SortTrace } from 'ntru-playground/teach';

export interface LayerReading {
  words: Int32Array;
  /** The coefficient for each value of a word's low two bits. */
  tags: number[];
  coefficient: (word: number) => number;
  swaps: number;
  /** In the whole network. */
  comparisons: number;
}

/** `position` is the number of layers that have acted. */
export function readLayer(
  entry: SchemeEntry,
  { start, layers }: SortTrace,
  position: number,
): LayerReading {
  const states = [start, ...layers.map((layer) => layer.words)];
  const words = states[position]!;
  // The sorted words and the sampler's result, side by side, say what each tag stands for.
  const tags = [0, 0, 0, 0];
  states.at(-1)!.forEach((word, i) => (tags[word & 3] = entry.value[i]!));
  const moved = layers[position - 1]?.lower.filter((i) => states[position - 1]![i] !== words[i]);
  return {
    words,
    tags,
    coefficient: (word) => tags[word & 3]!,
    swaps: moved?.length ?? 0,
    comparisons: layers.reduce((sum, { lower }) => sum + lower.length, 0),
  };
}

export function writtenBy(entry: SchemeEntry, passes: RadixPass[], position: number): Uint8Array {
  return (entry.value as Uint8Array).slice(passes[position]!.offset, passes[position + 1]?.offset);
}
