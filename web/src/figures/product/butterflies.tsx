import type { ReactNode } from 'react';
import { ScrollX } from '../../shared/page/layout.tsx';

interface ButterfliesProps {
  /** The input, then the output of each layer. */
  layers: ArrayLike<number>[];
  gaps: number[];
  current: number;
  prime: number;
}

const LAYER_HEIGHT = 56;
const TEXT_HEIGHT = 20;
const DIGIT_WIDTH = 7.5;

/** A transform's wiring, with its numbers as far as the current layer. */
export function Butterflies({ layers, gaps, current, prime }: ButterfliesProps): ReactNode {
  const size = layers[0]!.length;
  const pitch = Math.max(DIGIT_WIDTH * (String(prime).length + 1), 640 / size);
  const [width, height] = [size * pitch, gaps.length * LAYER_HEIGHT + TEXT_HEIGHT];
  const x = (i: number): number => (i + 0.5) * pitch;
  const wires = (layer: number, from: number[]): string =>
    from
      .flatMap((i) => [i, i ^ gaps[layer]!].map((to) => [i, to] as const))
      .map(
        ([i, to]) =>
          `M${x(i)} ${layer * LAYER_HEIGHT + TEXT_HEIGHT}L${x(to)} ${(layer + 1) * LAYER_HEIGHT}`,
      )
      .join('');
  const all = Array.from({ length: size }, (_, i) => i);

  return (
    <ScrollX label="Layers of butterflies">
      <svg
        className="diagram butterflies"
        viewBox={`0 0 ${width} ${height}`}
        style={{ minWidth: 0.85 * width, maxWidth: 1.15 * width }}
      >
        {gaps.map((_, layer) => (
          <path
            key={layer}
            d={wires(layer, all)}
            className={layer === current ? 'current' : undefined}
          />
        ))}
        <path d={wires(current, [0, gaps[current]!])} className="example" />
        {layers.slice(0, current + 2).map((values, layer) =>
          all.map((i) => (
            <text
              key={`${layer} ${i}`}
              x={x(i)}
              y={layer * LAYER_HEIGHT + TEXT_HEIGHT / 2}
              fontWeight={layer > current ? 700 : undefined}
            >
              {values[i]}
            </text>
          )),
        )}
      </svg>
    </ScrollX>
  );
}
