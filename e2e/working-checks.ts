// The check that a figure offers the working of what it really shows, and that the Python runs.
import { expect, type Locator } from '@playwright/test';
import { runPython } from '../tests/workings/programs.ts';

/** The figures that offer none, and why. */
const WITHOUT_WORKING = {
  families: 'a table of words',
  exercise: 'it has one only while its answers are showing',
};

/** The views whose figures have no workings yet. */
const UNWORKED_VIEWS = /^\/(multiply|invert|lanes|benchmarks)\b/;

/** `dialog` is the figure's open "Take away" dialog. */
export async function checkWorking(dialog: Locator, name: string, address: string): Promise<void> {
  if (UNWORKED_VIEWS.test(address)) return;
  const tab = dialog.getByRole('tab', { name: 'Python' });
  await expect(tab).toHaveCount(name in WITHOUT_WORKING ? 0 : 1);
  if (name in WITHOUT_WORKING) return;
  await tab.click();
  const [{ fault, assertions }] = runPython([await dialog.locator('pre').textContent()]);
  expect(fault).toBeNull();
  expect(assertions).toBeGreaterThan(0);
}
