// Makes the picture of a pasted link's card from the built site: its name, over one of its figures.
import { chromium } from '@playwright/test';
import { join } from 'node:path';
import { preview } from 'vite';
import { CARD } from './link-card.ts';
import { projectRoot } from './run.ts';
import { findChromium } from './toolchain/system.ts';

const ADDRESS = '#/multiply?part=curves&figure=curves&embed=1';

const STYLE = `
  body { display: grid; grid-template-columns: 440px 1fr; align-items: center; height: 100vh; overflow: hidden }
  body > header { order: -1; padding-left: 56px }
  body > header h1 { margin: 20px 0; font-size: 68px; line-height: 1 }
  body > header p { margin: 0; color: var(--muted); font: 29px/1.3 var(--font-serif) }
  #root { min-width: 0; padding: 0 40px 0 24px }
  #root .curves { display: block }
  #root .curves-plot { zoom: 1.22 }
  #dock, .figure > :not(.figure-body), .curves > :not(.curves-plot) { display: none !important }
`;

const server = await preview({
  configFile: join(projectRoot, 'vite.config.ts'),
  preview: { port: 0 },
});
const browser = await chromium.launch({ executablePath: findChromium() });
try {
  const page = await browser.newPage({ viewport: CARD, reducedMotion: 'reduce' });
  await page.goto(server.resolvedUrls!.local[0] + ADDRESS);
  await page.locator('.figure.alone').waitFor();
  await page.addStyleTag({ content: STYLE });
  await page.evaluate(() =>
    document.body.insertAdjacentHTML(
      'beforeend',
      `<header>
        <img src="icon.svg" width="64" alt="" />
        <h1>NTRU Playground</h1>
        <p>Watch, time and try <nobr>post-quantum</nobr> key exchange in your browser.</p>
      </header>`,
    ),
  );
  await page.waitForLoadState('networkidle');
  await page.screenshot({ path: join(projectRoot, 'web/public', CARD.file) });
} finally {
  await browser.close();
  await server.close();
}
