// Taking a figure away, and the check that every figure's picture and working must pass.
import { expect, type Locator } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { button } from './figures.ts';
import { checkWorking } from './working-checks.ts';

export async function openTakeAway(figure: Locator, tab?: string): Promise<Locator> {
  await button(figure, 'Take away').click();
  const dialog = figure.page().getByRole('dialog', { name: 'Take this figure away' });
  if (tab) await dialog.getByRole('tab', { name: tab }).click();
  return dialog;
}

export async function downloadFrom(dialog: Locator) {
  const [download] = await Promise.all([
    dialog.page().waitForEvent('download'),
    dialog.getByRole('button', { name: /^Download/ }).click(),
  ]);
  return { name: download.suggestedFilename(), buffer: readFileSync(await download.path()) };
}

/** Opens the dialog. Also describes the copy of the figure that the picture is drawn from. */
export async function takePicture(figure: Locator) {
  const seen = await figure.evaluateHandle((figure) => {
    const describe = (picture: HTMLElement) => ({
      words: picture.innerText,
      controls: picture.querySelectorAll('input, select, textarea, .transport').length,
      cutOff: picture.scrollWidth - picture.clientWidth,
      /** The pixels that each canvas has to a CSS pixel. A heat map has one for each number. */
      ratios: [...picture.querySelectorAll('canvas:not(.heat-map)')]
        .filter((canvas) => canvas.clientWidth > 0)
        .map((canvas) => canvas.width / canvas.clientWidth),
    });
    const copy = new Promise<ReturnType<typeof describe>>((resolve) => {
      const observer = new MutationObserver(() => {
        const picture = figure.querySelector<HTMLElement>('.picture');
        if (!picture) return;
        observer.disconnect();
        resolve(describe(picture));
      });
      observer.observe(figure, { childList: true });
    });
    return { copy };
  });
  const dialog = await openTakeAway(figure);
  await expect(dialog.getByRole('img')).toBeVisible();
  return { dialog, ...(await seen.evaluate(({ copy }) => copy)) };
}

const checked = new Set<string>();

/** One form of each figure is enough, since they all go through the same code. */
export async function checkTakeAway(figure: Locator, name: string): Promise<void> {
  if (checked.has(name)) return;
  checked.add(name);
  const { dialog, controls, cutOff, ratios } = await takePicture(figure);
  expect({ controls, cutOff }).toEqual({ controls: 0, cutOff: 0 });
  for (const ratio of ratios) expect(ratio).toBeGreaterThan(2.9);
  const faults = await dialog.getByRole('img').evaluate(async (image: HTMLImageElement) => {
    await image.decode();
    const svg = (await (await fetch(image.src)).text()).replace(/base64,[^"]*/g, '');
    return svg.match(/<(foreignObject|style)|NaN|undefined|var\(/g);
  });
  expect(faults).toBeNull();
  await checkWorking(dialog, name);
  await figure.page().keyboard.press('Escape');
  await expect(dialog).toHaveCount(0);
}
