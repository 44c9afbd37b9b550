import { useCallback, useRef, type MouseEvent, type ReactNode } from 'react';
import type { Role } from '../drawing/theme.ts';
import { useCanvas, type Draw } from '../drawing/use-canvas.ts';

interface BitFieldProps {
  bytes: Uint8Array;
  label: string;
  role: Role;
  height: number;
  /** A bit to circle. Bit i is bit i mod 8 of byte ⌊i/8⌋. */
  marked?: number;
  /** Hears the bit that was clicked. Offer the keyboard another way to choose one. */
  onPick?: (bit: number) => void;
}

/** Every bit of a byte string as a square, filled for 1, in reading order. */
export function BitField({ bytes, label, role, height, marked, onPick }: BitFieldProps): ReactNode {
  const count = 8 * bytes.length;
  const grid = useRef({ columns: 1, pitchX: 1, pitchY: 1 });

  const canvas = useCanvas(
    useCallback<Draw>(
      (context, { width, height, theme }) => {
        const rows = Math.max(1, Math.round(Math.sqrt((count * height) / width)));
        const columns = Math.ceil(count / rows);
        const [pitchX, pitchY] = [width / columns, height / Math.ceil(count / columns)];
        grid.current = { columns, pitchX, pitchY };
        const gap = pitchX > 5 ? 1 : 0;
        const ratio = context.getTransform().a;
        const snap = (length: number): number => Math.round(length * ratio) / ratio;
        context.fillStyle = theme[role];
        for (let bit = 0; bit < count; bit++) {
          const [column, row] = [bit % columns, Math.floor(bit / columns)];
          const [x, y] = [snap(column * pitchX), snap(row * pitchY)];
          context.globalAlpha = (bytes[bit >> 3]! >> (bit & 7)) & 1 ? 0.6 : 0.1;
          context.fillRect(
            x,
            y,
            snap((column + 1) * pitchX) - x - gap,
            snap((row + 1) * pitchY) - y - gap,
          );
        }
        if (marked === undefined) return;
        const x = ((marked % columns) + 0.5) * pitchX - gap / 2;
        const y = (Math.floor(marked / columns) + 0.5) * pitchY - gap / 2;
        context.globalAlpha = 1;
        context.arc(x, y, 6 + 0.6 * pitchX, 0, 2 * Math.PI);
        context.fillStyle = theme.surface;
        context.fill();
        context.fillStyle = context.strokeStyle = theme.bad;
        context.lineWidth = 2;
        context.stroke();
        const side = Math.max(4, pitchX - gap);
        context.fillRect(x - side / 2, y - side / 2, side, side);
      },
      [bytes, count, role, marked],
    ),
  );

  function pick({ nativeEvent: { offsetX, offsetY } }: MouseEvent): void {
    const { columns, pitchX, pitchY } = grid.current;
    const bit = Math.floor(offsetY / pitchY) * columns + Math.floor(offsetX / pitchX);
    if (bit >= 0 && bit < count) onPick?.(bit);
  }

  return (
    <canvas
      ref={canvas}
      role="img"
      aria-label={label}
      onClick={pick}
      style={{ width: '100%', height, cursor: onPick && 'pointer' }}
    />
  );
}
