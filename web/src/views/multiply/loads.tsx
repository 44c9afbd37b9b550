import type { HybridProduct } from 'ntru-playground/teach';
import type { ReactNode } from 'react';
import { SliderField } from '../../shared/controls/fields.tsx';
import { Drawing } from '../../shared/drawing/drawing.tsx';
import { Figure } from '../../shared/page/figure.tsx';
import { Stats } from '../../shared/page/layout.tsx';
import { Transport } from '../../shared/steps/transport.tsx';
import { Inline } from '../../shared/text/prose.tsx';
import { useComputed } from '../../shared/worker/hooks.ts';
import { Result } from '../../shared/worker/result.tsx';
import { BLOCK_SIDES, type PartProps } from './address.ts';
import { Bars } from './bars.tsx';
import { multiplyWorker } from './bridge.ts';
import { Headline } from './headline.tsx';
import { loads as text } from './text.ts';

/** Every side of a block divides it. */
const N = 12;

interface GridProps {
  blocks: HybridProduct['trace'];
  d: number;
  position: number;
}

function Grid({ blocks, d, position }: GridProps): ReactNode {
  const { i, j } = blocks[position]!;
  const label = `The ${N * N} terms. This block loads ${d} of a from place ${i}, and ${d} of b from place ${j}.`;
  const range = (length: number): number[] => Array.from({ length }, (_, k) => k);
  return (
    <Drawing label={label} height="min(22rem, 84vw)">
      {(width, height) => {
        const cell = Math.min(width, height) / (N + 1.25);
        const [margin, side] = [-1.25 * cell, d * cell];
        const at = (x: number, y: number) => ({ transform: `translate(${x}px, ${y}px)` });
        const name = (letter: string, k: number, x: number, y: number): ReactNode => (
          <text key={letter + k} x={x + cell / 2} y={y + cell / 2}>
            {letter}
            <tspan dy={3} fontSize={10}>
              {k}
            </tspan>
          </text>
        );
        return (
          <g
            className="hybrid-blocks"
            transform={`translate(${(width - N * cell - margin) / 2} ${-margin})`}
            aria-hidden
          >
            {blocks.map((block, k) => (
              <rect
                key={k}
                className={k < position ? 'done' : 'waiting'}
                {...{
                  x: block.i * cell + 1,
                  y: block.j * cell + 1,
                  width: side - 2,
                  height: side - 2,
                  rx: 3,
                }}
              />
            ))}
            <g className="glides" style={at(i * cell, 0)}>
              <rect className="loaded" y={margin} width={side} height={cell} rx={4} />
              {range(d).map((k) => (
                <path key={k} d={`M${(k + 0.5) * cell} ${margin + cell}V${j * cell}`} />
              ))}
            </g>
            <g className="glides" style={at(0, j * cell)}>
              <rect className="loaded" x={margin} width={cell} height={side} rx={4} />
              {range(d).map((k) => (
                <path key={k} d={`M${margin + cell} ${(k + 0.5) * cell}H${i * cell}`} />
              ))}
            </g>
            <g className="glides current" style={at(i * cell, j * cell)}>
              <rect width={side} height={side} rx={3} />
              {range(d * d).map((k) => (
                <text key={k} x={((k % d) + 0.5) * cell} y={(Math.floor(k / d) + 0.5) * cell}>
                  ×
                </text>
              ))}
            </g>
            {range(N).flatMap((k) => [
              name('a', k, k * cell, margin),
              name('b', k, margin, k * cell),
            ])}
          </g>
        );
      }}
    </Drawing>
  );
}

export function LoadsPart({ state, update }: PartProps): ReactNode {
  const work = useComputed(multiplyWorker, 'blocks', [N, BLOCK_SIDES]);
  if (!work.data) return <Result main work={work} />;
  const { d } = state;
  const blocks = work.data[BLOCK_SIDES.indexOf(d)]!;
  const position = Math.min(state.block, blocks.length - 1);
  // Registers hold d coefficients of each operand, and 2d - 1 sums.
  const bars = BLOCK_SIDES.map((side, k) => ({
    name: `d = ${side}: ${4 * side - 1} numbers in registers`,
    value: work.data![k]!.at(-1)!.loads,
  }));
  return (
    <Result main work={work}>
      <Figure
        name="loads"
        working={async () =>
          (await import('./working.ts')).loadsWorking({
            n: N,
            d,
            sides: BLOCK_SIDES,
            traces: work.data!,
            position,
          })
        }
        caption={<Inline text={text.caption} />}
      >
        <Transport
          label="Block"
          position={position}
          count={blocks.length}
          onChange={(block) => update({ block }, 'replace')}
        />
        <Headline text={text.headline(d)} />
        <div className="columns">
          <Grid {...{ blocks, d, position }} />
          <div className="stack">
            <SliderField
              label={`Side of a block: d = ${d}`}
              min={BLOCK_SIDES[0]!}
              max={BLOCK_SIDES.at(-1)!}
              value={d}
              onChange={(side) =>
                update({ d: side, block: Math.floor(position * (d / side) ** 2) }, 'replace')
              }
            />
            <Stats
              items={[
                { label: 'Multiplications so far', value: (position + 1) * d * d },
                { label: 'Loads so far', value: blocks[position]!.loads },
              ]}
            />
            <Bars
              title={`Loads for all ${N * N} multiplications`}
              bars={bars}
              current={BLOCK_SIDES.indexOf(d)}
            />
          </div>
        </div>
      </Figure>
    </Result>
  );
}
