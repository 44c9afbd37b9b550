// The pieces of one level of Toom-Cook or Karatsuba, each flying in from those that it is made of.
import { memo, type CSSProperties, type ReactNode } from 'react';
import { largestSize } from '../../shared/algebra/row.ts';
import { Drawing } from '../../shared/drawing/drawing.tsx';
import { divergingWash } from '../../shared/drawing/scale.ts';
import { useSlide } from '../../shared/present/stage.ts';
import type { Piece } from './pieces.ts';

const HEIGHT = 19;
/** The top of each line of pieces. */
const TOPS = [0, 40, 61, 101, 141, 162, 202];
const PRESENTED_TOPS = [0, 30, 50, 80, 110, 130, 160];
const LINE_NAMES = { 0: 'split', 1: 'evaluate', 3: 'multiply', 4: 'put in place', 6: 'add up' };
/** A longer piece shows a sample of its coefficients. */
const MOST_CELLS = 24;
const NARROW = 560;

const Cells = memo(function Cells({ values, width }: { values: Piece['values']; width: number }) {
  const [count, bound] = [Math.min(values.length, MOST_CELLS), largestSize(values)];
  return Array.from({ length: count }, (_, i) => (
    <rect
      key={i}
      x={(i * width) / count}
      width={width / count}
      height={HEIGHT}
      fill={divergingWash(values[Math.floor((i * values.length) / count)]! / bound)}
    />
  ));
});

export function Flow({ pieces, position }: { pieces: Piece[]; position: number }): ReactNode {
  const tops = useSlide() === undefined ? TOPS : PRESENTED_TOPS;
  const arriving = pieces.filter(({ step }) => step === position);
  const sources = new Set(arriving.flatMap(({ from }) => from));
  const label = `The pieces of the product. This step makes ${arriving.map(({ name }) => name).join(', ') || 'none'}.`;

  return (
    <Drawing label={label} height={tops.at(-1)! + HEIGHT}>
      {(fullWidth) => {
        const gutter = fullWidth < NARROW ? 0 : 84;
        const box = ({ left, width, line }: Piece) => ({
          x: gutter + left * (fullWidth - gutter),
          y: tops[line]!,
          width: width * (fullWidth - gutter),
        });
        /** Where a source lands: across the whole piece, or in its own place if it is only added. */
        const landing = (source: Piece, piece: Piece) =>
          piece.gathers ? box({ ...source, line: piece.line }) : box(piece);

        function wire(source: Piece, piece: Piece): string {
          const [from, to] = [box(source), landing(source, piece)];
          const [x1, x2] = [from.x + from.width / 2, to.x + to.width / 2];
          // The values of A and B lie one on the other, and wires stop at the edge of the pair.
          const y1 = tops[source.line === 1 ? 2 : source.line]! + HEIGHT;
          const y2 = tops[piece.line === 2 ? 1 : piece.line]!;
          const middle = (y1 + y2) / 2;
          return `M${x1} ${y1}C${x1} ${middle} ${x2} ${middle} ${x2} ${y2}`;
        }
        function flight(source: Piece, piece: Piece): ReactNode {
          const [from, to] = [box(source), landing(source, piece)];
          const style = {
            '--from': `translate(${from.x}px, ${from.y}px)`,
            '--to': `translate(${to.x}px, ${to.y}px) scaleX(${to.width / from.width})`,
          };
          return (
            <g
              key={`${position} ${source.name} ${piece.name}`}
              className="flies"
              style={style as CSSProperties}
            >
              <Cells values={source.values} width={from.width} />
            </g>
          );
        }
        const stateOf = (piece: Piece): string => {
          if (piece.step === position) return piece.from.length > 0 ? 'current lands' : 'current';
          return piece.step > position ? 'later' : sources.has(piece) ? 'source' : '';
        };

        return (
          <g className="piece-flow" aria-hidden>
            {gutter > 0 &&
              Object.entries(LINE_NAMES).map(([line, name]) => (
                <text key={name} className="flow-stage" y={tops[Number(line)]! + HEIGHT / 2}>
                  {name}
                </text>
              ))}
            {pieces.map((piece, i) => {
              const { x, y, width } = box(piece);
              return (
                <g
                  key={i}
                  className={`flow-piece ${stateOf(piece)}`}
                  transform={`translate(${x} ${y})`}
                >
                  {piece.step <= position && (
                    <g className="piece-cells">
                      <Cells values={piece.values} width={width} />
                    </g>
                  )}
                  <rect className="piece-edge" width={width} height={HEIGHT} rx={2} />
                  <text x={width / 2} y={HEIGHT / 2}>
                    {piece.name}
                  </text>
                </g>
              );
            })}
            <path
              className="flow-wires"
              d={arriving
                .flatMap((piece) => piece.from.map((source) => wire(source, piece)))
                .join('')}
            />
            {arriving.flatMap((piece) => piece.from.map((source) => flight(source, piece)))}
          </g>
        );
      }}
    </Drawing>
  );
}
