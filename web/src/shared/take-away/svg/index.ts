// Writes a laid-out figure as an SVG of plain shapes. The libraries that photograph a page wrap
// its HTML in a foreignObject, which only browsers draw.
import { drawBox, outlineOf, shapeOf } from './boxes.ts';
import { drawVectors, type Tools } from './drawings.ts';
import { replaceGeneratedContent } from './generated.ts';
import { Lettering, lettersOf } from './lettering.ts';
import { add, create, Definitions, grown, paint, pixels, transformOf, XLINK } from './sheet.ts';
import type { Box } from './sheet.ts';

export interface Picture {
  /** In CSS pixels. */
  width: number;
  height: number;
  /** The pixels that its canvases have to a CSS pixel. */
  pixelRatio: number;
  /** The file, at its own size or another. */
  svg: (size?: { width: number; height: number }) => Blob;
}

/** Takes away an element's rotation and scale, so that it can be measured, and gives them as a matrix. */
function straighten(element: HTMLElement, style: CSSStyleDeclaration): DOMMatrix | undefined {
  const { rotate, scale, transform, transformOrigin } = style;
  if ([rotate, scale, transform].every((value) => value === 'none')) return undefined;
  const [across = 1, down = across] = scale === 'none' ? [] : scale.split(' ').map(Number);
  const turn = new DOMMatrix().rotate(pixels(rotate)).scale(across, down);
  const matrix = turn.multiply(new DOMMatrix(transform));
  Object.assign(element.style, { rotate: 'none', scale: 'none', transform: 'translate(0)' });
  const box = element.getBoundingClientRect();
  const [dx = 0, dy = 0] = transformOrigin.split(' ').map(parseFloat);
  const origin = new DOMMatrix().translate(box.x + dx, box.y + dy);
  return origin.multiply(matrix).multiply(origin.inverse());
}

/** The shape outside which the element's content is cut off, if there is one. */
function limitOf(style: CSSStyleDeclaration, box: Box): Element | undefined {
  const insets = /^inset\((.*)\)/.exec(style.clipPath)?.[1]?.split(' ').map(parseFloat);
  if (insets) {
    const [top = 0, right = top, bottom = top, left = right] = insets;
    const size = { width: box.width - left - right, height: box.height - top - bottom };
    return create('rect', { x: box.x + left, y: box.y + top, ...size });
  }
  if (style.overflowX === 'visible' || style.display === 'inline') return undefined;
  const margin = pixels(style.getPropertyValue('overflow-clip-margin'));
  return shapeOf(style, box, margin - pixels(style.borderTopWidth));
}

/** Positioned elements are painted over their siblings, in the order of their z-index. */
function layerOf(node: Node): number {
  if (!(node instanceof Element)) return 0;
  const { position, zIndex } = getComputedStyle(node);
  return Number(zIndex) || (position === 'static' ? 0 : 0.5);
}

function drawWords(parent: Element, text: Text, style: CSSStyleDeclaration, tools: Tools): void {
  const fill = style.visibility === 'visible' && paint('fill', style.color);
  if (!fill) return;
  const letters = lettersOf(text);
  tools.lettering.add(parent, letters, style, [fill]);
  const level = { underline: 0.82, 'line-through': 0.52 }[style.textDecorationLine];
  if (level === undefined) return;
  for (const { cell } of letters) {
    const { x, y, width, height } = cell;
    add(parent, 'rect', { x, y: y + level * height, width, height: 1, ...fill });
  }
}

function imageOf(canvas: HTMLCanvasElement, style: CSSStyleDeclaration, scale: number): Element {
  const { x, y, width, height } = canvas.getBoundingClientRect();
  let source = canvas;
  // A heat map has a pixel for each number. Not every browser keeps an SVG from blurring those.
  if (style.imageRendering === 'pixelated') {
    const size = { width: Math.ceil(width * scale), height: Math.ceil(height * scale) };
    source = Object.assign(document.createElement('canvas'), size);
    const context = Object.assign(source.getContext('2d')!, { imageSmoothingEnabled: false });
    context.drawImage(canvas, 0, 0, size.width, size.height);
  }
  const place = { x, y, width, height, preserveAspectRatio: 'none' };
  return create('image', { ...place, 'xlink:href': source.toDataURL() });
}

/** Gives the outlines of the element, for its parent to draw over the element's neighbours. */
function drawElement(parent: Element, element: HTMLElement, tools: Tools): Element[] {
  const style = getComputedStyle(element);
  if (style.display === 'none' || style.opacity === '0') return [];
  const outside = parent;
  const matrix = straighten(element, style);
  if (matrix) parent = add(parent, 'g', { transform: transformOf(matrix) });
  if (style.opacity !== '1') parent = add(parent, 'g', { opacity: style.opacity });

  const boxes = style.visibility === 'visible' ? [...element.getClientRects()] : [];
  for (const box of boxes) drawBox(parent, style, grown(box, 0), tools.definitions);
  const limit = limitOf(style, element.getBoundingClientRect());
  const inside = limit ? tools.definitions.clip(parent, limit) : parent;
  if (element instanceof HTMLCanvasElement && element.width * element.height > 0 && boxes[0]) {
    inside.append(imageOf(element, style, tools.pixelRatio));
  }
  const over: Element[] = [];
  for (const child of [...element.childNodes].sort((a, b) => layerOf(a) - layerOf(b))) {
    if (child instanceof Text) drawWords(inside, child, style, tools);
    else if (child instanceof HTMLElement) over.push(...drawElement(inside, child, tools));
    else if (child instanceof SVGElement) drawVectors(inside, child, tools);
  }
  inside.append(...over);

  const outlines = boxes.flatMap((box) => outlineOf(style, box) ?? []);
  if (parent === outside) return outlines;
  parent.append(...outlines);
  return [];
}

/** `copy` must be in the document, and is altered. */
export async function writeSvg(
  copy: HTMLElement,
  title: string,
  pixelRatio: number,
): Promise<Picture> {
  const tools = { definitions: new Definitions(), lettering: new Lettering(), pixelRatio };
  const box = copy.getBoundingClientRect();
  const [width, height] = [Math.floor(box.width), Math.floor(box.height)];
  const root = create('svg', { width, height, viewBox: `0 0 ${width} ${height}` });
  root.setAttributeNS('http://www.w3.org/2000/xmlns/', 'xmlns:xlink', XLINK);
  add(root, 'title').append(title.replace(/\p{C}/gu, ''));
  root.append(tools.definitions.element);
  replaceGeneratedContent(copy);
  drawElement(add(root, 'g', { transform: `translate(${-box.x} ${-box.y})` }), copy, tools);
  await tools.lettering.draw(tools.definitions);

  function svg(size = { width, height }): Blob {
    root.setAttribute('width', String(size.width));
    root.setAttribute('height', String(size.height));
    const text = new XMLSerializer().serializeToString(root);
    return new Blob(['<?xml version="1.0" encoding="UTF-8"?>\n', text], { type: 'image/svg+xml' });
  }
  return { width, height, pixelRatio, svg };
}
