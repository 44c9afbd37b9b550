// What CSS paints on an HTML element's box: shadows, background, borders and outline.
import { gradientFill } from './gradients.ts';
import { add, COLOUR, create, grown, listItems, paint, pixels } from './sheet.ts';
import type { Attributes, Box, Definitions } from './sheet.ts';

const CORNERS = ['top-left', 'top-right', 'bottom-right', 'bottom-left'];
const SIDES = ['top', 'right', 'bottom', 'left'];

/** The element's shape, with its rounded corners, and larger by `margin`. */
export function shapeOf(
  style: CSSStyleDeclaration,
  box: Box,
  margin = 0,
  attributes: Attributes = {},
): Element {
  const { x, y, width, height } = grown(box, margin);
  const [a, b, c, d] = CORNERS.map((corner) => {
    const radius = pixels(style.getPropertyValue(`border-${corner}-radius`), box.width);
    return radius && Math.max(0, Math.min(radius + margin, width / 2, height / 2));
  }) as [number, number, number, number];
  if (a === b && b === c && c === d) {
    const size = { width: Math.max(0, width), height: Math.max(0, height) };
    return create('rect', { x, y, ...size, rx: a || undefined, ...attributes });
  }
  const arc = (r: number, dx: number, dy: number): string => `a${r} ${r} 0 0 1 ${dx * r} ${dy * r}`;
  const outline = [
    `M${x + a} ${y}H${x + width - b}${arc(b, 1, 1)}V${y + height - c}${arc(c, -1, 1)}`,
    `H${x + d}${arc(d, -1, -1)}V${y + a}${arc(a, 1, -1)}Z`,
  ];
  return create('path', { d: outline.join(''), ...attributes });
}

/** A border or the outline, by the start of its properties' names. Undefined if it does not show. */
function lineOf(
  style: CSSStyleDeclaration,
  name: string,
): { width: number; stroke: Attributes } | undefined {
  const value = (part: string): string => style.getPropertyValue(`${name}-${part}`);
  const width = value('style') === 'none' ? 0 : pixels(value('width'));
  const colour = width > 0 && paint('stroke', value('color'));
  if (!colour) return undefined;
  const dash = { dashed: 3 * width, dotted: width }[value('style')];
  const stroke = { fill: 'none', ...colour, 'stroke-width': width, 'stroke-dasharray': dash };
  return { width, stroke };
}

function drawBorders(parent: Element, style: CSSStyleDeclaration, box: Box): void {
  const lines = SIDES.map((side) => lineOf(style, `border-${side}`));
  if (lines[0] && new Set(lines.map((line) => JSON.stringify(line))).size === 1) {
    parent.append(shapeOf(style, box, -lines[0].width / 2, lines[0].stroke));
    return;
  }
  lines.forEach((line, side) => {
    if (!line) return;
    const inner = grown(box, -line.width / 2);
    const x = inner.x + (SIDES[side] === 'right' ? inner.width : 0);
    const y = inner.y + (SIDES[side] === 'bottom' ? inner.height : 0);
    const ends =
      side % 2 === 0
        ? { x1: box.x, x2: box.x + box.width, y1: y, y2: y }
        : { x1: x, x2: x, y1: box.y, y2: box.y + box.height };
    add(parent, 'line', { ...ends, ...line.stroke });
  });
}

/** The figures use shadows only as rings and bars, so blur is left out. */
function drawShadows(
  parent: Element,
  style: CSSStyleDeclaration,
  box: Box,
  definitions: Definitions,
): void {
  for (const shadow of listItems(style.boxShadow)) {
    const colour = COLOUR.exec(shadow)?.[0];
    const [dx = 0, dy = 0, blur, spread = 0] = (shadow.match(/\S+px/g) ?? []).map(parseFloat);
    const fill = colour && !blur && paint('fill', colour);
    if (!fill) continue;
    const moved = { ...grown(box, 0), x: box.x + dx, y: box.y + dy };
    if (!shadow.includes('inset')) {
      parent.append(shapeOf(style, moved, spread, fill));
      continue;
    }
    // An inner shadow is all that lies outside the moved shape: a wide stroke, clipped to the box.
    const reach = Math.abs(dx) + Math.abs(dy) + spread;
    const stroke = { fill: 'none', ...paint('stroke', colour), 'stroke-width': reach };
    const inside = definitions.clip(parent, shapeOf(style, box));
    inside.append(shapeOf(style, moved, reach / 2 - spread, stroke));
  }
}

/** Draws all that lies behind the element's content. */
export function drawBox(
  parent: Element,
  style: CSSStyleDeclaration,
  box: Box,
  definitions: Definitions,
): void {
  const inset = style.boxShadow.includes('inset');
  if (!inset) drawShadows(parent, style, box, definitions);
  if (box.width > 0 && box.height > 0) {
    const background = paint('fill', style.backgroundColor);
    if (background) parent.append(shapeOf(style, box, 0, background));
    const fill = gradientFill(style, box, definitions);
    if (fill) parent.append(shapeOf(style, box, 0, { fill }));
  }
  if (inset) drawShadows(parent, style, box, definitions);
  drawBorders(parent, style, box);
}

export function outlineOf(style: CSSStyleDeclaration, box: Box): Element | undefined {
  const line = lineOf(style, 'outline');
  return line && shapeOf(style, box, pixels(style.outlineOffset) + line.width / 2, line.stroke);
}
