import type { ReactNode } from 'react';
import { algorithmNames } from '../../figures/product/names.ts';
import { plural } from '../../shared/algebra/notation.ts';
import { SegmentedField } from '../../shared/controls/fields.tsx';
import { Drawing } from '../../shared/drawing/drawing.tsx';
import { useTween } from '../../shared/drawing/use-tween.ts';
import { Figure } from '../../shared/page/figure.tsx';
import { Transport } from '../../shared/steps/transport.tsx';
import { Inline } from '../../shared/text/prose.tsx';
import { useComputed } from '../../shared/worker/hooks.ts';
import { Result } from '../../shared/worker/result.tsx';
import { AREA_METHODS, type PartProps } from './address.ts';
import { Bars } from './bars.tsx';
import { multiplyWorker } from './bridge.ts';
import { Headline } from './headline.tsx';
import { area as text } from './text.ts';
import type { Level } from './worker.ts';

/** Near sntrup761's length, and every method cuts it evenly. */
const N = 768;
const MARGIN = 22;

/** In coefficients. */
type Square = { x: number; y: number; side: number };

/** The squares that stay after `depth` cuts, one from each diagonal, and those that each cut drops. */
function cut(levels: Level[], depth: number): { kept: Square[]; dropped: Square[][] } {
  let kept = [{ x: 0, y: 0, side: levels[0]!.length }];
  const dropped: Square[][] = [];
  for (const { length: side } of levels.slice(1, depth + 1)) {
    const ways = kept[0]!.side / side;
    const cells = kept.flatMap(({ x, y }) =>
      Array.from({ length: ways * ways }, (_, cell) => {
        const [i, j] = [cell % ways, Math.floor(cell / ways)];
        return { x: x + i * side, y: y + j * side, side, stays: i === 0 || j === ways - 1 };
      }),
    );
    kept = cells.filter(({ stays }) => stays);
    dropped.push(cells.filter(({ stays }) => !stays));
  }
  return { kept, dropped };
}

function Squares({ levels, level }: { levels: Level[]; level: number }): ReactNode {
  const progress = Math.min(useTween(level, 700), levels.length - 1);
  const { kept, dropped } = cut(levels, Math.ceil(progress));
  const label = `The square of all multiplications, of which ${plural(levels[level]!.count, 'small square')} remain`;
  return (
    <Drawing label={label} height="min(21rem, 82vw)">
      {(width, height) => {
        const size = Math.min(width, height) - MARGIN;
        const unit = size / levels[0]!.length;
        const path = (squares: Square[], scale = 1): string =>
          squares
            .map(({ x, y, side }) => {
              const [inset, edge] = [(side * (1 - scale)) / 2, side * scale * unit];
              return `M${(x + inset) * unit} ${(y + inset) * unit}h${edge}v${edge}h${-edge}z`;
            })
            .join('');
        const leaving = dropped.at(-1) ?? [];
        return (
          <g
            className="saved-area"
            transform={`translate(${(width - size + MARGIN) / 2} ${MARGIN})`}
          >
            <text x={size / 2} y={-9}>
              the {levels[0]!.length} coefficients of a
            </text>
            <text transform={`translate(-9 ${size / 2}) rotate(-90)`}>
              the {levels[0]!.length} coefficients of b
            </text>
            <path className="saved" d={path(dropped.flat())} />
            <path
              d={path(kept) + path(leaving, Math.ceil(progress) - progress)}
              strokeWidth={kept.length > 100 ? 0.5 : 2}
            />
          </g>
        );
      }}
    </Drawing>
  );
}

export function AreaPart({ state, update }: PartProps): ReactNode {
  const work = useComputed(multiplyWorker, 'levels', [state.method, N]);
  const levels = work.data;
  if (!levels) return <Result main work={work} />;
  const level = Math.min(state.level, levels.length - 1);
  const bars = levels.map(({ count, length }, depth) => {
    const method =
      algorithmNames[depth === 0 ? 'schoolbook' : depth === 1 ? work.args![0] : 'karatsuba'];
    return {
      name: `${depth > 1 ? 'then ' : ''}${method}: ${count} × ${length}²`,
      value: count * length ** 2,
    };
  });
  return (
    <Result main work={work}>
      <Figure
        name="area"
        working={async () =>
          (await import('../../figures/product/working/recursion.ts')).recursionWorking(
            levels.slice(0, level + 1),
            true,
          )
        }
        caption={<Inline text={text.caption} />}
      >
        <Transport
          label="Cuts"
          position={level}
          count={levels.length}
          firstNumber={0}
          onChange={(level) => update({ level }, 'replace')}
        />
        <Headline text={text.headline(levels[0]!, levels[level]!)} />
        <div className="columns">
          <Squares {...{ levels, level }} />
          <div className="stack">
            <SegmentedField
              label="First cut"
              options={AREA_METHODS.map((value) => ({ value, label: algorithmNames[value] }))}
              value={state.method}
              onChange={(method) => update({ method })}
            />
            <Bars title="Multiplications after each cut" bars={bars} current={level} />
          </div>
        </div>
      </Figure>
    </Result>
  );
}
