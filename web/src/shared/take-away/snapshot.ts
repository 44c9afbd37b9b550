// A copy of a figure as it stands, made ready for paper: light, sharp, and without its controls.
import { PRINT_RATIO, withPrintTheme } from '../drawing/theme.ts';
import { visibleText } from './visible-text.ts';

/** In pixels. It is 300 to the inch over 20 cm, and a figure as wide as a laptop's gets more. */
const LEAST_WIDTH = 2400;

/** Controls, and what the page does not show. A control of the class `in-picture` keeps its words. */
const LEFT_OUT = [
  '.no-print, .controls, .field, .checkbox, .button:not(.in-picture), input, select, textarea',
  'dialog, details:not([open]), [hidden], .visually-hidden, .katex-mathml',
].join();

export interface Snapshot {
  /** In no document. */
  copy: HTMLElement;
  /** Pixels of the PNG to a CSS pixel. */
  pixelRatio: number;
  /** Whether it is drawn wholly as vectors. */
  vector: boolean;
}

/** What the figure's choices and numbers are set to. Typed text may be a secret, and is left out. */
function settingsOf(figure: HTMLElement): string[] {
  return [...figure.querySelectorAll('.field:not(.transport *), .checkbox:has(:checked)')].flatMap(
    (field) => {
      if (field.getClientRects().length === 0) return [];
      if (field.matches('.checkbox')) return visibleText(field);
      const label = visibleText(field.querySelector('.field-label'));
      const input = field.querySelector<HTMLInputElement>('[inputmode], [type=range]');
      const value =
        input?.value ?? visibleText(field.querySelector('option:checked, :checked + *'));
      // A slider's label often has the value in it already.
      if (input?.type === 'range' && /\d/.test(label)) return label;
      return value ? `${label}: ${value}` : [];
    },
  );
}

/** Such as "Step 3 of 12", for each of the figure's transports. */
export function stepsOf(figure: HTMLElement): string[] {
  return [...figure.querySelectorAll('.transport [type=range]')].map(
    (slider) => `${slider.getAttribute('aria-label')} ${slider.getAttribute('aria-valuetext')}`,
  );
}

/** A clone's canvases are blank. */
function copyCanvases(from: HTMLElement, to: HTMLElement): void {
  const originals = from.querySelectorAll('canvas');
  to.querySelectorAll('canvas').forEach((canvas, i) => {
    if (canvas.width * canvas.height > 0) canvas.getContext('2d')!.drawImage(originals[i]!, 0, 0);
  });
}

export function duplicate(element: HTMLElement): HTMLElement {
  const copy = element.cloneNode(true) as HTMLElement;
  copyCanvases(element, copy);
  return copy;
}

/** Call it outside React's rendering, since it renders the page again. */
export function takeSnapshot(figure: HTMLElement): Snapshot {
  const body = figure.querySelector('.figure-body')!;
  const { paddingLeft, paddingRight } = getComputedStyle(body);
  const width = body.clientWidth - parseFloat(paddingLeft) - parseFloat(paddingRight);
  const pixelRatio = Math.max(PRINT_RATIO, Math.ceil(LEAST_WIDTH / width));

  const ready =
    !figure.querySelector('canvas') && document.documentElement.dataset.theme === 'light';
  const copy = ready ? duplicate(figure) : withPrintTheme(pixelRatio, () => duplicate(figure));
  copy.querySelectorAll(LEFT_OUT).forEach((element) => element.remove());
  copy.removeAttribute('data-figure');
  copy.className = 'figure picture';
  copy.style.width = `${width}px`;
  const foot = Object.assign(document.createElement('p'), { className: 'picture-foot' });
  foot.append([...stepsOf(figure), ...settingsOf(figure), 'NTRU Playground'].join(' · '));
  copy.append(foot);
  return { copy, pixelRatio, vector: !copy.querySelector('canvas') };
}
