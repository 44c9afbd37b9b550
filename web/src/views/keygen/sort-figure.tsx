import type { SchemeEntry, SortTrace } from 'ntru-playground/teach';
import type { ReactNode } from 'react';
import { Figure } from '../../shared/layout.tsx';
import { Polynomial } from '../../shared/polynomial.tsx';
import type { Theme } from '../../shared/theme.ts';
import { Transport } from '../../shared/transport.tsx';
import { useCanvas, type Draw } from '../../shared/use-canvas.ts';
import { sorting } from './text.ts';

interface SortFigureProps {
  entry: SchemeEntry;
  sort: SortTrace;
  /** How many layers have acted. */
  position: number;
  onChange: (position: number) => void;
}

type Colour = (word: number, theme: Theme) => string;

const MOST_WIRES = 32;

export function SortFigure({
  entry,
  sort,
  position: wanted,
  onChange,
}: SortFigureProps): ReactNode {
  const { start, layers } = sort;
  const position = Math.min(wanted, layers.length);
  const states = [start, ...layers.map((layer) => layer.words)];
  const words = states[position]!;
  // The sorted words and the sampler's result, side by side, say what each tag stands for.
  const meanings = new Map(Array.from(states.at(-1)!, (word, i) => [word & 3, entry.value[i]!]));
  const coefficient = (word: number): number => meanings.get(word & 3)!;
  const colour: Colour = (word, theme) =>
    [theme.negative, theme.edge, theme.positive][coefficient(word) + 1]!;

  const wired = start.length <= MOST_WIRES;
  const canvas = useCanvas(wired ? drawNetwork(sort, position, colour) : drawKeys(words, colour));
  const layer = layers[position - 1];
  const swaps = layer?.lower.filter((i) => states[position - 1]![i] !== words[i]).length ?? 0;
  const comparisons = layers.reduce((sum, { lower }) => sum + lower.length, 0);
  const key = wired ? sorting.network : sorting.scatter;
  return (
    <Figure title={sorting.title} caption={`${key} ${sorting.why(comparisons)}`}>
      <canvas
        ref={canvas}
        role="img"
        aria-label={key}
        style={{ width: '100%', height: wired ? Math.max(180, 11 * start.length) : 280 }}
      />
      <Transport
        label="Layer"
        firstNumber={0}
        position={position}
        count={layers.length + 1}
        stepsPerSecond={wired ? 1.5 : 5}
        onChange={onChange}
      />
      <p className="prose inner-note">
        {layer ? sorting.layer(layer.lower.length, layer.distance, swaps) : sorting.start}{' '}
        {position === layers.length && sorting.end}
      </p>
      <Polynomial
        label="The coefficients so far"
        role="secret"
        height={36}
        coefficients={Array.from(words, coefficient)}
      />
    </Figure>
  );
}

/** Gives each rung of a layer the first column in which it overlaps no other. */
function placeRungs(lower: Uint16Array, distance: number): number[] {
  const reached: number[] = [];
  return Array.from(lower, (top) => {
    const free = reached.findIndex((bottom) => bottom < top);
    const column = free < 0 ? reached.length : free;
    reached[column] = top + distance;
    return column;
  });
}

function drawNetwork({ start, layers }: SortTrace, position: number, colour: Colour): Draw {
  return (context, { width, height, theme }) => {
    const placed = layers.map(({ lower, distance }) => placeRungs(lower, distance));
    const spans = placed.map((columns) => Math.max(0, ...columns) + 2);
    const pitch = width / spans.reduce((sum, span) => sum + span, 2);
    const y = (wire: number): number => ((wire + 0.5) * height) / start.length;
    const thickness = Math.min(7, y(0));
    const wire = (i: number, from: number, to: number, word?: number): void => {
      context.fillStyle = word === undefined ? theme.rule : colour(word, theme);
      const size = word === undefined || context.fillStyle === theme.edge ? 1.5 : thickness;
      context.fillRect(from, y(i) - size / 2, to - from + 0.5, size);
    };

    start.forEach((word, i) => wire(i, 0, pitch, word));
    let left = pitch;
    layers.forEach(({ lower, distance, words }, index) => {
      const right = left + spans[index]! * pitch;
      const before = layers[index - 1]?.words ?? start;
      const done = index < position;
      const rungs = Array.from(lower, (top, k) => ({
        top,
        x: left + (placed[index]![k]! + 1) * pitch,
      }));
      if (index === position - 1) {
        context.fillStyle = theme.highlight;
        context.fillRect(left, 0, right - left, height);
      }
      words.forEach((word, i) => {
        const x = rungs.find(({ top }) => top === i || top + distance === i)?.x ?? left;
        wire(i, left, x, done ? before[i] : undefined);
        wire(i, x, right, done ? word : undefined);
      });
      for (const { top, x } of rungs) {
        const swapped = done && before[top] !== words[top];
        const size = swapped ? Math.min(2.5, pitch / 2) : 1;
        context.fillStyle = swapped ? theme.ink : theme.edge;
        context.fillRect(x - size / 2, y(top), size, y(top + distance) - y(top));
        context.beginPath();
        for (const end of [top, top + distance])
          context.arc(x, y(end), Math.min(size + 1.5, pitch / 2.5), 0, 2 * Math.PI);
        context.fill();
      }
      left = right;
    });
    layers
      .at(-1)!
      .words.forEach((word, i) =>
        wire(i, left, width, position === layers.length ? word : undefined),
      );
  };
}

function drawKeys(words: Int32Array, colour: Colour): Draw {
  return (context, { width, height, theme }) => {
    const radius = width < 500 ? 1.6 : 2.4;
    context.strokeStyle = theme.rule;
    context.strokeRect(0.5, 0.5, width - 1, height - 1);
    words.forEach((word, i) => {
      context.fillStyle = colour(word, theme);
      context.beginPath();
      context.arc(
        6 + ((width - 12) * i) / (words.length - 1),
        6 + (height - 12) * (0.5 - word / 2 ** 32),
        radius,
        0,
        2 * Math.PI,
      );
      context.fill();
    });
  };
}
