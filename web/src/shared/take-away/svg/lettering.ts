// Text as outlines. The browser has laid it out, so each letter goes where the browser put it.
import { EM, outliner, type Typeface } from './fonts.ts';
import { add, create, transformOf } from './sheet.ts';
import type { Attributes, Box, Definitions } from './sheet.ts';

/** A character and its cell, which reaches from the font's ascent to its descent. */
export interface Letter {
  character: string;
  cell: Box;
}

interface Run {
  group: Element;
  type: Typeface;
  /** Where each baseline starts, in the units of an outline. */
  places: { character: string; x: number; y: number }[];
}

const ruler = document.createElement('canvas').getContext('2d')!;
const INVISIBLE = /[\s\p{C}]/u;

/** How far down a cell the baseline lies, from 0 to 1. */
function baselineOf({ families, weight, italic }: Typeface): number {
  ruler.font = `${italic ? 'italic' : ''} ${weight} 100px ${families}`;
  const { fontBoundingBoxAscent: above, fontBoundingBoxDescent: below } = ruler.measureText('x');
  return above / (above + below);
}

export function lettersOf(text: Text): Letter[] {
  const range = document.createRange();
  return [...text.data.matchAll(/./gsu)].flatMap(({ 0: character, index }) => {
    range.setStart(text, index);
    range.setEnd(text, index + character.length);
    // At the start of a line, WebKit also gives an empty box at the end of the line before.
    const cell = [...range.getClientRects()].at(-1);
    return cell ? [{ character, cell }] : [];
  });
}

/** Notes the text as the page is walked, and draws it once the fonts have been fetched. */
export class Lettering {
  private readonly runs: Run[] = [];

  /** `paints` are laid on in order. The cells are in the units that `matrix` maps to the picture's. */
  add(
    parent: Element,
    letters: Letter[],
    style: CSSStyleDeclaration,
    paints: Attributes[],
    matrix = new DOMMatrix(),
  ): void {
    const shown = letters.filter(({ character }) => !INVISIBLE.test(character));
    const scale = parseFloat(style.fontSize) / EM;
    if (shown.length === 0 || scale === 0) return;
    const type = {
      families: style.fontFamily,
      weight: Number(style.fontWeight),
      italic: style.fontStyle !== 'normal',
    };
    const baseline = baselineOf(type);
    const places = shown.map(({ character, cell }) => ({
      character: style.textTransform === 'uppercase' ? character.toUpperCase() : character,
      x: Math.round(cell.x / scale),
      y: Math.round((cell.y + baseline * cell.height) / scale),
    }));
    const words = letters.map(({ character }) => (INVISIBLE.test(character) ? ' ' : character));
    paints.forEach((paint, i) => {
      const width = paint['stroke-width'];
      const group = add(parent, 'g', {
        'aria-label': i === 0 ? words.join('').trim() : undefined,
        transform: transformOf(matrix.scale(scale)),
        ...paint,
        'stroke-width': width && Number(width) / scale,
      });
      this.runs.push({ group, type, places });
    });
  }

  async draw(definitions: Definitions): Promise<void> {
    const outline = outliner();
    const glyphs = new Map<string, string | undefined>();
    for (const { group, type, places } of this.runs) {
      for (const { character, x, y } of places) {
        const key = JSON.stringify([character, type]);
        if (!glyphs.has(key)) {
          const d = await outline(character, type);
          glyphs.set(key, d && definitions.add(create('path', { d })));
        }
        const glyph = glyphs.get(key);
        if (glyph) add(group, 'use', { 'xlink:href': glyph, x, y });
        else add(group, 'text', { x, y, ...systemFont(type) }).append(character);
      }
    }
  }
}

function systemFont({ families, weight, italic }: Typeface): Attributes {
  return {
    'font-family': /(sans-serif|serif|monospace)$/.exec(families)?.[0] ?? 'sans-serif',
    'font-size': EM,
    'font-weight': weight < 600 ? undefined : 'bold',
    'font-style': italic ? 'italic' : undefined,
  };
}
