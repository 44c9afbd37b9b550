import { expect, type Locator, type Page } from '@playwright/test';
import { button, field, open, PHONE, slider, test } from './figures.ts';
import { axeFaults } from './page-checks.ts';
import { downloadFrom, openTakeAway, takePicture } from './take-away.ts';

const figureOf = (page: Page, name: string) => page.locator(`figure[data-figure="${name}"]`);

/** How many of `a`'s inked blocks of 4 × 4 pixels have another colour in `b`, from 0 to 1. */
function difference(page: Page, a: string, b: string): Promise<number> {
  return page.evaluate(
    async (sources) => {
      const images = sources.map((src) => Object.assign(new Image(), { src }));
      await Promise.all(images.map((image) => image.decode()));
      const { naturalWidth: width, naturalHeight: height } = images[0];
      const [first, second] = await Promise.all(
        images.map(async (image) => {
          const full = new OffscreenCanvas(width, height).getContext('2d');
          full.drawImage(image, 0, 0);
          const small = new OffscreenCanvas(width >> 2, height >> 2).getContext('2d');
          small.imageSmoothingQuality = 'high';
          small.drawImage(full.canvas, 0, 0, width / 4, height / 4);
          return small.getImageData(0, 0, width >> 2, height >> 2).data;
        }),
      );
      let [inked, differing] = [0, 0];
      for (let i = 0; i < first.length; i += 4) {
        if (Math.min(...first.subarray(i, i + 3)) < 215) inked++;
        if ([0, 1, 2].some((k) => Math.abs(first[i + k] - second[i + k]) > 48)) differing++;
      }
      return differing / inked;
    },
    [a, b],
  );
}

const dataUrl = (type: string, buffer: Buffer) =>
  `data:image/${type};base64,${buffer.toString('base64')}`;

/** The browser's own rendering of the copy that the SVG was written from, and the SVG. */
async function bothRenderings(figure: Locator): Promise<[string, string]> {
  const page = figure.page();
  const kept = await figure.evaluateHandle((figure) => {
    const kept = { figure };
    new MutationObserver(() => {
      kept.copy ??= figure.querySelector('.picture-stage')?.cloneNode(true);
    }).observe(figure, { childList: true });
    return kept;
  });
  const svg = await downloadFrom(await openTakeAway(figure));
  await page.keyboard.press('Escape');
  await kept.evaluate(({ copy, figure }) => {
    Object.assign(copy.style, { opacity: 1, zIndex: 99 });
    figure.append(copy);
  });
  const photograph = await page.locator('.picture').screenshot();
  await kept.evaluate(({ copy }) => copy.remove());
  return [dataUrl('png', photograph), dataUrl('svg+xml', svg.buffer)];
}

test('an SVG looks as the browser draws the figure', async ({ page }) => {
  await page.setViewportSize({ width: 1280, height: 1000 });
  // Between them: formulas, cells, outlines, gradients, generated content, clipping and turned text.
  for (const [address, name] of [
    ['/invert?step=5', 'inversion'],
    ['/multiply?part=curves', 'curves'],
    ['/lanes?part=sort&step=3', 'kernel'],
  ]) {
    await open(page, address);
    const [photograph, svg] = await bothRenderings(figureOf(page, name));
    expect.soft(await difference(page, photograph, svg), address).toBeLessThan(0.01);
  }
});

test('a picture is of the current step, light in the dark theme, and whole on a phone', async ({
  page,
}) => {
  await page.setViewportSize(PHONE);
  await page.emulateMedia({ colorScheme: 'dark' });
  await open(page, '/multiply?algorithm=schoolbook');
  const figure = figureOf(page, 'product');
  await slider(page).fill('13');
  const { dialog, words } = await takePicture(figure);
  expect(words).toMatch(/Coefficient 13 of the product[^]*Step 13 of 22/);
  expect(await axeFaults(page, { within: '.dialog' })).toEqual([]);

  const svg = await downloadFrom(dialog);
  expect(svg.name).toBe('ntru-multiply-product-step-13.svg');
  const [, width, background] = /<svg[^>]* width="(\d+)"[^]*?<rect[^>]* fill="(#\w+)"/.exec(
    svg.buffer,
  );
  const needed = await figure
    .locator('.scroll-x')
    .first()
    .evaluate((box) => box.scrollWidth);
  expect(needed).toBeGreaterThan(PHONE.width);
  expect(Number(width)).toBeGreaterThan(needed);
  expect(background).toBe('#fffefc');
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark');

  // The dialog keeps its keys from the figure, and gives the focus back.
  await dialog.getByRole('radio', { name: 'SVG' }).press('ArrowRight');
  const png = await downloadFrom(dialog);
  expect(png.buffer.toString('latin1', 1, 4)).toBe('PNG');
  expect(png.buffer.readUInt32BE(16)).toBeGreaterThan(2400);
  await page.keyboard.press('Escape');
  await expect(button(figure, 'Take away')).toBeFocused();
  await expect(slider(page)).toHaveValue('13');
});

test('a chart comes as a PNG that has the chart in it', async ({ page }) => {
  await open(page, '/classroom');
  const dialog = await openTakeAway(figureOf(page, 'window'));
  const { name, buffer } = await downloadFrom(dialog);
  expect(name).toBe('ntru-classroom-window.png');
  await page.keyboard.press('Escape');
  const colour = await page.evaluate(
    async (src) => {
      const image = await createImageBitmap(await (await fetch(src)).blob());
      const context = new OffscreenCanvas(1, 1).getContext('2d');
      // A point inside the window's shaded band, which only the canvas draws.
      context.drawImage(image, -Math.round(0.5 * image.width), -Math.round(0.15 * image.height));
      return [...context.getImageData(0, 0, 1, 1).data];
    },
    dataUrl('png', buffer),
  );
  expect(colour).toEqual([0xf2, 0xee, 0xe5, 255]);
});

test('a figure stops playing, and its calculation is shown, copied and saved', async ({ page }) => {
  await open(page, '/keygen?set=toysntrup7&op=keygen');
  const figure = figureOf(page, 'listing');
  await button(figure, 'Play').click();
  const dialog = await openTakeAway(figure);
  await expect(figure.locator('[aria-label="Play"]')).toBeVisible();
  const place = await figure.locator('.transport [type=range]').getAttribute('aria-valuetext');
  await expect(dialog).toContainText(`Step ${place}`);
  for (const [tab, extension, content] of [
    ['LaTeX', 'tex', '\\documentclass'],
    ['Python', 'py', 'assert'],
    ['Sage', 'sage', 'assert'],
  ]) {
    await dialog.getByRole('tab', { name: tab }).click();
    const { name, buffer } = await downloadFrom(dialog);
    expect(name).toMatch(new RegExp(`^ntru-keygen-listing-step-\\d+\\.${extension}$`));
    expect(String(buffer)).toContain(content);
    expect(await dialog.locator('pre').textContent()).toBe(String(buffer));
    await dialog.getByRole('button', { name: 'Copy' }).click();
    expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(String(buffer));
  }
  await page.goBack();
  await expect(dialog).toHaveCount(0);
});

test('an old result cannot be taken away', async ({ page }) => {
  await open(page, '/classroom');
  await field(page, 'N').fill('0');
  const figure = figureOf(page, 'window');
  await expect(page.locator('[inert]').filter({ has: figure })).toHaveCount(1);
  // As if the input had changed while the dialog was loading.
  await figure.locator('button', { hasText: 'Take away' }).dispatchEvent('click');
  const dialog = page.getByRole('dialog');
  await expect(dialog).toContainText('This figure shows an old result');
  await expect(dialog.getByRole('tab')).toHaveCount(0);
  await page.keyboard.press('Escape');
});

test('a picture holds nothing that the page keeps folded', async ({ page }) => {
  await open(page, '/attack?part=key&n=11');
  const reduction = figureOf(page, 'reduction');
  const folded = await reduction.locator('details summary').textContent();
  expect((await takePicture(reduction)).words).not.toContain(folded);
  await page.keyboard.press('Escape');
});

test('the picture of an exercise numbers its questions', async ({ page }) => {
  await open(page, '/classroom?part=exercise');
  const figure = figureOf(page, 'exercise');
  await Promise.all([
    figure
      .evaluate(
        (figure) =>
          new Promise((resolve) =>
            new MutationObserver(() => {
              const number = figure.querySelector('.task-questions generated-content');
              if (number) resolve(number.textContent);
            }).observe(figure, { childList: true, subtree: true }),
          ),
      )
      .then((number) => expect(number).toBe('1.')),
    openTakeAway(figure),
  ]);
  await page.keyboard.press('Escape');
});

test('a title keeps its exponents, and a printed drawing fits the paper', async ({ page }) => {
  await open(page, '/invert');
  const figure = figureOf(page, 'inversion');
  await expect(await openTakeAway(figure)).toContainText('1/a modulo x¹¹ − 1 and q = 3');
  await page.keyboard.press('Escape');

  const overhang = await figure.locator('.drawing').evaluate((drawing) => {
    dispatchEvent(new Event('beforeprint'));
    drawing.style.width = '600px';
    const { right } = drawing.querySelector('.block-cancelled').getBoundingClientRect();
    const overhang = right - drawing.getBoundingClientRect().right;
    drawing.style.width = '';
    dispatchEvent(new Event('afterprint'));
    return overhang;
  });
  expect(overhang).toBeLessThanOrEqual(0);
});

test('a chart is printed in dark ink, even from the dark theme', async ({ page }) => {
  await open(page, '/benchmarks?part=choose');
  await page.locator('figure canvas').evaluate((canvas) => {
    // The foot of the canvas holds only the axis's labels.
    window.lightestLabel = () => {
      const top = Math.round(0.96 * canvas.height);
      const { data } = canvas
        .getContext('2d')
        .getImageData(0, top, canvas.width, canvas.height - top);
      return data.reduce(
        (most, red, i) => (i % 4 || data[i + 3] < 200 ? most : Math.max(most, red)),
        0,
      );
    };
    addEventListener('beforeprint', () => (window.printed = window.lightestLabel()), {
      once: true,
    });
  });
  await page.emulateMedia({ colorScheme: 'dark' });
  await expect.poll(() => page.evaluate('lightestLabel()')).toBeGreaterThan(150);
  await page.pdf();
  const printed = await page.evaluate('printed');
  expect(printed).toBeGreaterThan(0);
  expect(printed).toBeLessThan(128);
  await expect.poll(() => page.evaluate('lightestLabel()')).toBeGreaterThan(150);
});

test('a scroll box is printed whole', async ({ page }) => {
  const clipped = () =>
    page
      .locator('main *')
      .evaluateAll((all) =>
        all
          .filter(
            (box) =>
              getComputedStyle(box).overflowY === 'auto' && box.scrollHeight > box.clientHeight + 2,
          )
          .map((box) => box.className),
      );
  await page.setViewportSize(PHONE);
  for (const route of ['/benchmarks?part=choose', '/keygen?op=keygen']) {
    await page.emulateMedia({ media: 'screen' });
    await open(page, route);
    await expect.poll(clipped).not.toEqual([]);
    await page.emulateMedia({ media: 'print' });
    expect(await clipped()).toEqual([]);
  }
});

test('titles tell tabs and chapters apart', async ({ page }) => {
  await open(page, '/multiply?part=area');
  const tab = await page.getByRole('tab', { selected: true }).textContent();
  await expect(page).toHaveTitle(`${tab} · Multiply · NTRU Playground`);
  await open(page, '/lesson?chapter=glossary');
  await expect(page).toHaveTitle('Glossary · Lesson · NTRU Playground');
  await open(page, '/nowhere');
  await expect(page).toHaveTitle('Not found · NTRU Playground');
});
