// Each kind of figure has its own fill, so that colour is never the only cue.
import type { Kind } from '@benches';

const TILE = 7;

/** Solid for measured, hatched for simulated, dotted for modelled, and hollow for published. */
export function fillFor(kind: Kind, colour: string, pixelRatio: number): string | CanvasPattern {
  if (kind === 'measured') return colour;
  if (kind === 'published') return `${colour}14`;
  const side = Math.round(TILE * pixelRatio);
  const tile = Object.assign(document.createElement('canvas'), { width: side, height: side });
  const context = tile.getContext('2d')!;
  context.scale(side / TILE, side / TILE);
  context.fillStyle = `${colour}55`;
  context.fillRect(0, 0, TILE, TILE);
  context.fillStyle = context.strokeStyle = colour;
  if (kind === 'modelled') {
    context.fillRect(2, 2, 2, 2);
  } else {
    // The stripes of the neighbouring tiles cross this one's corners.
    for (const x of [-TILE, 0, TILE])
      context.stroke(new Path2D(`M${x - 1} -1l${TILE + 2} ${TILE + 2}`));
  }
  const pattern = context.createPattern(tile, 'repeat')!;
  pattern.setTransform(new DOMMatrix().scale(TILE / side));
  return pattern;
}
