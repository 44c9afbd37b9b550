import AxeBuilder from '@axe-core/playwright';
import { expect, test } from '@playwright/test';
import { readdirSync } from 'node:fs';
import { settled, watchForErrors } from './helpers.ts';

const folder = new URL('../web/src/views/', import.meta.url);
const views = await Promise.all(
  readdirSync(folder).map(async (name) => (await import(`${folder}${name}/view.ts`)).default),
);

const WCAG = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'];

test.use({ permissions: ['clipboard-read', 'clipboard-write'], reducedMotion: 'reduce' });

for (const { path, title } of views) {
  test(`${title} is accessible and fits, wide and narrow, light and dark`, async ({ page }) => {
    const errors = watchForErrors(page);
    await page.goto(`#${path}`);
    await settled(page);
    await expect(page).toHaveTitle(`${title} · NTRU Playground`);

    for (const width of [1280, 360]) {
      await page.setViewportSize({ width, height: 800 });
      for (const colorScheme of ['light', 'dark']) {
        const look = `${width} px, ${colorScheme}`;
        await page.emulateMedia({ colorScheme });
        await expect(page.locator('html')).toHaveAttribute('data-theme', colorScheme);
        await expect
          .poll(() => page.evaluate(() => document.documentElement.scrollWidth), { message: look })
          .toBeLessThanOrEqual(width);
        // The theme changes colours alone.
        const axe = new AxeBuilder({ page }).options({ resultTypes: ['violations'] });
        const { violations } = await (
          colorScheme === 'light'
            ? axe.withTags(WCAG)
            : axe.withRules(['color-contrast', 'link-in-text-block'])
        ).analyze();
        const found = violations.flatMap(({ id, nodes }) =>
          nodes.map(({ html }) => `${id}: ${html}`),
        );
        expect.soft(found, look).toEqual([]);
      }
    }

    await page.getByRole('button', { name: 'Copy embed code' }).first().click();
    const code = await page.evaluate(() => navigator.clipboard.readText());
    await page.goto(code.match(/^<iframe src="([^"]+embed=1)"/)[1].replaceAll('&amp;', '&'));
    await expect(page.getByRole('button', { name: 'Open in the playground' })).toBeVisible();
    await expect(page.locator('.masthead')).toHaveCount(0);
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
