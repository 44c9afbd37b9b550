// Photographs routes of the playground; see web/README.md.
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { createServer } from 'vite';
import { engines, inPage, openView, type Engine } from './engines/index.ts';
import { projectRoot } from './run.ts';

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
    engine: { type: 'string', default: 'chromium' },
    out: { type: 'string', default: join(projectRoot, 'build/screenshots') },
    port: { type: 'string', default: process.env.E2E_PORT ?? '4174' },
    url: { type: 'string' },
    /** Only the first screen, not the whole page. */
    top: { type: 'boolean', default: false },
    height: { type: 'string' },
  },
});

const looks = options.look.split(',');
const engine = options.engine as Engine;
if (routes.length === 0 || !(engine in engines) || looks.some((look) => !(look in LOOKS))) {
  console.error(
    'Usage: screenshot.ts [--look wide,phone,dark,projector] [--engine chromium|firefox|webkit] [--top] [--height PX] [--out FOLDER] [--port N | --url URL] ROUTE...',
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
mkdirSync(options.out, { recursive: true });

async function photograph(look: string): Promise<void> {
  const { width, height, colorScheme } = LOOKS[look]!;
  let route = '';
  const report = (problem: string): void => console.error(`${route}: ${problem}`);
  const tab = await engines[engine]({
    width,
    height: Number(options.height ?? height),
    colorScheme,
    onError: report,
  });
  try {
    for (route of routes) {
      await openView(tab, `${site}#${route.replace(/^#/, '')}`, 800);
      const { overflow, alerts } = await inPage(tab, () => ({
        overflow: document.documentElement.scrollWidth - innerWidth,
        alerts: [...document.querySelectorAll<HTMLElement>('[role=alert]')].map((a) => a.innerText),
      }));
      if (overflow > 0) report(`${overflow} px too wide (${look})`);
      alerts.filter(Boolean).forEach(report);
      const name =
        route
          .match(/[a-z\d]+/gi)
          ?.join('-')
          .slice(0, 80) ?? 'exchange';
      const suffix = engine === 'chromium' ? '' : `-${engine}`;
      const path = join(options.out, `${name}-${look}${suffix}.png`);
      writeFileSync(path, await tab.screenshot(!options.top));
      console.log(path);
    }
  } finally {
    await tab.close();
  }
}

try {
  for (const look of looks) await photograph(look);
} finally {
  await server?.close();
}
