import { expect, test } from '@playwright/test';
import { watchForErrors } from './helpers.ts';

const transport = (page, name) => page.getByRole('group', { name: `${name} controls` });
const stepNamed = (page, name) =>
  page.getByRole('list', { name: 'Steps' }).getByRole('button', { name });
const result = (page) => page.getByRole('region', { name: 'Result' });

async function numbers(scope) {
  await expect(scope.locator('.cells li').first()).toBeVisible();
  return (await scope.locator('.cells li').allInnerTexts()).map((text) =>
    Number(text.replace('−', '-')),
  );
}

for (const set of ['toyhps29', 'toyhrss29', 'toysntrup7', 'toyntrulpr11', 'sntrup4591761']) {
  test(`${set}: every step shows, and both sides end on the same secret`, async ({ page }) => {
    const errors = watchForErrors(page);
    await page.goto(`#/keygen?set=${set}`);
    const ends = [];
    for (const name of ['Key generation', 'Encapsulation', 'Decapsulation']) {
      await page.getByRole('tab', { name }).click();
      const slider = page.getByRole('slider', { name: 'Step' });
      const last = Number(await slider.getAttribute('max'));
      await slider.focus();
      for (let step = 0; step < last; step++) await page.keyboard.press('ArrowRight');
      await expect(slider).toHaveValue(String(last));
      if (name === 'Key generation') continue;
      await stepNamed(page, /, ss$/).last().click();
      ends.push(await result(page).locator('.hex').innerText());
    }
    expect(ends[0]).toBe(ends[1]);
    await expect(page.locator('.katex-error')).toHaveCount(0);
    expect(errors).toEqual([]);
  });
}

test('the numbers on the page multiply out', async ({ page }) => {
  await page.goto('#/keygen?set=toysntrup7&seed=check');
  await stepNamed(page, 'Multiply, h').click();
  const operands = await numbers(page.getByRole('region', { name: 'Operands' }));
  const product = Array(13).fill(0);
  for (let i = 0; i < 7; i++)
    for (let j = 0; j < 7; j++) product[i + j] += operands[i] * operands[7 + j];
  const folded = product
    .slice(0, 7)
    .map((value, i) => value + (product[i + 7] ?? 0) + (i > 0 ? product[i + 6] : 0));
  const residues = (values) => values.map((value) => ((value % 199) + 199) % 199);
  expect(residues(await numbers(result(page)))).toEqual(residues(folded));
  await expect(page.getByRole('link', { name: 'Open this product' })).toHaveAttribute(
    'href',
    /^#\/multiply\?set=toysntrup7&seed=check&op=keygen&entry=\d+$/,
  );
});

test('a rejected g is followed by another, at full size too', async ({ page }) => {
  await page.goto('#/keygen?set=sntrup761');
  await page.getByRole('button', { name: 'Show a rejected g, in sntrup653' }).click();
  await expect(page.getByRole('heading', { name: 'No inverse: try again' })).toBeVisible();
  await expect(stepNamed(page, 'Invert, v')).toHaveCount(1);
  await page.reload();
  await expect(page.getByRole('heading', { name: 'No inverse: try again' })).toBeVisible();
});

test('the sorting network ends on the sampled polynomial', async ({ page }) => {
  await page.goto('#/keygen?set=toyhps29');
  await stepNamed(page, 'Shuffle').click();
  const soFar = page.getByRole('group', { name: 'The coefficients so far' });
  expect(await numbers(soFar)).toEqual([
    ...Array(7).fill(1),
    ...Array(7).fill(-1),
    ...Array(14).fill(0),
  ]);
  await transport(page, 'Layer').getByRole('button', { name: 'Last' }).click();
  await page.reload();
  expect([...(await numbers(soFar)), 0]).toEqual(await numbers(result(page)));
});

test('the radix passes add up, and write the public key', async ({ page }) => {
  await page.goto('#/keygen?set=toysntrup7');
  await stepNamed(page, 'Encode, pk').click();
  const written = [];
  for (let pass = 0; pass < 4; pass++) {
    await expect(page.getByRole('slider', { name: 'Pass' })).toHaveValue(String(pass));
    for (const sum of await page.locator('.radix-sum', { hasText: '=' }).allInnerTexts()) {
      const [low, modulus, high, merged] = sum.match(/\d+/g).map(Number);
      expect(low + modulus * high).toBe(merged);
    }
    written.push(...(await page.locator('.radix-split mark').allInnerTexts()));
    await page.getByRole('slider', { name: 'Pass' }).press('ArrowRight');
  }
  expect(written.join(' ')).toBe(await result(page).locator('.hex').innerText());
});

test('play advances, and stops at the end', async ({ page }) => {
  await page.goto('#/keygen?set=toyntrulpr11&entry=9');
  await page.getByRole('combobox', { name: 'Speed' }).first().selectOption('4');
  const controls = transport(page, 'Step');
  await controls.getByRole('button', { name: 'Play' }).click();
  await expect(controls).toContainText(/(\d\d) of \1/);
  await expect(controls.getByRole('button', { name: 'Play' })).toBeVisible();
});
