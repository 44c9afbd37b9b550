// A PNG is the picture's SVG, painted.
import type { Picture } from './svg/index.ts';

/** Safari on a phone draws no larger canvas. */
const MOST_PIXELS = 4096 * 4096;
const LONGEST_SIDE = 16384;

export function dataUrlOf(blob: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(blob);
  });
}

export function pngSize({ width, height, pixelRatio }: Picture): { width: number; height: number } {
  const scale = Math.min(
    pixelRatio,
    Math.sqrt(MOST_PIXELS / (width * height)),
    LONGEST_SIDE / Math.max(width, height),
  );
  return { width: Math.floor(width * scale), height: Math.floor(height * scale) };
}

export async function pngOf(picture: Picture): Promise<Blob> {
  const size = pngSize(picture);
  const image = Object.assign(new Image(), { src: await dataUrlOf(picture.svg(size)) });
  await image.decode();
  const canvas = Object.assign(document.createElement('canvas'), size);
  const paint = (): void => canvas.getContext('2d')!.drawImage(image, 0, 0);
  paint();
  // Safari may decode the images inside an SVG only after it has first been painted.
  if (navigator.vendor.startsWith('Apple')) {
    await new Promise((done) => setTimeout(done, 200));
    paint();
  }
  const png = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve));
  if (!png) throw new Error('The browser has no room for a picture of this size.');
  return png;
}
