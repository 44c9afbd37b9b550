import type { ComponentProps, ReactNode } from 'react';
import { Handle } from './handle.tsx';
import { clamp } from './scale.ts';

type HandleProps = ComponentProps<typeof Handle>;

interface KnobProps extends Omit<HandleProps, 'range' | 'onDrag' | 'onNudge' | 'onChange'> {
  value: number;
  min?: number;
  max: number;
  /** The whole number under the pointer. It may be out of range. */
  valueAt: (x: number, y: number) => number;
  onChange: (value: number) => void;
}

/** On paper a knob is only a mark. */
export const DRAG_SIGN = <tspan className="no-print">↔</tspan>;

/** A `Handle` that sets one whole number. */
export function Knob(props: KnobProps): ReactNode {
  const { value, min = 0, max, valueAt, onChange, children = DRAG_SIGN, ...handle } = props;
  function move(to: number): void {
    if (clamp(to, min, max) !== value) onChange(clamp(to, min, max));
  }
  return (
    <Handle
      {...handle}
      range={{ value, min, max }}
      onDrag={(x, y) => move(valueAt(x, y))}
      onNudge={(right, up) => move(value + right + up)}
    >
      {children}
    </Handle>
  );
}
