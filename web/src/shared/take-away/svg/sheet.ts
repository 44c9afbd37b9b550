// The SVG being written. It uses only what drawing programs read: no CSS, no fonts and no HTML.

const SVG = 'http://www.w3.org/2000/svg';
export const XLINK = 'http://www.w3.org/1999/xlink';

export type Attributes = Record<string, string | number | undefined>;

export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

const rounded = (value: number, digits = 2): string => String(Number(value.toFixed(digits)));

export function create(tag: string, attributes: Attributes = {}, ...children: Node[]): Element {
  const element = document.createElementNS(SVG, tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (value === undefined) continue;
    const text = typeof value === 'number' ? rounded(value) : value;
    if (name.startsWith('xlink:')) element.setAttributeNS(XLINK, name, text);
    else element.setAttribute(name, text);
  }
  element.append(...children);
  return element;
}

export function add(parent: Element, tag: string, attributes?: Attributes): Element {
  return parent.appendChild(create(tag, attributes));
}

export function transformOf({ a, b, c, d, e, f }: DOMMatrixReadOnly): string {
  return `matrix(${[a, b, c, d, e, f].map((value) => rounded(value, 5)).join(' ')})`;
}

/** `box`, larger by `margin` on every side. */
export function grown({ x, y, width, height }: Box, margin: number): Box {
  return { x: x - margin, y: y - margin, width: width + 2 * margin, height: height + 2 * margin };
}

/** The items of a CSS list, whose commas are those outside brackets. */
export function listItems(list: string): string[] {
  const items = [''];
  let depth = 0;
  for (const character of list) {
    if (character === '(') depth++;
    if (character === ')') depth--;
    if (character === ',' && depth === 0) items.push('');
    else items[items.length - 1] += character;
  }
  return items.map((item) => item.trim());
}

/** A computed length, which is in pixels or a percentage of `whole`. */
export const pixels = (length: string, whole = 0): number =>
  parseFloat(length) * (length.endsWith('%') ? whole / 100 : 1) || 0;

/** A computed colour is always written as a function. */
export const COLOUR = /[a-z]+\([^()]*\)/;

const pixel = document.createElement('canvas').getContext('2d', { willReadFrequently: true })!;
const colours = new Map<string, { hex: string; alpha: number }>();

/** Any CSS colour as SVG 1.1 has it. Painting a pixel leaves the conversion to the browser. */
export function resolveColour(colour: string): { hex: string; alpha: number } {
  if (!colours.has(colour)) {
    pixel.clearRect(0, 0, 1, 1);
    pixel.fillStyle = 'transparent';
    pixel.fillStyle = colour;
    pixel.fillRect(0, 0, 1, 1);
    const [red, green, blue, alpha] = pixel.getImageData(0, 0, 1, 1).data;
    const hex = [red!, green!, blue!].map((part) => part.toString(16).padStart(2, '0')).join('');
    colours.set(colour, { hex: `#${hex}`, alpha: alpha! / 255 });
  }
  return colours.get(colour)!;
}

/** Undefined where nothing would show. */
export function paint(use: 'fill' | 'stroke', colour: string, opacity = 1): Attributes | undefined {
  const { hex, alpha } = resolveColour(colour);
  if (alpha * opacity === 0) return undefined;
  return { [use]: hex, [`${use}-opacity`]: alpha * opacity < 1 ? alpha * opacity : undefined };
}

/** Glyphs, gradients and clipping paths, which the picture refers to by name. */
export class Definitions {
  readonly element = create('defs');

  /** Gives the reference, such as `#d3`. */
  add(definition: Element): string {
    definition.id = `d${this.element.childElementCount}`;
    this.element.append(definition);
    return `#${definition.id}`;
  }

  /** A new group in `parent`, of which only what lies within `shapes` shows. */
  clip(parent: Element, ...shapes: Element[]): Element {
    return add(parent, 'g', { 'clip-path': `url(${this.add(create('clipPath', {}, ...shapes))})` });
  }
}
