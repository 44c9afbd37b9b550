// The outlines of letters, from the page's own font files. Few programs load a font that an SVG
// names or carries, and a formula in another font falls apart.
import { create, registerFormat, type Font } from 'fontkit/core';
import { WOFF2Font } from 'fontkit/formats/WOFF2Font';
import { listItems } from './sheet.ts';

registerFormat(WOFF2Font);

/** The side of the em square, in the units of an outline. */
export const EM = 1000;

export interface Typeface {
  /** As in CSS. */
  families: string;
  weight: number;
  italic: boolean;
}

interface Face {
  family: string;
  italic: boolean;
  weights: number[];
  ranges: number[][];
  url: string;
}

const unquoted = (name: string): string => name.replace(/["']/g, '');

function readFace({ style, parentStyleSheet }: CSSFontFaceRule): Face[] {
  const value = (name: string): string => style.getPropertyValue(name);
  const source = /url\("?([^")]*woff2[^")]*)"?\)/.exec(value('src'))?.[1];
  if (!source) return [];
  const weight = value('font-weight').replace('bold', '700');
  const ranges = listItems(value('unicode-range') || 'U+0-10FFFF');
  return [
    {
      family: unquoted(value('font-family')),
      italic: value('font-style') === 'italic',
      weights: (weight.match(/\d+/g) ?? ['400']).map(Number),
      ranges: ranges.map((range) => range.match(/[\da-f]+/gi)!.map((end) => parseInt(end, 16))),
      url: new URL(source, parentStyleSheet?.href ?? location.href).href,
    },
  ];
}

function declaredFaces(): Face[] {
  // The rules of another origin's sheet, such as a browser extension's, cannot be read.
  return [...document.styleSheets]
    .filter(({ href }) => !href || href.startsWith(location.origin))
    .flatMap((sheet) => [...sheet.cssRules])
    .filter((rule) => rule instanceof CSSFontFaceRule)
    .flatMap(readFace);
}

/** The number nearest to `value` from the first to the last of `ends`. */
const nearest = (ends: number[], value: number): number =>
  Math.max(ends[0]!, Math.min(ends.at(-1)!, value));

const fonts = new Map<string, Font>();

async function load({ url, weights }: Face, weight: number): Promise<Font> {
  if (!fonts.has(url)) {
    const response = await fetch(url);
    if (!response.ok) throw new Error(`A font could not be fetched (status ${response.status}).`);
    fonts.set(url, create(new Uint8Array(await response.arrayBuffer())) as Font);
  }
  const file = fonts.get(url)!;
  if (weights.length === 1) return file;
  const key = `${url} ${weight}`;
  if (!fonts.has(key)) fonts.set(key, file.getVariation({ wght: nearest(weights, weight) }));
  return fonts.get(key)!;
}

/** Gives a character's path, with y downwards, or undefined if the page has it from a system font. */
export function outliner(): (character: string, type: Typeface) => Promise<string | undefined> {
  const faces = declaredFaces();
  return async (character, { families, weight, italic }) => {
    const code = character.codePointAt(0)!;
    // CSS matches the slant first, and then the weight.
    const misfit = (face: Face): number =>
      (face.italic === italic ? 0 : 1000) + Math.abs(nearest(face.weights, weight) - weight);
    for (const family of listItems(families).map(unquoted)) {
      const candidates = faces
        .filter((face) => face.family === family)
        .filter(({ ranges }) => ranges.some((range) => nearest(range, code) === code))
        .sort((a, b) => misfit(a) - misfit(b));
      for (const face of candidates.filter((face) => misfit(face) === misfit(candidates[0]!))) {
        const font = await load(face, weight);
        if (!font.hasGlyphForCodePoint(code)) continue;
        const scale = EM / font.unitsPerEm;
        const slant = italic && !face.italic ? scale / 4 : 0;
        return font.glyphForCodePoint(code).path.transform(scale, 0, slant, -scale, 0, 0).toSVG();
      }
    }
    return undefined;
  };
}
