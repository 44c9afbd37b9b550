// The licence notices of the site, the library and the command.
import { spawn } from 'node:child_process';
import { on } from 'node:events';
import { readFileSync } from 'node:fs';
import { projectRoot } from '../../scripts/run.ts';
import { expect, installed, test } from './fixtures.ts';

const inModules = ['Emscripten', 'musl', "Rust's standard library", 'dlmalloc', 'wasm-bindgen'];
const inSite = [
  ...['react', 'react-router', 'chart.js', 'katex', 'vite'],
  // Workers, style sheets and firmware bring these in.
  ...[
    'avr8js',
    '@oqs/liboqs-js',
    '@fontsource-variable/source-serif-4',
    "KaTeX's fonts",
    'avr-libc',
  ],
  ...inModules,
];

function expectNotices(text: string, names: string[]) {
  const parts = text.split(/^#{80}\n/m).slice(1);
  for (const name of ['ntru-playground', ...names]) {
    const title = parts.findIndex((part, i) => i % 2 === 0 && part.match(`^${name}[ ,\n]`));
    expect(title, name).not.toBe(-1);
    expect(parts[title + 1], name).toMatch(/Copyright[^]*warrant/i);
  }
  expect(text).not.toContain(projectRoot);
}

test('each part of the package carries the notices of what it holds', async ({ project }) => {
  const read = (part) =>
    readFileSync(project.path(installed, 'dist', part, 'licences.txt'), 'utf8');
  expectNotices(read('site'), inSite);
  expectNotices(read('lib'), ['asn1js', 'comlink', '@noble/hashes', ...inModules]);
  expectNotices(read('command'), ['serve-static', 'send']);
  expect(read('lib')).not.toMatch(/^react /m);
});

async function followFooterLink(page) {
  await page.getByRole('contentinfo').getByRole('link', { name: 'Licences' }).click();
  await expect(page).toHaveURL(/licences\.txt$/);
  expectNotices(await page.locator('pre').textContent(), inSite);
}

test('the built site links to its notices', async ({ page }) => {
  await page.goto('./#/nowhere');
  await followFooterLink(page);
});

test('npm start serves the playground and its notices, even under NODE_ENV=production', async ({
  page,
}) => {
  const env = { ...process.env, NODE_ENV: 'production', NO_COLOR: '1', FORCE_COLOR: undefined };
  // A group of its own, so that the server ends with npm.
  const npm = spawn('npm', ['start', '--', '--port=0'], { cwd: projectRoot, env, detached: true });
  try {
    let output = '';
    for await (const [text] of on(npm.stdout, 'data')) {
      if (/http:\S+\s/.test((output += text))) break;
    }
    await page.goto(/http:\S+/.exec(output)![0]);
    await expect(page.getByText('The secrets match')).toBeVisible({ timeout: 90_000 });
    await followFooterLink(page);
  } finally {
    process.kill(-npm.pid!);
  }
});
