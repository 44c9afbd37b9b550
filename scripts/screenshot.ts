// Photographs routes of the playground; see web/README.md.
import { chromium } from '@playwright/test';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { createServer } from 'vite';
import { projectRoot } from './run.ts';
import { findChromium } from './toolchain/system.ts';

const LOOKS: Record<string, { width: number; height: number; colorScheme: 'light' | 'dark' }> = {
  wide: { width: 1280, height: 900, colorScheme: 'light' },
  phone: { width: 360, height: 740, colorScheme: 'light' },
  projector: { width: 1920, height: 1080, colorScheme: 'light' },
  dark: { width: 1280, height: 900, colorScheme: 'dark' },
};

const { values: options, positionals: routes } = parseArgs({
  allowPositionals: true,
  options: {
    look: { type: 'string', default: 'wide,phone,dark' },
    out: { type: 'string', default: join(projectRoot, 'build/screenshots') },
    port: { type: 'string', default: process.env.E2E_PORT ?? '4174' },
    url: { type: 'string' },
    /** Only the first screen, not the whole page. */
    top: { type: 'boolean', default: false },
    height: { type: 'string' },
  },
});

const looks = options.look.split(',');
if (routes.length === 0 || looks.some((look) => !(look in LOOKS))) {
  console.error(
    'Usage: screenshot.ts [--look wide,phone,dark,projector] [--top] [--height PX] [--out FOLDER] [--port N | --url URL] ROUTE...',
  );
  process.exit(2);
}

const server = options.url
  ? undefined
  : await createServer({
      configFile: join(projectRoot, 'vite.config.ts'),
      server: { port: Number(options.port) },
    });
await server?.listen();
const site = options.url ?? server?.resolvedUrls?.local[0];
const browser = await chromium.launch({ executablePath: findChromium() });

try {
  for (const look of looks) {
    const { width, height, colorScheme } = LOOKS[look]!;
    const viewport = { width, height: Number(options.height ?? height) };
    const context = await browser.newContext({ viewport, colorScheme, reducedMotion: 'reduce' });
    context.setDefaultTimeout(90_000);
    for (const route of routes) {
      const page = await context.newPage();
      page.on('pageerror', (error) => console.error(`${route}: ${error.message}`));
      page.on('console', (message) => {
        if (message.type() === 'error') console.error(`${route}: ${message.text()}`);
      });
      await page.goto(`${site}#${route.replace(/^#/, '')}`, { waitUntil: 'networkidle' });
      await page.waitForFunction(
        () => document.querySelector('main') && !document.querySelector('[aria-busy="true"]'),
      );
      await page.waitForTimeout(400);
      const overflow = await page.evaluate(() => document.documentElement.scrollWidth - innerWidth);
      if (overflow > 0) console.error(`${route}: ${overflow} px too wide (${look})`);
      for (const alert of await page.getByRole('alert').allInnerTexts())
        console.error(`${route}: ${alert}`);
      const name =
        route
          .match(/[a-z\d]+/gi)
          ?.join('-')
          .slice(0, 80) ?? 'exchange';
      const path = join(options.out, `${name}-${look}.png`);
      await page.screenshot({ path, fullPage: !options.top });
      console.log(path);
      await page.close();
    }
    await context.close();
  }
} finally {
  await browser.close();
  await server?.close();
}
