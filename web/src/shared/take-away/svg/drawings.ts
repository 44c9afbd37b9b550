// The page's own SVG drawings, with what the style sheets give them written out as attributes.
import type { Lettering } from './lettering.ts';
import { add, create, paint, pixels, transformOf } from './sheet.ts';
import type { Attributes, Definitions } from './sheet.ts';

export interface Tools {
  definitions: Definitions;
  lettering: Lettering;
  pixelRatio: number;
}

const GEOMETRY = 'd points x y width height rx ry cx cy r x1 y1 x2 y2'.split(' ');

function matrixOf(element: SVGGraphicsElement): DOMMatrix {
  const { a, b, c, d, e, f } = element.getScreenCTM()!;
  return new DOMMatrix([a, b, c, d, e, f]);
}

/** A copy of the shape alone. Percentages become numbers, since it leaves the box that they refer to. */
function copyShape(shape: SVGGraphicsElement, attributes: Attributes): Element {
  const geometry = GEOMETRY.filter((name) => shape.hasAttribute(name)).map((name) => {
    const length: unknown = Reflect.get(shape, name);
    return [
      name,
      length instanceof SVGAnimatedLength
        ? String(Number(length.baseVal.value.toPrecision(6)))
        : shape.getAttribute(name),
    ];
  });
  return create(shape.localName, { ...Object.fromEntries(geometry), ...attributes });
}

/** The fill and the stroke, as one paint or as two in the order in which they are laid on. */
function paintsOf(style: CSSStyleDeclaration, { a, b }: DOMMatrix): Attributes[] {
  const unit = style.vectorEffect === 'non-scaling-stroke' ? 1 / Math.hypot(a, b) : 1;
  const dashes = style.strokeDasharray.match(/[\d.]+/g)?.map((dash) => Number(dash) * unit);
  const unless = (usual: string, value: string): string | undefined =>
    value === usual ? undefined : value;
  const fill = paint('fill', style.fill, Number(style.fillOpacity));
  const colour = paint('stroke', style.stroke, Number(style.strokeOpacity));
  const stroke = colour && {
    fill: 'none',
    ...colour,
    'stroke-width': String(pixels(style.strokeWidth) * unit),
    'stroke-dasharray': dashes?.join(' '),
    'stroke-linecap': unless('butt', style.strokeLinecap),
    'stroke-linejoin': unless('miter', style.strokeLinejoin),
  };
  if (fill && stroke) {
    return style.paintOrder.startsWith('stroke') ? [stroke, fill] : [{ ...stroke, ...fill }];
  }
  return [fill ?? stroke ?? []].flat();
}

function drawText(parent: Element, text: SVGTextElement, { lettering }: Tools): void {
  const matrix = matrixOf(text);
  const count = text.getNumberOfChars();
  const nodes = document.createTreeWalker(text, NodeFilter.SHOW_TEXT);
  // The browser numbers the characters that remain once white space has collapsed.
  let index = 0;
  let afterSpace = true;
  while (nodes.nextNode()) {
    const { data, parentElement } = nodes.currentNode as Text;
    if (parentElement!.localName === 'title') continue;
    const letters = [...data].flatMap((character) => {
      const space = /[ \t\n]/.test(character);
      if ((space && afterSpace) || index >= count) return [];
      afterSpace = space;
      const cell = text.getExtentOfChar(index);
      index += character.length;
      return [{ character, cell }];
    });
    const style = getComputedStyle(parentElement!);
    lettering.add(parent, letters, style, paintsOf(style, matrix), matrix);
  }
}

/** What limits the element: its clipping path, or the edges of an `<svg>`. */
function limitsOf(element: SVGGraphicsElement, style: CSSStyleDeclaration): Element[] {
  const id = /#([^")]+)/.exec(style.clipPath)?.[1];
  if (id) {
    const transform = transformOf(matrixOf(element));
    const shapes = document.getElementById(decodeURIComponent(id))?.children ?? [];
    return [...shapes].map((shape) => copyShape(shape as SVGGraphicsElement, { transform }));
  }
  if (!(element instanceof SVGSVGElement) || style.overflowX === 'visible') return [];
  if (!element.ownerSVGElement) {
    const { x, y, width, height } = element.getBoundingClientRect();
    return [create('rect', { x, y, width, height })];
  }
  const [x, y, width, height] = [element.x, element.y, element.width, element.height].map(
    (length) => length.baseVal.value,
  );
  const transform = transformOf(matrixOf(element.parentNode as SVGGraphicsElement));
  return [create('rect', { x, y, width, height, transform })];
}

export function drawVectors(parent: Element, element: Element, tools: Tools): void {
  if (!(element instanceof SVGGraphicsElement) || element.matches('defs, clipPath')) return;
  const style = getComputedStyle(element);
  if (style.display === 'none' || style.opacity === '0') return;
  if (style.opacity !== '1') parent = add(parent, 'g', { opacity: style.opacity });
  const limits = limitsOf(element, style);
  if (limits.length > 0) parent = tools.definitions.clip(parent, ...limits);

  if (!(element instanceof SVGGeometryElement || element instanceof SVGTextElement)) {
    for (const child of element.children) drawVectors(parent, child, tools);
  } else if (style.visibility !== 'visible') {
    return;
  } else if (element instanceof SVGTextElement) {
    drawText(parent, element, tools);
  } else {
    const matrix = matrixOf(element);
    for (const paint of paintsOf(style, matrix)) {
      parent.append(copyShape(element, { transform: transformOf(matrix), ...paint }));
    }
  }
}
