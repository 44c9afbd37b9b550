import type { ReactNode } from 'react';
import { SliderField } from '../../shared/controls/fields.tsx';
import { Drawing } from '../../shared/drawing/drawing.tsx';
import { Figure } from '../../shared/page/figure.tsx';
import { Controls } from '../../shared/page/layout.tsx';
import { Transport } from '../../shared/steps/transport.tsx';
import { formatCount } from '../../shared/text/format.ts';
import { Inline } from '../../shared/text/prose.tsx';
import { useComputed } from '../../shared/worker/hooks.ts';
import { Result, Verdict } from '../../shared/worker/result.tsx';
import { MONTGOMERY_Q as q, type PartProps } from './address.ts';
import { BIT_HEIGHT, Bits } from './bits.tsx';
import { multiplyWorker } from './bridge.ts';
import { Headline } from './headline.tsx';
import { montgomery as text } from './text.ts';

const WORD = 16;
/** A step for each bit cleared, then the shift. */
const LAST = WORD + 1;
const ROW = 54;
const top = (row: number): number => 20 + row * ROW;

export function MontgomeryPart({ state, update }: PartProps): ReactNode {
  const work = useComputed(multiplyWorker, 'montgomery', [state.u * state.v, q]);
  if (!work.data) return <Result main work={work} />;
  const { result, residues, trace } = work.data;
  const position = Math.min(state.cleared, LAST);
  const [cleared, done] = [Math.min(position, WORD), position === LAST];
  const { m, multiple, sum } = trace.steps[cleared]!;
  const x = work.args![0];
  const rows = [
    { name: `x = u × v = ${formatCount(x)}`, value: x },
    { name: `+ m × q = ${formatCount(m)} × ${formatCount(q)}`, value: multiple },
    { name: `= ${formatCount(sum)}`, value: sum },
  ];

  return (
    <Result main work={work}>
      <Figure
        name="montgomery"
        working={async () =>
          (await import('./working.ts')).montgomeryWorking(work.args!, work.data!, position)
        }
        caption={<Inline text={text.caption(trace.factor)} />}
      >
        <Transport
          position={position}
          count={LAST + 1}
          firstNumber={0}
          onChange={(cleared) => update({ cleared }, 'replace')}
        />
        <Headline text={done ? text.done : text.adding(cleared)} />
        <Drawing
          label="The bits of x, of a multiple of q, and of their sum"
          height={top(3) + BIT_HEIGHT}
        >
          {(width) => {
            const pitch = width / (2 * WORD);
            const shift = done ? `translate(${WORD * pitch}px, ${ROW}px)` : 'none';
            return (
              <g className="montgomery">
                {rows.map(({ name, value }, row) => (
                  <g key={row} className={`operand-${'ABC'[row]}`}>
                    <text y={top(row) - 7}>{name}</text>
                    <Bits {...{ value, pitch }} count={2 * WORD} x={0} y={top(row)} />
                  </g>
                ))}
                {cleared > 0 && (
                  <>
                    <rect
                      className="zeros"
                      x={width - cleared * pitch}
                      y={top(2) - 1}
                      width={cleared * pitch}
                      height={BIT_HEIGHT + 2}
                      rx={3}
                    />
                    <text className="zeros-name" x={width} y={top(2) - 7}>
                      all zeros
                    </text>
                  </>
                )}
                <g className="glides" style={{ transform: shift, opacity: Number(done) }}>
                  <Bits value={result} count={WORD} x={0} y={top(2)} pitch={pitch} />
                </g>
                {done && (
                  <text x={width / 2} y={top(3) - 7}>
                    the top half: {formatCount(result)}
                  </text>
                )}
              </g>
            );
          }}
        </Drawing>
        <Controls>
          {(['u', 'v'] as const).map((name) => (
            <SliderField
              key={name}
              label={`${name} = ${state[name]}`}
              min={0}
              max={q - 1}
              value={state[name]}
              onChange={(value) => update({ [name]: value }, 'replace')}
            />
          ))}
          {done && (
            <Verdict>
              <Inline text={text.check(result, q, residues)} />
            </Verdict>
          )}
        </Controls>
      </Figure>
    </Result>
  );
}
