import { expect, test } from '@playwright/test';
import { watchForErrors } from './helpers.ts';
import { axeFaults } from './page-checks.ts';

const cells = (page, name) => page.getByRole('group', { name, exact: true }).getByRole('listitem');

test('a basis in the plane can be dragged, moved by keys and reduced', async ({ page }) => {
  await page.goto('#/attack?u=5,0&v=11,3');
  await expect(page.getByRole('definition').getByText('(1, 3)', { exact: true })).toBeVisible();

  const u = page.getByRole('application', { name: /^u at/ });
  await u.press('ArrowRight');
  await expect(page).toHaveURL(/u=6%2C0/);
  await u.hover();
  await page.mouse.down();
  const box = await page.getByRole('group', { name: 'A lattice in the plane' }).boundingBox();
  await page.mouse.move(box.x + box.width / 2, box.y + box.height / 2);
  await page.mouse.up();
  await expect(page.getByText('they are not a basis')).toBeVisible();

  await page.getByRole('button', { name: 'A small basis' }).click();
  await page.getByRole('slider', { name: 'Reduction step' }).press('End');
  await expect(page.getByText('the basis is reduced')).toBeVisible();

  const basis = page.getByRole('textbox', { name: 'Basis' });
  await basis.fill('(1, 100), (0, 131)');
  await expect(page.getByText('The key is broken')).toBeVisible();
  await expect(page.getByRole('application', { name: 'v at (0, 131)' })).toBeVisible();
  await page.getByRole('slider', { name: 'Reduction step' }).press('End');
  await expect(page.getByRole('definition')).toContainText([/−?13,\s−?10/, '131', '(4, 7)']);
  await basis.fill('(1, 100), (0,');
  await page.reload();
  await expect(basis).toHaveValue('(1, 100), (0,');
  await expect(page.getByRole('alert')).toContainText('this has 3');
  await expect(page.getByText('The key is broken')).toBeHidden();
});

for (const ring of ['cyclic', 'prime']) {
  test(`a key made here falls in the ${ring} ring`, async ({ page }) => {
    const errors = watchForErrors(page);
    await page.goto(`#/attack?part=key&ring=${ring}&n=47&timeLimit=60`);
    await expect(page.getByText('It decrypts 20 of 20 fresh ciphertexts')).toBeVisible();
    await expect(page.getByText('the same as was sent')).toBeVisible();
    await page.getByRole('slider', { name: 'Moment of the reduction' }).press('Home');
    await expect(page.getByRole('img', { name: '94 rows, of which 0 are ternary' })).toBeVisible();
    expect(errors).toEqual([]);
  });
}

test("the classroom's link and a pasted key decrypt the intercepted message", async ({ page }) => {
  const message = ['1', '−1', '1', '1', '0', '−1', '0'];
  await page.goto(
    '#/attack?ring=cyclic&n=7&q=41&p=3&h=30,26,8,38,2,40,20&e=25,3,40,2,4,19,31&foldP=0',
  );
  await expect(cells(page, 'Decrypted message')).toHaveText(message);
  await expect(page.getByText('has no inverse and decrypts nothing')).toBeVisible();
  expect(await axeFaults(page)).toEqual([]);

  const field = page.getByRole('textbox', { name: 'Public key h' });
  await field.fill('x^9 + 1');
  await expect(page.getByRole('alert')).toContainText('9');
  await expect(page.getByText('The key is broken')).toBeHidden();
  await field.fill('h = 20x⁶ + 40x⁵ + 2x⁴ + 38x³ + 8x² + 26x + 30');
  await expect(cells(page, 'Decrypted message')).toHaveText(message);
});

test('an attack that fails says so, and a long one can be cancelled', async ({ page }) => {
  await page.goto('#/attack?part=key&n=17&q=8');
  await expect(page.getByText('The key found decrypts none of 20')).toBeVisible();

  await page.goto('#/attack?part=key&n=167&timeLimit=60');
  await expect(page.getByText('with N = 167')).toBeVisible();
  await page.getByRole('button', { name: 'Cancel' }).click();
  await expect(page.getByText('Cancelled.')).toBeVisible();
  await expect(page.getByText('with N = 167')).toBeVisible();
  await expect.poll(() => page.workers().length).toBe(0);
  await page.getByRole('textbox', { name: 'Coefficients N' }).fill('761');
  await expect(page.getByRole('alert')).toContainText('from 2 to 256');
  await page.getByRole('textbox', { name: 'Coefficients N' }).fill('23');
  await expect(page.getByText('The key is broken')).toBeVisible();

  await page.getByRole('textbox', { name: 'Coefficients N' }).blur();
  await page.getByRole('textbox', { name: 'Coefficients N' }).selectText();
  await page.keyboard.type('509');
  await expect(page.getByText('Old result').first()).toBeVisible();
  await expect(page.getByText('The key is broken')).toBeHidden();
  await expect(page).toHaveURL(/n=23/);
});

test('a verdict says exactly what was found', async ({ page }) => {
  await page.goto('#/classroom?preset=random&n=7&q=16&seed=1&halfQ=negative');
  await page.getByRole('link', { name: 'Attack this public key' }).click();
  await expect(page.getByRole('radio', { name: '−q/2' })).toBeChecked();
  await expect(page.getByText(/The key found decrypts only \d+ of 20/)).toBeVisible();
  await expect(page.getByText('the same as was sent')).toBeVisible();
  await page.getByRole('radio', { name: '+q/2' }).check();
  await expect(page.getByText(/wrong in \d places?/)).toBeVisible();
  await page.getByRole('textbox', { name: 'Its message' }).clear();
  await expect(page.getByText(/wrong: this key misreads \d+ messages in 20/)).toBeVisible();

  await page.goto('#/attack?n=11&q=29&h=15,20,1,21,4,26,14,17,25,11,12');
  await expect(page.getByText('A short vector, but not a key')).toBeVisible();
  await expect(page.getByText('its sum is e(1); the same as was sent')).toBeVisible();
  expect(await axeFaults(page)).toEqual([]);

  for (const sizes of ['n=401&q=256', 'n=7&q=131072']) {
    await page.goto(`#/classroom?preset=random&${sizes}`);
    await expect(page.getByText('too large for the attack')).toBeVisible();
    await expect(page.getByRole('link', { name: 'Attack this public key' })).toHaveCount(0);
    await page.goto(`#/attack?${sizes}&h=30,26,8,38,2,40,20`);
    await expect(page.getByText('Nothing was attacked')).toBeVisible();
    await expect(page.locator('figure')).toHaveCount(0);
  }
});

test('the lesson withholds the verdict until the replay ends', async ({ page }) => {
  await page.goto('#/lesson?chapter=attacks');
  await expect(page.getByText('Play the reduction to its end')).toBeVisible();
  await expect(page.getByText(/The key is broken|Recovered f/)).toHaveCount(0);
  await page.getByRole('slider', { name: 'Moment of the reduction' }).press('End');
  await expect(page.getByText('The key is broken')).toBeVisible();
});

test('raising N ends in a key that holds', async ({ page }) => {
  await page.goto('#/attack?part=ladder');
  await expect(page.getByText(/The attack failed at N = \d+/)).toBeVisible({ timeout: 90_000 });
  await expect(page.getByText(/The largest key broken had N = \d+/)).toBeVisible();

  // Until the next worker answers, the chart must be empty, not the old ring's.
  await page.getByRole('button', { name: 'Show as a table' }).click();
  await page.workers()[0].evaluate(() => void (self.postMessage = () => {}));
  await page.getByRole('radio', { name: 'NTRU Prime' }).check();
  await expect(page.locator('tbody tr')).toHaveCount(0);
});

test('meeting in the middle takes fewer guesses than brute force', async ({ page }) => {
  await page.goto('#/attack?part=guess&largestN=13');
  await expect(page.getByText('366,080')).toBeVisible();
  const counts = await page.getByText(/^[\d,]+ guesses$/).allTextContents();
  const [whole, halves] = counts.map((text) => Number(text.replace(/\D/g, '')));
  expect(halves).toBeLessThan(whole);
});

test('the leak at 1 opens beside the factors, and t moves to other roots', async ({ page }) => {
  await page.goto('#/attack?part=leak&seed=stored');
  await expect(page).toHaveURL(/parameters\?part=factors.*seed=stored/);
  const ring = (name) => page.getByRole('group', { name: `The ring of ${name}`, exact: true });
  const inLine = (name) => ring(name).getByRole('group', { name: /equal for 40 of 40/ });
  await expect(ring('NTRU')).toContainText('1 is a root, and it leaks');
  await expect(inLine('NTRU')).toBeVisible();
  await page.getByRole('button', { name: 'Next root' }).click();
  await expect(inLine('ML-KEM')).toBeVisible();
  await expect(inLine('NTRU')).toHaveCount(0);
  await page.getByRole('slider', { name: 'The number t' }).press('ArrowRight');
  await expect(ring('ML-KEM')).toContainText('is not a root');
  await expect(ring('NTRU Prime')).toContainText('No number is a root');
  await expect(page.getByRole('row', { name: /ntruhps2048509.* always 0 always 0/ })).toBeVisible();
  expect(await axeFaults(page)).toEqual([]);
});
