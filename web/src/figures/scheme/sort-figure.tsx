import type { SchemeEntry, SortTrace } from 'ntru-playground/teach';
import type { ReactNode } from 'react';
import type { Playback } from '../../shared/steps/stepper.tsx';
import { Figure } from '../../shared/page/figure.tsx';
import { Sentence } from '../../shared/present/staged.tsx';
import { Polynomial } from '../../shared/values/polynomial.tsx';
import { Transport } from '../../shared/steps/transport.tsx';
import { useCanvas } from '../../shared/drawing/use-canvas.ts';
import { drawKeys, drawNetwork, type Colour } from './draw-sort.ts';
import { readLayer } from './inner-steps.ts';
import { sorting } from './text.ts';

/** `position` is the number of layers that have acted. */
interface SortFigureProps extends Playback {
  entry: SchemeEntry;
  sort: SortTrace;
}

const MOST_WIRES = 32;

export function SortFigure({ entry, sort, position: wanted, onSeek }: SortFigureProps): ReactNode {
  const { start, layers } = sort;
  const position = Math.min(wanted, layers.length);
  const { words, coefficient, swaps, comparisons } = readLayer(entry, sort, position);
  const colour: Colour = (word, theme) =>
    [theme.negative, theme.edge, theme.positive][coefficient(word) + 1]!;

  const wired = start.length <= MOST_WIRES;
  const canvas = useCanvas(wired ? drawNetwork(sort, position, colour) : drawKeys(words, colour));
  const layer = layers[position - 1];
  const key = wired ? sorting.network : sorting.scatter;
  return (
    <Figure
      name="sorting"
      working={async () => (await import('./working.ts')).sortingWorking(entry, sort, position)}
      title={sorting.title}
      caption={`${key} ${sorting.why(comparisons)}`}
    >
      <Transport
        label="Layer"
        firstNumber={0}
        position={position}
        count={layers.length + 1}
        stepsPerSecond={wired ? 1.5 : 5}
        onChange={onSeek}
      />
      <Sentence className="prose inner-note">
        {layer ? sorting.layer(layer.lower.length, layer.distance, swaps) : sorting.start}{' '}
        {position === layers.length && sorting.end}
      </Sentence>
      <canvas
        ref={canvas}
        role="img"
        aria-label={key}
        style={{ width: '100%', height: wired ? Math.max(180, 11 * start.length) : 280 }}
      />
      <Polynomial
        label="The coefficients so far"
        role="secret"
        height={36}
        coefficients={Array.from(words, coefficient)}
      />
    </Figure>
  );
}
