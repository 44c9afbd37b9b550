// The playground as a student's phone sees it: from the command with --host, on plain HTTP.
import { spawn } from 'node:child_process';
import { createInterface } from 'node:readline';
import { findChromium } from '../../scripts/toolchain/system.ts';
import { settled } from '../helpers.ts';
import { views } from '../views.ts';
import { expect, test } from './fixtures.ts';

test('on plain HTTP everything works, or says why not', async ({ playwright, project }) => {
  const path = project.path('node_modules/.bin/ntru-playground');
  const command = spawn(path, ['--host', '--port', '0'], { env: project.env });
  // Under any name but localhost, this computer is as insecure as any other.
  const browser = await playwright.chromium.launch({
    executablePath: findChromium(),
    args: ['--host-resolver-rules=MAP lectern.test 127.0.0.1', '--no-proxy-server'],
  });
  try {
    let greeting = '';
    for await (const line of createInterface(command.stdout)) {
      greeting += `${line}\n`;
      if (line.includes('Ctrl+C')) break;
    }
    expect(greeting).toMatch(/can open http:\S+\n[█▀▄ \n]{300}|listening on no network/);
    const page = await browser.newPage({
      baseURL: /http:\S+/.exec(greeting)[0].replace('localhost', 'lectern.test'),
    });
    const errors = [];
    page.on('pageerror', (error) => errors.push(error.message));

    const refusals = {};
    for (const { path } of views) {
      await page.goto(`#${path}`);
      await settled(page);
      await expect(page.getByRole('alert'), path).toHaveCount(0);
      if (await page.getByText(/needs HTTPS|plain HTTP/).count()) refusals[path] = true;
    }
    expect(await page.evaluate(() => [crypto.subtle, navigator.clipboard])).toEqual([
      undefined,
      undefined,
    ]);
    expect(Object.keys(refusals).sort()).toEqual(['/benchmarks', '/devices', '/embed']);

    await page.goto('#/embed?example=hybrid');
    await expect(page.locator('ntru-kem').getByRole('status')).toContainText('secrets match');
    await page.getByRole('button', { name: 'Run it here' }).click();
    await expect(page.getByText('It printed')).toBeVisible();

    await page.getByRole('button', { name: 'Copy link' }).click();
    await expect(page.getByRole('dialog')).toContainText('plain HTTP');
    const selected = await page
      .locator('textarea:focus')
      .evaluate(({ value, selectionStart, selectionEnd }) =>
        value.slice(selectionStart, selectionEnd),
      );
    expect(selected).toBe(page.url());
    expect(errors).toEqual([]);
  } finally {
    command.kill();
    await browser.close();
  }
});
