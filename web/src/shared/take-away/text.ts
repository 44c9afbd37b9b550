import { formatCount } from '../text/format.ts';

export const making = 'Making it…';
export const failed = 'This could not be made';
export const whyFailed = ({ message }: Error): string =>
  `${message.replace(/\.?$/, '.')} If the connection was lost, reload the page and try again.`;

export const updating = 'Waiting for the figure to catch up with the input…';
export const oldTitle = 'This figure shows an old result';
export const old =
  'It does not answer the input that is on the page now. Close this, and mend the input or run the work again.';

export function svg(vector: boolean): string {
  const sharp = vector
    ? 'Sharp at any size, for slides, Inkscape and LaTeX.'
    : 'Part of this figure is drawn in pixels, which the SVG holds at print resolution.';
  return `${sharp} Its letters are shapes, so it needs no fonts.`;
}

export function png(size: { width: number; height: number }): string {
  const centimetres = Math.floor((2.54 * size.width) / 300);
  return `${formatCount(size.width)} × ${formatCount(size.height)} pixels, enough to print it ${centimetres} cm wide at 300 dpi.`;
}

export const code = {
  latex: (file: string): string =>
    `The calculation, worked with the page’s numbers. Compile it with “pdflatex ${file}”, or copy its body into your notes.`,
  python: (file: string): string =>
    `It repeats the calculation and asserts the page’s numbers. Run it with “python3 ${file}”; it needs no packages.`,
  sage: (file: string): string =>
    `It repeats the calculation in Sage’s rings and asserts the page’s numbers. Run it with “sage ${file}”. The playground’s tests run the Sage only on request, last with Sage 9.5.`,
};

export const frame = (height: number, width: number): string =>
  `Paste it into the HTML of a course page. Its script keeps the frame as tall as the figure. Where scripts are stripped, the frame stays ${formatCount(height)} px tall, which fits a column ${formatCount(width)} px wide.`;
export const publishFirst = 'Publish the playground, and take the code from the published copy.';
export const framePreview = 'What the frame will show';
