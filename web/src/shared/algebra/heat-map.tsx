import { memo, useLayoutEffect, useRef, type ReactNode } from 'react';
import { centred, divergingScale } from '../scale.ts';
import { useTheme, type Theme } from '../theme.ts';

const SHADES = 32;
/** A screen has fewer pixels than the largest traces have coefficients. */
const MOST_ROWS = 512;
const palettes = new WeakMap<Theme, Uint32Array>();

/** Pixels for −SHADES ... SHADES. Even the faintest shade stands out from zero. */
function paletteOf(theme: Theme): Uint32Array {
  if (!palettes.has(theme)) {
    const colour = divergingScale(theme);
    const bytes = Array.from({ length: 2 * SHADES + 1 }, (_, i) => {
      const t = i / SHADES - 1;
      return [...colour(0.3 * Math.sign(t) + 0.7 * t), 255];
    });
    palettes.set(theme, new Uint32Array(new Uint8Array(bytes.flat()).buffer));
  }
  return palettes.get(theme)!;
}

export function largestSize(values: ArrayLike<number>): number {
  let largest = 1;
  for (let i = 0; i < values.length; i++) largest = Math.max(largest, Math.abs(values[i]!));
  return largest;
}

/** Residues centred on zero, except modulo 2, where 1 reads better than −1. */
export function shownResidue(value: number, modulus?: number): number {
  return modulus && modulus > 2 ? centred(value, modulus) : value;
}

interface HeatMapProps {
  /** Of equal length; NaN is left blank. Keep the array's identity, or the picture is painted again. */
  rows: readonly ArrayLike<number>[];
  modulus?: number;
  /** The size that gets the full colour. */
  bound: number;
}

/** One pixel for each number, stretched over the parent. The parent supplies the description. */
export const HeatMap = memo(function HeatMap({ rows, modulus, bound }: HeatMapProps): ReactNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  const theme = useTheme();
  const width = rows[0]!.length;
  const height = Math.min(rows.length, MOST_ROWS);

  useLayoutEffect(() => {
    const palette = paletteOf(theme);
    const image = new ImageData(width, height);
    const pixels = new Uint32Array(image.data.buffer);
    for (let y = 0; y < height; y++) {
      const row = rows[Math.floor((y * rows.length) / height)]!;
      for (let x = 0; x < width; x++) {
        const value = shownResidue(row[x]!, modulus);
        if (Number.isNaN(value)) continue;
        const shade = Math.min(SHADES, Math.ceil((SHADES * Math.abs(value)) / bound));
        pixels[y * width + x] = palette[SHADES + Math.sign(value) * shade]!;
      }
    }
    canvas.current!.getContext('2d', { willReadFrequently: true })!.putImageData(image, 0, 0);
  }, [rows, modulus, bound, theme, width, height]);

  return <canvas ref={canvas} className="heat-map" width={width} height={height} aria-hidden />;
});
