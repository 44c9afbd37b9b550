import type { ReactNode } from 'react';
import { Drawing } from '../../shared/drawing/drawing.tsx';
import { Knob } from '../../shared/drawing/knob.tsx';
import { clamp } from '../../shared/drawing/scale.ts';
import { BITS, UNTOUCHED } from './address.ts';
import type { Attempts } from './attempts.ts';
import { strips } from './text.ts';

interface BitStripsProps extends Omit<Attempts, 'key'> {
  tamper: number;
  onTamper: (bit: number) => void;
}

/** The knob rests here, left of the bits, when it flips none. */
const PARKING = 18;
const LEFT = 50;
const HALF_LABEL = 46;
const [TRACK, UNCHECKED, CHECKED] = [34, 78, 122];

/** Every flip side by side: what would come of it without the check, and what does with it. */
export function BitStrips({ untouched, flipped, tamper, onTamper }: BitStripsProps): ReactNode {
  const decrypting = flipped.filter(({ decrypted }) => decrypted.changed.length === 0).length;
  const rejected = flipped.filter(({ accepted }) => !accepted).length;
  const label = `Of ${BITS} flips, ${decrypting} still decrypt to Bob’s message. The check rejects ${rejected}.`;
  return (
    <Drawing label={label} height={CHECKED + 14}>
      {(width) => {
        const pitch = (width - LEFT - 8) / BITS;
        const half = Math.min(7, pitch / 2 - 1);
        const x = (bit: number): number =>
          bit === UNTOUCHED ? PARKING : LEFT + (bit + 0.5) * pitch;
        const chosen = tamper === UNTOUCHED ? 'No bit is flipped' : `Bit ${tamper} is flipped`;
        const square = (bit: number, y: number, filled: boolean): ReactNode => (
          <>
            {bit === tamper && (
              <rect
                className="chosen"
                x={-half - 4}
                y={y - 10}
                width={2 * half + 8}
                height={21}
                rx={3}
              />
            )}
            <rect
              className={filled ? 'filled' : 'empty'}
              x={-half}
              y={y - 7}
              width={2 * half}
              height={14}
            />
          </>
        );
        return (
          <g className="strips-of-bits">
            <text x={clamp(x(tamper), HALF_LABEL, width - HALF_LABEL)} y={12} textAnchor="middle">
              {chosen}
            </text>
            <line x1={PARKING} x2={x(BITS - 1)} y1={TRACK} y2={TRACK} />
            {[untouched, ...flipped].map(({ accepted, decrypted }, index) => {
              const bit = index + UNTOUCHED;
              return (
                <g key={bit} transform={`translate(${x(bit)})`} onClick={() => onTamper(bit)}>
                  <rect
                    className="column"
                    x={-pitch / 2}
                    y={TRACK - 10}
                    width={pitch}
                    height={CHECKED - TRACK + 22}
                  />
                  {square(bit, UNCHECKED, decrypted.changed.length === 0)}
                  {square(bit, CHECKED, accepted)}
                </g>
              );
            })}
            <text x={PARKING} y={UNCHECKED - 14} textAnchor="middle">
              {strips.untouched}
            </text>
            <path className="divider" d={`M${LEFT - 7} ${UNCHECKED - 26}V${CHECKED + 10}`} />
            <text x={LEFT} y={UNCHECKED - 14}>
              {strips.unchecked}
            </text>
            <text x={LEFT} y={CHECKED - 14}>
              {strips.checked}
            </text>
            <Knob
              x={x(tamper)}
              y={TRACK}
              label="Flipped bit"
              value={tamper}
              min={UNTOUCHED}
              max={BITS - 1}
              aria-valuetext={chosen}
              valueAt={(at) => Math.floor((at - LEFT) / pitch)}
              onChange={onTamper}
            />
          </g>
        );
      }}
    </Drawing>
  );
}
