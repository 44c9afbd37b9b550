// The check that a figure offers the working of what it really shows, and that the Python runs.
import { expect, type Locator } from '@playwright/test';
import { runPython } from '../tests/workings/programs.ts';

/** The figures that offer none, and why. */
const WITHOUT_WORKING = {
  families: 'a table of words',
  exercise: 'it has one only while its answers are showing',
};

/** These draw recorded figures, and may derive nothing from them. */
const MAY_ONLY_GIVE = ['layout-times', 'context', 'multipliers', 'results'];

/** `dialog` is the figure's open "Take away" dialog. */
export async function checkWorking(dialog: Locator, name: string): Promise<void> {
  const tab = dialog.getByRole('tab', { name: 'Python' });
  await expect(tab).toHaveCount(name in WITHOUT_WORKING ? 0 : 1);
  if (name in WITHOUT_WORKING) return;
  await tab.click();
  const [{ fault, assertions }] = runPython([await dialog.locator('pre').textContent()]);
  expect(fault).toBeNull();
  if (!MAY_ONLY_GIVE.includes(name)) expect(assertions).toBeGreaterThan(0);
}
