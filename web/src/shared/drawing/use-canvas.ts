import { useLayoutEffect, type RefObject } from 'react';
import { useTheme, type Theme } from './theme.ts';
import { useSize } from './use-size.ts';
import { usePixelRatio } from '../present/stage.ts';

/** Sizes are in CSS pixels, and the context is scaled to match. */
export type Draw = (
  context: CanvasRenderingContext2D,
  frame: { width: number; height: number; theme: Theme },
) => void;

/**
 * A sharp canvas, which CSS must size. It is cleared and drawn when its size, the theme or `draw`
 * changes, so wrap a costly `draw` in `useCallback`.
 */
export function useCanvas(draw: Draw): RefObject<HTMLCanvasElement | null> {
  const [ref, { width, height }] = useSize<HTMLCanvasElement>();
  const theme = useTheme();
  const ratio = usePixelRatio();

  useLayoutEffect(() => {
    const canvas = ref.current;
    if (!canvas || width === 0 || height === 0) return;
    canvas.width = Math.round(width * ratio);
    canvas.height = Math.round(height * ratio);
    const context = canvas.getContext('2d')!;
    context.scale(canvas.width / width, canvas.height / height);
    draw(context, { width, height, theme });
  }, [ref, draw, width, height, theme, ratio]);

  return ref;
}
