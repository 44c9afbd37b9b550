// The tests of a project share one tab, in the engine that the project is named after.
import { test as base, expect } from '@playwright/test';
import { engines, inPage } from '../../scripts/engines/index.ts';
import { serveWatchedSite } from './watched-site.ts';

const LIBRARY_PAGE =
  '<!doctype html><head><script>window.library = (name) => import(`./lib/${name}.js`)</script>';

export const test = base.extend({
  site: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from the pattern
    async ({}, use) => {
      const site = await serveWatchedSite();
      site.extraFiles.set('library.html', LIBRARY_PAGE);
      await use(site);
      site.close();
    },
    { scope: 'worker' },
  ],
  sharedTab: [
    // eslint-disable-next-line no-empty-pattern
    async ({}, use, { project }) => {
      const tab = await engines[project.name]({ width: 1280, height: 900, colorScheme: 'light' });
      await use(tab);
      await tab.close();
    },
    { scope: 'worker', timeout: 300_000 },
  ],
  /** A test fails on any error that its pages or workers report. */
  async tab({ sharedTab, site }, use) {
    await use(sharedTab);
    const isFault = (error) => !site.expected.some((part) => error.includes(part));
    expect(site.errors.splice(0).filter(isFault)).toEqual([]);
  },
  /** `inPage` on an empty page, where `library('seal')` imports that entry point. */
  async withLibrary({ tab, site }, use) {
    await tab.goto(`${site.url}library.html`);
    await use((script, ...args) => inPage(tab, script, ...args));
  },
});
