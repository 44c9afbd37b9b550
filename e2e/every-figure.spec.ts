import { expect, type Locator } from '@playwright/test';
import { readdirSync, readFileSync } from 'node:fs';
import { screens } from './all-figures.ts';
import { open, test } from './figures.ts';
import { checkPresented } from './presented.ts';
import { checkTakeAway } from './take-away.ts';

/** What every figure must pass. A check leaves the page at the address where it found it. */
const checks: ((figure: Locator, name: string, address: string) => Promise<void>)[] = [
  checkTakeAway,
  checkPresented,
];

test('the list of all figures lacks none that the source names', () => {
  const sources = readdirSync('web/src', { recursive: true, encoding: 'utf8' })
    .filter((file) => file.endsWith('.tsx'))
    .map((file) => readFileSync(`web/src/${file}`, 'utf8'));
  const named = /<(?:Figure|Stepper|ChartFrame|\w+Chart|SetsScatter)\s[^<>]*?\bname="([^"]+)"/g;
  const names = sources.flatMap((source) => [...source.matchAll(named)].map(([, name]) => name));
  expect(new Set(screens.flatMap(({ figures }) => figures))).toEqual(new Set(names));
});

// One test for each view, whose screens share what they have loaded and measured.
const viewOf = (address: string) => address.split('?')[0];
for (const view of new Set(screens.map(({ address }) => viewOf(address)))) {
  test(`every figure of ${view}`, async ({ page }) => {
    test.slow();
    for (const { address, figures } of screens.filter((one) => viewOf(one.address) === view)) {
      await open(page, address);
      for (const name of figures) {
        await test.step(`${name} at ${address}`, async () => {
          const figure = page.locator(`figure[data-figure="${name}"]`);
          await expect(figure).toBeVisible();
          for (const check of checks) await check(figure, name, address);
        });
      }
    }
  });
}
