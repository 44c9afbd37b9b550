// CSS gradients as SVG's. The figures use them for hatching, dots and part-filled cells.
import { COLOUR, create, listItems, pixels, resolveColour } from './sheet.ts';
import type { Box, Definitions } from './sheet.ts';

const SIDES: Record<string, number> = {
  'to top': 0,
  'to right': 90,
  'to bottom': 180,
  'to left': 270,
};

interface Stop {
  colour: string;
  /** In pixels along the gradient. */
  at: number;
}

function readStops(items: string[], length: number): Stop[] {
  let reached = 0;
  return items.flatMap((item, i) => {
    const places = item.replace(COLOUR, '').match(/\S+/g) ?? [`${(100 * i) / (items.length - 1)}%`];
    return places.map((place) => {
      reached = Math.max(reached, pixels(place, length));
      return { colour: COLOUR.exec(item)![0], at: reached };
    });
  });
}

function stopElements(stops: Stop[], length: number): Element[] {
  return stops.map(({ colour, at }) => {
    const { hex, alpha } = resolveColour(colour);
    return create('stop', {
      offset: `${(100 * at) / length}%`,
      'stop-color': hex,
      'stop-opacity': alpha,
    });
  });
}

/** For a tile of this size, whose corner is the origin. */
function gradientOf(kind: string, items: string[], width: number, height: number): Element {
  const direction = COLOUR.test(items[0]!) ? 'to bottom' : items.shift()!;
  const gradientUnits = 'userSpaceOnUse';
  if (kind.includes('radial')) {
    const r = Math.hypot(width, height) / 2;
    const circle = { gradientUnits, cx: width / 2, cy: height / 2, r };
    return create('radialGradient', circle, ...stopElements(readStops(items, r), r));
  }
  const angle = ((SIDES[direction] ?? parseFloat(direction)) * Math.PI) / 180;
  const [across, down] = [Math.sin(angle), -Math.cos(angle)];
  const length = Math.abs(width * across) + Math.abs(height * down);
  const stops = readStops(items, length);
  const repeats = kind.startsWith('repeating');
  const period = repeats ? stops.at(-1)!.at : length;
  const [x1, y1] = [(width - across * length) / 2, (height - down * length) / 2];
  const line = { x1, y1, x2: x1 + across * period, y2: y1 + down * period };
  return create(
    'linearGradient',
    { gradientUnits, ...line, spreadMethod: repeats ? 'repeat' : undefined },
    ...stopElements(stops, period),
  );
}

/** The `fill` that paints an element's background gradient over `box`, if it has one. */
export function gradientFill(
  style: CSSStyleDeclaration,
  box: Box,
  definitions: Definitions,
): string | undefined {
  const [, kind, list] = /^([a-z-]+)-gradient\((.*)\)$/.exec(style.backgroundImage) ?? [];
  if (!kind || !list) return undefined;
  const [across = '', down = ''] = style.backgroundSize.split(' ');
  const width = pixels(across, box.width) || box.width;
  const height = pixels(down, box.height) || box.height;
  const gradient = gradientOf(kind, listItems(list), width, height);
  const fill = `url(${definitions.add(gradient)})`;
  if (width === box.width && height === box.height) {
    gradient.setAttribute('gradientTransform', `translate(${box.x} ${box.y})`);
    return fill;
  }
  const tile = { patternUnits: 'userSpaceOnUse', x: box.x, y: box.y, width, height };
  return `url(${definitions.add(create('pattern', tile, create('rect', { width, height, fill })))})`;
}
