// WebKitGTK, which shares its engine with Safari, through plain WebDriver on a virtual display.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Builder, By, type WebDriver } from 'selenium-webdriver';
import { waitForServer } from 'selenium-webdriver/http/util.js';
import { findFreePort } from 'selenium-webdriver/net/portprober.js';
import { PATIENCE_MS, type Tab, type TabOptions } from './tab.ts';

/**
 * The display, the driver and the browser share a process group, which this shell ends when its
 * input closes. That happens however this process ends, even if it is killed.
 */
const SUPERVISOR = `
  (xvfb-run -a -s '-screen 0 1920x1200x24' WebKitWebDriver --port="$0"; kill 0) &
  read line
  kill 0`;

/** Starts the driver with a home folder of its own. `stop` ends it and all that it started. */
async function startDriver({ colorScheme }: TabOptions) {
  const home = mkdtempSync(join(tmpdir(), 'ntru-webkit-'));
  mkdirSync(join(home, '.config/gtk-3.0'), { recursive: true });
  writeFileSync(join(home, '.config/gtk-3.0/settings.ini'), '[Settings]\ngtk-enable-animations=0');
  const port = await findFreePort('127.0.0.1');
  const supervisor = spawn('sh', ['-c', SUPERVISOR, String(port)], {
    detached: true,
    // Every process of the group holds the output, so it closes when the last has ended.
    stdio: ['pipe', 'pipe', 'pipe'],
    env: {
      PATH: process.env.PATH,
      HOME: home,
      TMPDIR: home,
      LANG: 'C.UTF-8',
      GTK_THEME: `Adwaita:${colorScheme}`,
      // With no session bus, nothing starts outside the group.
      DBUS_SESSION_BUS_ADDRESS: 'disabled:',
      NO_AT_BRIDGE: '1',
      // OpenGL in software costs far more than plain painting.
      WEBKIT_DISABLE_COMPOSITING_MODE: '1',
    },
  });
  let log = '';
  for (const output of [supervisor.stdout, supervisor.stderr])
    output.on('data', (text) => (log += text));
  const ended = once(supervisor, 'close').then(() => rmSync(home, { recursive: true }));
  const url = `http://127.0.0.1:${port}`;
  await waitForServer(url, PATIENCE_MS, ended).catch(() => {
    supervisor.stdin.end();
    throw new Error(`WebKitWebDriver did not start.\n${log}`);
  });
  return { url, stop: () => (supervisor.stdin.end(), ended) };
}

/** WebDriver sizes the window, which is larger than the viewport by its toolbar. */
async function resize(driver: WebDriver, width: number, height: number): Promise<void> {
  const toolbar = await driver.executeScript<number>('return outerHeight - innerHeight');
  await driver
    .manage()
    .window()
    .setRect({ width, height: height + toolbar });
  await driver.wait(() => driver.executeScript(`return innerHeight === ${height}`), PATIENCE_MS);
}

/** The driver can wait for ever for an idle page's next frame, so a faint pixel blinks meanwhile. */
async function viewportPicture(driver: WebDriver): Promise<Uint8Array> {
  await driver.executeScript(`
    const pixel = document.documentElement.appendChild(document.createElement('blinking-pixel'));
    pixel.style = 'position: fixed; top: 0; width: 1px; height: 1px; z-index: 9999';
    pixel.animate({ background: ['#8881', '#8882'] }, { duration: 500, iterations: Infinity });`);
  const picture = await driver.takeScreenshot();
  await driver.executeScript(`document.querySelector('blinking-pixel').remove()`);
  return Buffer.from(picture, 'base64');
}

async function screenshot(driver: WebDriver, fullPage: boolean): Promise<Uint8Array> {
  if (!fullPage) return viewportPicture(driver);
  const [width, height, pageHeight] = await driver.executeScript<[number, number, number]>(
    'return [innerWidth, innerHeight, document.documentElement.scrollHeight]',
  );
  await resize(driver, width, pageHeight);
  const picture = await viewportPicture(driver);
  await resize(driver, width, height);
  return picture;
}

export async function openWebKit(options: TabOptions): Promise<Tab> {
  const { url, stop } = await startDriver(options);
  try {
    const driver = await new Builder()
      .disableEnvironmentOverrides()
      .usingServer(url)
      .withCapabilities({
        browserName: 'MiniBrowser',
        timeouts: { script: PATIENCE_MS, pageLoad: PATIENCE_MS },
      })
      .build();
    await resize(driver, options.width, options.height);
    return {
      goto: (url) => driver.get(url),
      evaluate: (expression) => driver.executeScript(`return (${expression})`),
      click: (selector) => driver.findElement(By.css(selector)).click(),
      type: (selector, text) => driver.findElement(By.css(selector)).sendKeys(text),
      resize: (width, height) => resize(driver, width, height),
      screenshot: (fullPage) => screenshot(driver, fullPage),
      close: stop,
    };
  } catch (error) {
    await stop();
    throw error;
  }
}
