// npm run bench:scrubbing [-- --site FOLDER]: the cost of a frame while scrubbing a full-size
// inversion in the production build. Fails if the 99th percentile is not under the budget.
import { chromium, type CDPSession, type Locator } from '@playwright/test';
import { cpus } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { build, preview } from 'vite';
import { projectRoot } from '../scripts/run.ts';
import { findChromium } from '../scripts/toolchain/system.ts';

const BUDGET_MS = 16;
const STEPS = 1521;
const ROUTE = '#/invert?ring=prime&n=761&q=4591';

/** Processor time of the page's main thread, which leaves out waiting for a busy processor. */
async function busyMilliseconds(session: CDPSession): Promise<number> {
  const { metrics } = await session.send('Performance.getMetrics');
  return 1000 * metrics.find(({ name }) => name === 'ThreadTime')!.value;
}

/** Moves the slider as a drag does, and resolves once the frame has been painted. */
const dragTo = `(slider, step) => new Promise((painted) => requestAnimationFrame(() => {
  Object.getOwnPropertyDescriptor(HTMLInputElement.prototype, 'value').set.call(slider, step);
  slider.dispatchEvent(new Event('input', { bubbles: true }));
  setTimeout(painted);
}))`;

async function frameCosts(session: CDPSession, slider: Locator): Promise<number[]> {
  await slider.evaluate((element) => element.setAttribute('id', 'scrubbed'));
  const costs = [];
  let before = await busyMilliseconds(session);
  for (let step = 1; step <= STEPS; step++) {
    const expression = `(${dragTo})(scrubbed, ${step})`;
    await session.send('Runtime.evaluate', { expression, awaitPromise: true });
    const after = await busyMilliseconds(session);
    costs.push(after - before);
    before = after;
  }
  const reached = await slider.getAttribute('aria-valuetext');
  if (!reached?.startsWith('1,521')) throw new Error(`The page is at step ${reached}.`);
  return costs.sort((a, b) => a - b);
}

const { site } = parseArgs({ options: { site: { type: 'string' } } }).values;
const config = {
  configFile: join(projectRoot, 'vite.config.ts'),
  logLevel: 'error' as const,
  build: { outDir: site ?? join(projectRoot, 'build/scrubbing') },
  preview: { port: Number(process.env.E2E_PORT ?? 4175) },
};
if (!site) await build(config);
const server = await preview(config);
const browser = await chromium.launch({ executablePath: findChromium() });

try {
  const page = await browser.newPage({ viewport: { width: 1280, height: 1100 } });
  await page.goto(server.resolvedUrls!.local[0] + ROUTE);
  const slider = page.getByRole('slider', { name: 'Step', exact: true });
  await slider.waitFor({ timeout: 120_000 });
  const session = await page.context().newCDPSession(page);
  await session.send('Performance.enable', { timeDomain: 'threadTicks' });
  const costs = await frameCosts(session, slider);

  const quantile = (fraction: number): number => costs[Math.ceil(fraction * STEPS) - 1]!;
  console.log(`${STEPS} frames, Chromium ${browser.version()}, ${cpus()[0]?.model}`);
  console.log('Main-thread time for script, style, layout and paint:');
  for (const [name, fraction] of Object.entries({
    median: 0.5,
    '99th percentile': 0.99,
    slowest: 1,
  })) {
    console.log(`  ${name.padEnd(16)}${quantile(fraction).toFixed(1)} ms`);
  }
  console.log(`  ${costs.filter((cost) => cost >= BUDGET_MS).length} took ${BUDGET_MS} ms or more`);
  if (quantile(0.99) >= BUDGET_MS) process.exitCode = 1;
} finally {
  await browser.close();
  await server.close();
}
