// One way to drive Chromium, Firefox and WebKit, for e2e/engines and for screenshots.
import { openChromium, openFirefox } from './puppeteer.ts';
import { openWebKit } from './webkit.ts';

export { inPage, openView, settle, type Tab } from './tab.ts';

export const engines = { chromium: openChromium, firefox: openFirefox, webkit: openWebKit };

export type Engine = keyof typeof engines;
