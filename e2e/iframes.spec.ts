// The embed code, pasted into a course page on another origin.
import { expect, test, type Locator } from '@playwright/test';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { button, open } from './figures.ts';
import { watchForErrors } from './helpers.ts';
import { openTakeAway } from './take-away.ts';

const heightOf = async (frame: Locator) => (await frame.boundingBox()).height;

/** The frame's height less its content's. */
async function slack(frame: Locator): Promise<number> {
  const content = frame.contentFrame().locator('main');
  return content.evaluate((main) => innerHeight - main.getBoundingClientRect().height);
}

async function expectToFit(frame: Locator): Promise<void> {
  await frame.scrollIntoViewIfNeeded();
  await expect(frame.contentFrame().locator('figure:visible').first()).toBeVisible();
  await expect.poll(async () => Math.abs(await slack(frame))).toBeLessThan(1);
}

test('frames fit their content, or without the script keep a measured height', async ({
  page,
  context,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  const errors = watchForErrors(page);
  const copied = () => page.evaluate(() => navigator.clipboard.readText());
  await open(page, '/multiply?algorithm=karatsuba&step=1');
  await button(page, 'Copy embed code').click();
  const view = await copied();
  const dialog = await openTakeAway(page.locator('[data-figure="product"]'), 'Embed');
  await expectToFit(dialog.locator('iframe'));
  await button(dialog, 'Copy the code').click();
  const figure = await copied();

  const stranger = `<iframe id="stranger" height="50" srcdoc="a stranger"></iframe>`;
  const pages = {
    '/': `${figure}${view}${stranger}`,
    '/stripped': figure.replace(/<script>[^]*<\/script>/, ''),
  };
  const course = createServer(({ url }, response) => {
    response.setHeader('Content-Type', 'text/html; charset=utf-8');
    response.end(`<!doctype html><body style="width: 720px">${pages[url] ?? ''}`);
  }).listen(0, 'localhost');
  await once(course, 'listening');
  const origin = `http://localhost:${course.address().port}`;

  try {
    await page.goto(origin);
    const [first, second, other] = [0, 1, 2].map((i) => page.locator('iframe').nth(i));
    await expectToFit(second);
    await expectToFit(first);
    const inside = first.contentFrame();
    await expect(inside.locator('figure:visible')).toHaveCount(1);
    await expect(inside.getByRole('slider', { name: 'Step', exact: true })).toHaveValue('1');

    // A narrow column makes the figure and the view taller, and a wide one shorter again.
    const heights = () => Promise.all([first, second].map(heightOf));
    const before = await heights();
    await page.evaluate(() => (document.body.style.width = '340px'));
    for (const [i, frame] of [first, second].entries()) {
      await frame.scrollIntoViewIfNeeded();
      await expect.poll(() => heightOf(frame)).toBeGreaterThan(before[i] + 30);
    }
    await page.evaluate(() => (document.body.style.width = '720px'));
    await expectToFit(second);
    await expectToFit(first);
    await expect.poll(heights).toEqual(before);

    // Another frame's messages, and the page's own, resize nothing.
    await page.evaluate(() => postMessage({ ntruPlaygroundHeight: 77 }, '*'));
    const heard = page.evaluateHandle(
      () =>
        new Promise((resolve) =>
          addEventListener('message', ({ data }) => data?.ntruPlaygroundHeight === 78 && resolve()),
        ),
    );
    const strangerBody = other.contentFrame().locator('body');
    await strangerBody.evaluate(() => parent.postMessage({ ntruPlaygroundHeight: 78 }, '*'));
    await heard;
    expect(await heights()).toEqual(before);
    expect(await other.evaluate((frame) => frame.clientHeight)).toBe(50);

    await page.goto(`${origin}/stripped`);
    await expectToFit(page.locator('iframe'));
  } finally {
    course.close();
    course.closeAllConnections();
  }
  expect(errors).toEqual([]);
});
