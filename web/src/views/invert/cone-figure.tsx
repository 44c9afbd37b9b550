import '../../figures/inverse/inverse.css';
import './pictures.css';
import type { ReactNode } from 'react';
import { shownResidue } from '../../shared/algebra/row.ts';
import { Drawing } from '../../shared/drawing/drawing.tsx';
import { Handle } from '../../shared/drawing/handle.tsx';
import { clamp } from '../../shared/drawing/scale.ts';
import { useTween } from '../../shared/drawing/use-tween.ts';
import { Figure } from '../../shared/page/figure.tsx';
import { Transport } from '../../shared/steps/transport.tsx';
import { Sentence, OnStage } from '../../shared/present/staged.tsx';
import { formatSigned } from '../../shared/text/format.ts';
import { Inline } from '../../shared/text/prose.tsx';
import { Verdict } from '../../shared/worker/result.tsx';
import type { Cone } from './cone.ts';
import { PictureKey } from './picture-key.tsx';
import { cone as text } from './picture-text.ts';
import type { Input } from './worker.ts';

const [LEFT, ROW, FOOT, WIDEST_CELL, DIGIT] = [40, 23, 62, 64, 7];

interface ConeFigureProps {
  title: string;
  input: Input;
  cones: Cone[];
  prime: number;
  /** How many coefficients are left as they were. */
  kept: number;
  onChange: (kept: number) => void;
}

/** The coefficients that the next k steps can read, and the front of a change made outside them. */
export function ConeFigure({
  title,
  cones,
  prime,
  onChange,
  ...props
}: ConeFigureProps): ReactNode {
  const kept = Math.min(props.kept, cones.length);
  const { cells, agreed } = cones[kept - 1]!;
  const reach = useTween(kept, 200);
  const floor = ROW * cells[0]!.length;
  const keep = (count: number): void => onChange(clamp(count, 1, cones.length));
  const y = (place: number): number => floor - place * ROW;

  function draw(width: number): ReactNode {
    const pitch = Math.min(WIDEST_CELL, (width - LEFT) / cells.length);
    const x = (step: number): number => LEFT + step * pitch;
    const numbered = DIGIT * String(-(prime >> 1)).length <= pitch - 2;
    const stairs = Array.from({ length: kept }, () => `h${pitch}v${ROW}`).join('');
    return (
      <>
        {cells.map((column, step) => (
          <g key={step} transform={`translate(${x(step)})`}>
            {column.map(({ value, changed }, place) => (
              <g
                key={place}
                className={`cone-cell ${changed ? 'cell-changed' : step + place < kept ? 'cell-read' : 'cell-same'}`}
              >
                <rect
                  x={1}
                  y={y(place + 1) + 1}
                  width={pitch - 2}
                  height={ROW - 2}
                  rx={changed ? ROW / 2 : 2}
                />
                {numbered && (
                  <text x={pitch / 2} y={y(place + 0.5)}>
                    {formatSigned(shownResidue(value, prime))}
                  </text>
                )}
              </g>
            ))}
            <text className="axis-name" x={pitch / 2} y={floor + 15}>
              {step + 1}
            </text>
          </g>
        ))}
        <g className="step-axis" textAnchor="end">
          {cells[0]!.map((_, place) => (
            <text key={place} x={LEFT - 6} y={y(place + 0.5) + 4}>
              {place}
            </text>
          ))}
          <text x={LEFT - 6} y={floor + 15}>
            step
          </text>
        </g>
        <text className="axis-name" transform={`translate(10 ${floor / 2}) rotate(-90)`}>
          {text.height}
        </text>
        <path className="cone-outline" d={`M${x(0)} ${y(kept)}${stairs}H${x(0)}z`} />
        <path className="cone-rail" d={`M${x(0)} ${floor + 38}H${x(cones.length)}`} />
        <path className="cone-outline" d={`M${x(0)} ${floor + 38}H${x(reach)}`} />
        <Handle
          className="cone-handle"
          x={x(reach)}
          y={floor + 38}
          label={text.handle}
          range={{ value: kept, min: 1, max: cones.length }}
          onDrag={(to) => keep(Math.round((to - LEFT) / pitch))}
          onNudge={(right, up) => keep(kept + right + up)}
        >
          {kept}
        </Handle>
        <text className="cone-hint no-print" x={x(cones.length) + 26} y={floor + 42}>
          {text.hint}
        </text>
      </>
    );
  }

  return (
    <Figure
      name="cone"
      working={async () =>
        (await import('./working/experiments.ts')).coneWorking(props.input, prime, cones, kept)
      }
      title={<Inline text={title} />}
    >
      <Sentence>
        <Inline text={text.claim(kept)} />
      </Sentence>
      <OnStage>
        <Transport
          label="Coefficients kept"
          position={kept - 1}
          count={cones.length}
          onChange={(to) => keep(to + 1)}
        />
      </OnStage>
      <div>
        <Drawing label={text.label(kept)} height={floor + FOOT}>
          {draw}
        </Drawing>
        <PictureKey meanings={text.key} />
      </div>
      <Verdict>
        <p className="picture-note" aria-live="polite">
          <Inline text={text.outcome(agreed)} />
        </p>
      </Verdict>
    </Figure>
  );
}
