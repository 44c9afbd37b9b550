// Lays a snapshot out where nobody sees it, and makes a file of it. A PNG is the SVG, painted.
import './picture.css';
import { duplicate, type Snapshot } from './snapshot.ts';

export type Format = 'svg' | 'png';

/** Safari on a phone draws no larger canvas. */
const MOST_PIXELS = 4096 * 4096;
const LONGEST_SIDE = 16384;

export interface Picture {
  blob: Blob;
  width: number;
  height: number;
}

/** Shows all that a scroll box holds, and widens the picture's margin to take it in. */
function unfold(picture: HTMLElement): void {
  const boxes = [...picture.querySelectorAll<HTMLElement>(':not(svg *, .katex *)')].filter(
    (element) => /auto|scroll/.test(getComputedStyle(element).overflow),
  );
  for (const { style } of boxes) Object.assign(style, { overflow: 'visible', maxHeight: 'none' });
  const excess = picture.scrollWidth - picture.clientWidth;
  const margin = parseFloat(getComputedStyle(picture).paddingRight);
  if (excess > 0) picture.style.paddingRight = `${2 * margin + excess}px`;
}

export function dataUrlOf(blob: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(blob);
  });
}

async function rasterise({ blob, width, height }: Picture): Promise<Picture> {
  const image = Object.assign(new Image(), { src: await dataUrlOf(blob) });
  await image.decode();
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  const paint = (): void => canvas.getContext('2d')!.drawImage(image, 0, 0, width, height);
  paint();
  // Safari may decode the images inside an SVG only after it has first been painted.
  if (navigator.vendor.startsWith('Apple'))
    await new Promise((done) => setTimeout(done, 200)).then(paint);
  const png = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve));
  if (!png) throw new Error('The browser has no room for a picture of this size.');
  return { blob: png, width, height };
}

/** The copy stands inside `figure` for a moment, so that the same style rules apply to it. */
export async function makePicture(
  figure: HTMLElement,
  { copy, scale }: Snapshot,
  { format, caption, title }: { format: Format; caption: boolean; title: string },
): Promise<Picture> {
  const { svgOf } = await import('./svg/index.ts');
  const picture = duplicate(copy);
  if (!caption) picture.querySelector('figcaption')?.remove();
  const stage = Object.assign(document.createElement('div'), {
    className: 'picture-stage',
    inert: true,
  });
  stage.append(picture);
  figure.append(stage);
  try {
    unfold(picture);
    await document.fonts.ready;
    if (format === 'svg') return await svgOf(picture, title, 1, scale);
    const { offsetWidth: width, offsetHeight: height } = picture;
    const most = [
      Math.sqrt(MOST_PIXELS / (width * height)),
      LONGEST_SIDE / Math.max(width, height),
    ];
    return await rasterise(await svgOf(picture, title, Math.min(scale, ...most), scale));
  } finally {
    stage.remove();
  }
}
