// The programs that come from the operating system's packages.
import { spawnSync } from 'node:child_process';
import which from 'which';
import { run } from '../run.ts';

/** Each program, with the Debian packages that provide it. */
const debianPackages = {
  make: ['make'],
  flock: ['util-linux'],
  gcc: ['gcc', 'libc6-dev'],
  chromium: ['chromium-headless-shell'],
  valgrind: ['valgrind'],
  ssh: ['openssh-client'],
  'qemu-system-arm': ['qemu-system-arm'],
  'avr-gcc': ['gcc-avr', 'avr-libc'],
};

export type SystemProgram = keyof typeof debianPackages;
export const systemPrograms = Object.keys(debianPackages) as SystemProgram[];

const find = (name: string): string | undefined => which.sync(name, { nothrow: true }) ?? undefined;

/** The browser that tests and benchmarks drive. The CHROMIUM variable overrides the search. */
export function findChromium(): string | undefined {
  // The headless shell opens a page in half the time.
  const names = ['chromium-headless-shell', 'chromium', 'chromium-browser', 'google-chrome'];
  return process.env.CHROMIUM ?? names.map(find).find(Boolean);
}

function mayInstall(): boolean {
  if (!find('apt-get')) return false;
  return process.getuid?.() === 0 || spawnSync('sudo', ['-n', 'true']).status === 0;
}

function aptGet(...args: string[]): void {
  const command = ['DEBIAN_FRONTEND=noninteractive', 'apt-get', '-qq', ...args];
  if (process.getuid?.() === 0) run('env', command);
  else run('sudo', ['-n', 'env', ...command]);
}

/** Installs whichever of `programs` are missing, or says how to. */
export function requireSystemPrograms(programs: SystemProgram[]): void {
  const missing = programs.filter((name) => !(name === 'chromium' ? findChromium() : find(name)));
  if (missing.length === 0) return;
  const packages = missing.flatMap((name) => debianPackages[name]);
  if (!mayInstall()) {
    throw new Error(
      `These programs are not on the PATH: ${missing.join(', ')}. On Debian, run:\n` +
        `  sudo apt-get install ${packages.join(' ')}`,
    );
  }
  console.log(`Installing ${packages.join(', ')}`);
  aptGet('update');
  aptGet('install', '-y', '--no-install-recommends', ...packages);
}
