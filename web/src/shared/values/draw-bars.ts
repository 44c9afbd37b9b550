import { formatSigned } from '../text/format.ts';
import { clamp, divergingScale } from '../drawing/scale.ts';
import type { Draw } from '../drawing/use-canvas.ts';

/** `bound` gets the full height. `marks` and `cursor` index `values`; a negative cursor is none. */
export function drawBars(values: number[], bound: number, marks: number[], cursor: number): Draw {
  return (context, { width, height, theme }) => {
    const colour = divergingScale(theme);
    const pitch = width / values.length;
    const gap = pitch > 4 ? Math.min(3, pitch / 5) : 0;
    const numbered = pitch >= 8 * (String(Math.ceil(bound)).length + 1);
    const middle = height / 2;
    // Bars of a pixel or more get sharp edges. Thinner ones blend, so that none is dropped.
    const ratio = context.getTransform().a;
    const grain = pitch * ratio >= 1 ? ratio : 256;
    const edge = (i: number): number => Math.round(i * pitch * grain) / grain;

    context.fillStyle = theme.highlight;
    for (const i of marks) context.fillRect(edge(i) - 2, 0, pitch + 4, height);
    context.fillStyle = theme.rule;
    context.fillRect(0, middle - 0.5, width, 1);
    context.font = `13px ${theme.fontMono}`;
    context.textAlign = 'center';
    values.forEach((value, i) => {
      const t = clamp(value / bound, -1, 1);
      context.fillStyle = `rgb(${colour(Math.sign(t) * (0.45 + 0.55 * Math.abs(t)))})`;
      context.fillRect(edge(i) + gap / 2, middle, edge(i + 1) - edge(i) - gap, -t * (middle - 4));
      if (!numbered) return;
      context.fillStyle = theme.ink;
      context.fillText(
        formatSigned(value),
        (i + 0.5) * pitch,
        value < 0 ? middle - 5 : middle + 13,
      );
    });
    context.fillStyle = context.strokeStyle = theme.ink;
    for (const i of marks) context.fillRect(edge(i) - 2, height - 2, pitch + 4, 2);
    if (cursor >= 0)
      context.strokeRect(edge(cursor) - 0.5, 0.5, Math.max(pitch, 1) + 1, height - 1);
  };
}
