// Lays a snapshot out where nobody sees it, for the SVG to be written from.
import './picture.css';
import { duplicate, type Snapshot } from './snapshot.ts';
import type { Picture } from './svg/index.ts';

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

/** The copy stands inside `figure` for a moment, so that the same style rules apply to it. */
export async function makePicture(
  figure: HTMLElement,
  { copy, pixelRatio }: Snapshot,
  { caption, title }: { caption: boolean; title: string },
): Promise<Picture> {
  const { writeSvg } = await import('./svg/index.ts');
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
    return await writeSvg(picture, title, pixelRatio);
  } finally {
    stage.remove();
  }
}
