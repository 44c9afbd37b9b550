// Firefox and Chromium as the system installs them. Playwright drives only its own build of Firefox.
import puppeteer, { type LaunchOptions, type Page } from 'puppeteer-core';
import { findChromium, findFirefox } from '../toolchain/system.ts';
import { PATIENCE_MS, type Tab, type TabOptions } from './tab.ts';

/** Puppeteer switches off updates and telemetry. These stop the rest of Firefox's own traffic. */
const OFFLINE = {
  'network.dns.disabled': true,
  'network.trr.mode': 5,
  'network.proxy.type': 0,
  'network.captive-portal-service.enabled': false,
  'network.connectivity-service.enabled': false,
  'dom.push.connection.enabled': false,
  'browser.region.network.url': '',
  'media.gmp-manager.updateEnabled': false,
};

async function open(launch: LaunchOptions, options: TabOptions): Promise<[Tab, Page]> {
  const browser = await puppeteer.launch({
    ...launch,
    timeout: PATIENCE_MS,
    protocolTimeout: PATIENCE_MS,
  });
  const page = await browser.newPage();
  page.setDefaultTimeout(PATIENCE_MS);
  page.on('pageerror', (error) => options.onError?.(String(error)));
  page.on('console', (message) => {
    if (message.type() === 'error') options.onError?.(message.text());
  });
  const tab: Tab = {
    goto: async (url) => void (await page.goto(url)),
    evaluate: (expression) => page.evaluate(expression),
    click: (selector) => page.click(selector),
    type: (selector, text) => page.type(selector, text),
    resize: (width, height) => page.setViewport({ width, height }),
    screenshot: (fullPage) => page.screenshot({ fullPage }),
    close: () => browser.close(),
  };
  await tab.resize(options.width, options.height);
  return [tab, page];
}

export async function openFirefox(options: TabOptions): Promise<Tab> {
  const extraPrefsFirefox = {
    ...OFFLINE,
    'ui.prefersReducedMotion': 1,
    'ui.systemUsesDarkTheme': Number(options.colorScheme === 'dark'),
    // Spare processes for tabs that will never open.
    'dom.ipc.processPrelaunch.enabled': false,
  };
  const executablePath = findFirefox();
  const [tab] = await open({ browser: 'firefox', executablePath, extraPrefsFirefox }, options);
  return tab;
}

export async function openChromium(options: TabOptions): Promise<Tab> {
  // The sandbox cannot start as root, which is how containers run.
  const [tab, page] = await open(
    { executablePath: findChromium(), args: ['--no-sandbox'] },
    options,
  );
  await page.emulateMediaFeatures([
    { name: 'prefers-color-scheme', value: options.colorScheme },
    { name: 'prefers-reduced-motion', value: 'reduce' },
  ]);
  return tab;
}
