import { expect, test } from '@playwright/test';
import { watchForErrors } from './helpers.ts';

const WORKER = /\/worker-[^/]*\.js$/;
const agreed = (page) => expect(page.getByText('The secrets match')).toBeVisible();
const fakeWorker = (body) => (route) => route.fulfill({ contentType: 'text/javascript', body });

const FAULTS = {
  'a worker that crashes': [
    WORKER,
    fakeWorker('onmessage = () => { throw new Error("out of memory"); }'),
    /stopped unexpectedly.*out of memory/,
  ],
  'a worker that does not load': [WORKER, (route) => route.abort(), /could not be loaded/],
  'a module that does not load': [
    /\/simd[^/]*\.js$/,
    (route) => route.abort(),
    /could not be loaded/,
  ],
};

for (const [fault, [pattern, handler, message]] of Object.entries(FAULTS)) {
  test(`${fault} is reported, and can be tried again`, async ({ page, context }) => {
    await context.route(pattern, handler);
    await page.goto('#/');
    await expect(page.getByRole('alert')).toContainText(message);
    await context.unroute(pattern);
    await page.getByRole('button', { name: 'Try again' }).click();
    await agreed(page);
    await expect(page.getByRole('alert')).toHaveCount(0);
  });
}

test('a worker that crashes while idle is replaced unnoticed', async ({ page }) => {
  await page.goto('#/?set=toysntrup7');
  await agreed(page);
  const [worker] = page.workers();
  const closed = worker.waitForEvent('close');
  await worker.evaluate('void setTimeout(() => { throw new Error("crash"); }, 50)');
  await closed;
  await page.getByRole('button', { name: 'Flip a bit' }).click();
  await expect(page.getByText('The secrets differ')).toBeVisible();
});

test('endless work shows its progress, and can be cancelled', async ({ page, context }) => {
  const endless =
    'onmessage = () => { postMessage({ progress: { label: "Half way", fraction: 0.5 } }); for (;;); }';
  await context.route(WORKER, fakeWorker(endless));
  await page.goto('#/');
  await expect(page.getByRole('progressbar', { name: 'Half way' })).toHaveAttribute('value', '0.5');
  await page.getByRole('button', { name: 'Cancel' }).click();
  await context.unroute(WORKER);
  await page.getByRole('button', { name: 'Try again' }).click();
  await agreed(page);
});

test('a view that does not load is reported, and the rest still works', async ({
  page,
  context,
}) => {
  await page.goto('#/');
  await agreed(page);
  await context.route(/\.js$/, (route) => route.abort());
  await page
    .getByRole('link', { name: /^Step through/ })
    .first()
    .click();
  await expect(page.getByRole('alert')).toContainText('could not be loaded');
  await page.goBack();
  await agreed(page);
  await page.goForward();
  await context.unroute(/\.js$/);
  await page.getByRole('button', { name: 'Reload' }).click();
  await expect(page.getByRole('list', { name: 'Steps' })).toBeVisible();
});

test('a mangled link says what was ignored, and keeps the rest', async ({ page }) => {
  const errors = watchForErrors(page);
  await page.goto('#/keygen?set=<b>kyber</b>&seed=kept&op=encapsulate&entry=-3&flip=%E0%A4%A');
  const notice = page.getByRole('status').filter({ hasText: 'could not be read' });
  await expect(notice).toContainText('set=<b>kyber</b>: there is no parameter set of that name');
  await expect(notice).toContainText('entry=-3: expected a whole number');
  await expect(page.getByRole('list', { name: 'Steps' })).toBeVisible();
  await notice.getByRole('button').click();
  await expect(page).toHaveURL(/#\/keygen\?seed=kept&op=encapsulate$/);

  await page.goto('#/?set=toysntrup7&flip=9000');
  await expect(page.getByText('The link flips bit 9,000')).toBeVisible();
  await agreed(page);
  await page.goto('#/keygen?entry=999&step=999');
  await expect(page.getByRole('heading', { name: 'Store the secret key' })).toBeVisible();
  for (const hash of ['#/%E0%A4%A', '#//keygen', '#main', '#/keygen)']) {
    await page.goto(hash);
    await expect(page.getByRole('heading', { name: 'No such page' })).toBeVisible();
  }
  expect(errors).toEqual([]);
});

test('a link without its slash, or copied out of HTML, means the same', async ({ page }) => {
  await page.goto('#keygen?op=decapsulate&amp;seed=escaped');
  await expect(page.getByLabel('Seed', { exact: true })).toHaveValue('escaped');
  await expect(page.getByText('could not be read')).toHaveCount(0);
});

test('a page whose script never arrives is not blank', async ({ page, context }) => {
  await context.route(/\.js$/, (route) => route.abort());
  await page.goto('#/');
  await expect(page.getByText('If this stays, reload')).toHaveCSS('opacity', '1');
});

test('fast-changing input ends on the answer to the last of it', async ({ page }) => {
  const errors = watchForErrors(page);
  const secret = page.getByRole('group', { name: 'Bob’s secret', exact: true }).locator('.hex');
  await page.goto('#/?set=sntrup1277&seed=the quick brown fox');
  const expected = await secret.innerText();
  await page.goto('#/');
  await page.reload();
  await agreed(page);
  for (const set of ['ntruhrss1373', 'toyhps29', 'ntrulpr653', 'sntrup1277']) {
    await page.getByLabel('Parameter set').selectOption(set);
  }
  await page.getByLabel('Seed', { exact: true }).clear();
  await page.getByLabel('Seed', { exact: true }).pressSequentially('the quick brown fox');
  await expect(secret).toHaveText(expected);
  await expect(page.getByLabel('Seed', { exact: true })).toHaveValue('the quick brown fox');
  expect(errors).toEqual([]);
});

test('scrubbing adds no history, and the address catches up with it', async ({ page }) => {
  await page.goto('#/keygen?set=toysntrup7');
  await page.getByRole('tab', { name: 'Decapsulation' }).click();
  await page.getByRole('slider', { name: 'Step' }).focus();
  for (let i = 0; i < 30; i++)
    for (const key of ['ArrowRight', 'ArrowLeft']) await page.keyboard.press(key);
  await page.keyboard.press('Shift+ArrowRight');
  await expect(page).toHaveURL(/op=decapsulate&entry=10$/);
  await page.goBack();
  await expect(page.getByRole('tab', { name: 'Key generation' })).toHaveAttribute(
    'aria-selected',
    'true',
  );
});

test('the theme toggle outlasts a reload', async ({ page }) => {
  await page.goto('#/nowhere');
  await page.getByRole('button', { name: 'Switch to the dark theme' }).click();
  await page.reload();
  await expect(page.locator('body')).toHaveCSS('color-scheme', 'dark');
});

test('a screen that waits for the published figures says that it is busy', async ({ page }) => {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route(/\/pqm4-[^/]*\.js$/, (route) => released.then(() => route.continue()));
  const waiting = page.locator('.placeholder[aria-busy="true"]');
  await page.goto('#/benchmarks?part=choose');
  await expect(waiting).toBeVisible();
  await page.getByRole('tab', { name: 'The papers' }).click();
  await expect(page).toHaveURL(/part=papers/);
  await expect(waiting).toBeVisible();
  release();
  await expect(waiting).toHaveCount(0);
});
