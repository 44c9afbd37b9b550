import { expect } from '@playwright/test';
import { inPage, openView, settle } from '../../scripts/engines/index.ts';
import { views } from '../views.ts';
import { test } from './fixtures.ts';

test('these tests see every kind of error', async ({ tab, site }) => {
  const faults = (where) => `
    console.error('${where} logs');
    Promise.reject(new Error('${where} rejects'));
    setTimeout(() => { throw new Error('${where} throws'); });`;
  site.extraFiles.set('faulty.js', faults('worker'));
  site.extraFiles.set(
    'faulty.html',
    `<!doctype html><head><script>throw new Error('first script throws')</script>
    <script>
      ${faults('page')}
      new Worker('faulty.js', { type: 'module' });
      new Worker(URL.createObjectURL(new Blob(['throw new Error("blob throws")'])));
    </script><img src="picture.png">`,
  );
  await tab.goto(`${site.url}faulty.html`);
  const expected = [
    ...['page', 'worker'].flatMap((where) => [
      `${where} logs`,
      `${where} rejects`,
      `${where} throws`,
    ]),
    ...['first script throws', 'blob throws', 'picture.png is missing'],
  ];
  const unseen = () => expected.filter((fault) => !site.errors.join().includes(fault));
  await expect.poll(unseen).toEqual([]);
  // A worker's error is reported more than once, so some may still be on their way.
  site.expected.push(...expected);
});

for (const { path, title } of views) {
  test(`${title} opens and settles`, async ({ tab, site }) => {
    // After the first view only the fragment changes, which saves loading the frame again.
    await tab.goto(`${site.url}#${path}`);
    await expect.poll(() => inPage(tab, () => document.title)).toContain(title);
    await settle(tab, 200);
    const page = await inPage(tab, () => ({
      headings: document.querySelectorAll('h1').length,
      alerts: [...document.querySelectorAll('[role=alert]')]
        .map((a) => a.innerText)
        .filter(Boolean),
      tooWide: document.documentElement.scrollWidth > innerWidth,
    }));
    expect(page).toEqual({
      headings: 1,
      alerts: [],
      tooWide: false,
    });
  });
}

/** Follows links of the menu with no pause. Each adds an entry to the history. */
function follow(tab, paths) {
  const click = (paths) =>
    paths.forEach((path) => document.querySelector(`nav a[href="#${path}"]`).click());
  return inPage(tab, click, paths);
}

const shown = (tab) =>
  inPage(tab, () => document.querySelector('nav [aria-current=page]')?.getAttribute('href'));

async function expectToCatchUpAndGoBack(tab) {
  expect(await shown(tab)).toBe('#/keygen');
  await expect.poll(() => inPage(tab, () => location.hash)).toBe('#/keygen');
  await inPage(tab, () => history.back());
  await expect.poll(() => shown(tab)).toBe('#/multiply');
}

test('more changes than the history takes lose nothing', async ({ tab, site }) => {
  await openView(tab, `${site.url}#/nowhere`, 50);
  await follow(tab, [...Array(60).fill(['/lanes', '/multiply']).flat(), '/keygen']);
  await expectToCatchUpAndGoBack(tab);
});

test('a write that the browser refuses is made later @webkit', async ({ tab, site }) => {
  await openView(tab, `${site.url}#/nowhere`, 50);
  // Use up the limit, as another frame of the page might.
  const refusal = await inPage(tab, () => {
    try {
      for (let i = 0; i < 1000; i++) history.replaceState(history.state, '');
    } catch ({ name }) {
      return name;
    }
  });
  expect(refusal).toBe('SecurityError');
  await follow(tab, ['/multiply', '/keygen']);
  await expectToCatchUpAndGoBack(tab);
});
