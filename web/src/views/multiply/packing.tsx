import type { ReactNode } from 'react';
import { CoefficientKnob, powerName } from '../../figures/curves/coefficient-knobs.tsx';
import { SliderField } from '../../shared/controls/fields.tsx';
import { Drawing } from '../../shared/drawing/drawing.tsx';
import { useTween } from '../../shared/drawing/use-tween.ts';
import { Figure } from '../../shared/page/figure.tsx';
import { Inline } from '../../shared/text/prose.tsx';
import { useComputed } from '../../shared/worker/hooks.ts';
import { Result } from '../../shared/worker/result.tsx';
import type { PartProps } from './address.ts';
import { BIT_HEIGHT, Bits } from './bits.tsx';
import { multiplyWorker } from './bridge.ts';
import { Headline } from './headline.tsx';
import { packing as text } from './text.ts';

/** The heights at which the knobs rest, the operands' words and the product's lie, and it is read. */
const [KNOBS, OPERANDS, PRODUCT, READ] = [66, 112, 190, 250];
/** Between the operands' words, in bits. */
const GAP = 4;

/** A band from a coefficient's column to its field in a word. */
function Funnel(props: Record<'x' | 'y' | 'right' | 'width' | 'edge', number>): ReactNode {
  const { x, y, right, width, edge } = props;
  return (
    <path className="packing-funnel" d={`M${x - 10} ${y}h20L${right - 1} ${edge}h${2 - width}z`} />
  );
}

export function PackingPart({ state, update }: PartProps): ReactNode {
  const work = useComputed(multiplyWorker, 'packed', [state.packA, state.packB, state.room]);
  const bits = work.args?.[2] ?? state.room;
  const room = useTween(bits, 250);
  if (!work.data) return <Result main work={work} />;
  const { product, exact, trace } = work.data;
  const wrong = product.filter((value, k) => value !== exact[k]).length;

  function operand(name: 'A' | 'B', left: number, pitch: number): ReactNode {
    const values = state[`pack${name}`];
    const right = left + 32 * pitch;
    return (
      <g className={`operand-${name}`}>
        {values.map((value, k) => {
          const x = right - (k + 0.5) * 8 * pitch;
          return (
            <g key={k}>
              <text x={x} y={8}>
                {powerName(k)}
              </text>
              <Funnel
                x={x}
                y={KNOBS + 12}
                right={right - k * room * pitch}
                width={room * pitch}
                edge={OPERANDS}
              />
              <CoefficientKnob
                {...{ x, y: KNOBS, unit: 18 }}
                label={`Coefficient ${k} of ${name}`}
                range={{ value, min: 0, max: 2 }}
                onChange={(next) => update({ [`pack${name}`]: values.with(k, next) }, 'replace')}
              />
            </g>
          );
        })}
        <Bits
          value={name === 'A' ? trace.left : trace.right}
          count={32}
          x={left}
          y={OPERANDS}
          pitch={pitch}
        />
        <text x={left + 16 * pitch} y={OPERANDS + 36}>
          {name} = {String(name === 'A' ? trace.left : trace.right)}
        </text>
      </g>
    );
  }

  function whole(width: number): ReactNode {
    const pitch = width / 64;
    return (
      <g>
        <text x={width / 2} y={PRODUCT - 13}>
          A × B = {String(trace.whole)}
        </text>
        <Bits value={trace.whole} count={64} x={0} y={PRODUCT} pitch={pitch} />
        {product.map((value, k) => {
          const x = width - (k + 0.5) * 8 * pitch;
          const spoilt = value !== exact[k];
          return (
            <g key={k} className={spoilt ? 'spoilt' : undefined}>
              <Funnel
                x={x}
                y={READ - 12}
                right={width - k * room * pitch}
                width={room * pitch}
                edge={PRODUCT + BIT_HEIGHT}
              />
              <text className="read" x={x} y={READ}>
                {value}
              </text>
              <text x={x} y={READ + 19}>
                {powerName(k)}
              </text>
              {spoilt && (
                <text className="fault" x={x} y={READ + 36}>
                  not {exact[k]}
                </text>
              )}
            </g>
          );
        })}
      </g>
    );
  }

  return (
    <Result main work={work}>
      <Figure
        name="packing"
        working={async () => (await import('./working.ts')).packingWorking(work.args!, work.data!)}
        caption={<Inline text={text.caption} />}
      >
        <Headline text={text.headline(bits, Math.max(...exact), wrong)} />
        <Drawing
          label="Two polynomials packed into words, and their product read from one"
          height={READ + 42}
        >
          {(width) => {
            const pitch = width / (64 + GAP);
            return (
              <g className="packing">
                {operand('A', 0, pitch)}
                <text className="read" x={width / 2} y={OPERANDS + BIT_HEIGHT / 2}>
                  ×
                </text>
                {operand('B', (32 + GAP) * pitch, pitch)}
                {whole(width)}
              </g>
            );
          }}
        </Drawing>
        <SliderField
          label={`Room for each coefficient: ${state.room} bits`}
          min={2}
          max={8}
          value={state.room}
          onChange={(room) => update({ room }, 'replace')}
        />
      </Figure>
    </Result>
  );
}
