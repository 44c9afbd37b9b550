import { chromium } from '@playwright/test';
import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import which from 'which';
import { findChromium } from '../../scripts/toolchain/system.ts';
import { bundleFolder, cpuSeconds, rounded, type Subject } from './bundle.ts';

/** The target: at least 9 of 10 keys at N = 61, each within 10 seconds. */
export async function tenKeys(): Promise<void> {
  const browser = await chromium.launch({ executablePath: findChromium() });
  try {
    const page = await browser.newPage();
    await page.route('**/*', (route) => {
      const { pathname } = new URL(route.request().url());
      return route.fulfill(
        pathname.endsWith('.js') ? { path: join(bundleFolder, pathname) } : { body: '' },
      );
    });
    await page.goto('http://localhost/');
    const rows = [];
    for (let seed = 1; seed <= 10; seed++) {
      const trial = async ([seed, url]: [number, string]) => {
        const { breaks }: Subject = await import(url);
        const start = performance.now();
        return { broken: breaks(61, seed), seconds: Math.round(performance.now() - start) / 1000 };
      };
      rows.push({
        seed,
        ...(await page.evaluate(trial, [seed, '/subject.js'] as [number, string])),
      });
    }
    console.log(`N = 61 in Chromium ${browser.version()}, by the clock`);
    console.table(rows);
    const fallen = rows.filter(({ broken, seconds }) => broken && seconds <= 10).length;
    if (fallen < 9) throw new Error(`Only ${fallen} of 10 keys fell within 10 seconds.`);
  } finally {
    await browser.close();
  }
}

/** Raises N until two of three keys outlast a minute of processor time. */
export function ladder({ breaks }: Subject): void {
  const outOfTime = new Error('Out of time');
  function trial(n: number, seed: number): number | null {
    const start = cpuSeconds();
    const onProgress = (): void => {
      if (cpuSeconds() - start > 60) throw outOfTime;
    };
    try {
      const broken = breaks(n, seed, { timeLimit: Infinity, onProgress });
      return broken ? rounded(cpuSeconds() - start) : null;
    } catch (error) {
      if (error === outOfTime) return null;
      throw error;
    }
  }
  for (const n of [71, 79, 83, 89, 97, 101, 103, 107, 109, 113]) {
    const seconds = [trial(n, 1), trial(n, 2)];
    if (seconds.some(Boolean)) seconds.push(trial(n, 3));
    console.log(`N = ${n}: ${seconds.map((time) => (time ? `${time} s` : 'held')).join(', ')}`);
    if (seconds.filter(Boolean).length < 2) return;
  }
}

/** The processor time that the fplll program takes to LLL-reduce `rows`, with our δ and η. */
function fplllSeconds(rows: Int32Array[]): number {
  const input = `[${rows.map((row) => `[${row.join(' ')}]`).join('\n')}]\n`;
  const script = 'TIMEFORMAT="%U %S"; { time fplll -a lll -d 0.99 -e 0.501 > /dev/null; } 2>&1';
  const [user, system] = execFileSync('bash', ['-c', script], { input }).toString().split(' ');
  return Number(user) + Number(system);
}

export function besideFplll({ breaks }: Subject): void {
  if (!which.sync('fplll', { nothrow: true })) {
    console.log('Skipped: fplll is not on the PATH. Debian has it in fplll-tools.');
    return;
  }
  const median = (values: number[]): number => rounded(values.sort((a, b) => a - b)[1]!);
  breaks(31, 0);
  const table = [31, 47, 61, 79].map((n) => {
    const runs = [1, 2, 3].map((seed) => {
      let rows: Int32Array[] = [];
      let [start, end] = [0, 0];
      breaks(n, seed, {
        maxBlockSize: 2,
        onProgress: ({ stage, basis }) => {
          end = cpuSeconds();
          if (stage !== 'start') return;
          start = end;
          rows = Array.from({ length: 2 * n }, (_, i) => basis.slice(2 * n * i, 2 * n * (i + 1)));
        },
      });
      return { ours: end - start, fplll: fplllSeconds(rows) };
    });
    const [ours, fplll] = [runs.map((run) => run.ours), runs.map((run) => run.fplll)];
    return { n, 'ours, s': median(ours), 'fplll, s': median(fplll) };
  });
  console.table(table);
}
