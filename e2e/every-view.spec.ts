import { expect, test } from '@playwright/test';
import { settled, watchForErrors } from './helpers.ts';
import { axeFaults, COLOUR_RULES, keyboardFaults, layoutShift } from './page-checks.ts';
import { views } from './views.ts';

const [PHONE, LAPTOP, PROJECTOR] = [360, 1280, 1920];

test.use({ permissions: ['clipboard-read', 'clipboard-write'], reducedMotion: 'reduce' });

for (const { path, title } of views) {
  test(`${title} opens steadily, fits and is accessible`, async ({ page }) => {
    const errors = watchForErrors(page);
    await page.setViewportSize({ width: LAPTOP, height: 800 });
    await page.goto(`#${path}`);
    await settled(page);
    await expect(page).toHaveTitle(new RegExp(`(^| · )${title} · NTRU Playground$`));
    expect.soft(await layoutShift(page), 'layout shift on a laptop').toBeLessThan(0.1);
    expect.soft(await keyboardFaults(page)).toEqual([]);

    for (const width of [PROJECTOR, LAPTOP, PHONE]) {
      await page.setViewportSize({ width, height: 800 });
      await expect
        .poll(() => page.evaluate(() => document.documentElement.scrollWidth))
        .toBeLessThanOrEqual(width);
      // A projector has the laptop's layout, in larger type.
      if (width === PROJECTOR) continue;
      for (const colorScheme of ['light', 'dark']) {
        await page.emulateMedia({ colorScheme });
        await expect(page.locator('html')).toHaveAttribute('data-theme', colorScheme);
        const faults = await axeFaults(page, colorScheme === 'dark' ? { rules: COLOUR_RULES } : {});
        expect.soft(faults, `${width} px, ${colorScheme}`).toEqual([]);
      }
    }

    await page.getByRole('button', { name: 'Copy embed code' }).first().click();
    const code = await page.evaluate(() => navigator.clipboard.readText());
    await page.goto('about:blank');
    await page.goto(code.match(/^<iframe src="([^"]+embed=1)"/)[1].replaceAll('&amp;', '&'));
    await settled(page);
    await expect(page.getByRole('button', { name: 'Open in the playground' })).toBeVisible();
    await expect(page.locator('.masthead')).toHaveCount(0);
    expect.soft(await layoutShift(page), 'layout shift in a narrow frame').toBeLessThan(0.1);
    expect(errors).toEqual([]);
  });
}

test('the menu reaches every view on a phone', async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await page.goto('#/nowhere');
  await expect(page.getByRole('heading', { name: 'No such page' })).toBeVisible();
  await page.getByRole('button', { name: 'Menu' }).click();
  const links = page.getByRole('navigation', { name: 'Views' }).getByRole('link');
  await expect(links).toHaveCount(views.length);
  await links.nth(1).click();
  await expect(page).toHaveURL(/#\/keygen$/);
  await expect(links).toHaveCount(0);
});

test('the masthead is one row at every width', async ({ page }) => {
  await page.goto('#/nowhere');
  await page.evaluate(() => document.fonts.ready);
  // 1,216 px is the narrowest window that shows the views in place of the menu's button.
  for (const width of [320, PHONE - 1, PHONE, 400, 1215, 1216, LAPTOP, PROJECTOR]) {
    await page.setViewportSize({ width, height: 800 });
    const brand = await page.locator('.brand').boundingBox();
    const last = await page.getByRole('button', { name: /^Switch to the/ }).boundingBox();
    expect(last.y, `${width} px`).toBeLessThan(brand.y + brand.height);
  }
});
