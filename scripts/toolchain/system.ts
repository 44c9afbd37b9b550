// The programs that come from the operating system's packages.
import { spawnSync } from 'node:child_process';
import which from 'which';
import { run } from '../run.ts';

/** Each program, with the Debian packages that provide it. */
const debianPackages = {
  make: ['make'],
  git: ['git'],
  gcc: ['gcc', 'libc6-dev'],
  cmake: ['cmake'],
  'pkg-config': ['pkg-config'],
  chromium: ['chromium-headless-shell'],
  firefox: ['firefox-esr'],
  WebKitWebDriver: ['webkit2gtk-driver'],
  'xvfb-run': ['xvfb'],
  xauth: ['xauth'],
  python3: ['python3'],
  black: ['black'],
  pyflakes3: ['pyflakes3'],
  pdflatex: ['texlive-latex-base'],
  'full-chromium': ['chromium'],
  valgrind: ['valgrind'],
  ssh: ['openssh-client'],
  'qemu-system-arm': ['qemu-system-arm'],
  'qemu-aarch64': ['qemu-user'],
  'qemu-x86_64': ['qemu-user'],
  'arm-none-eabi-gcc': ['gcc-arm-none-eabi'],
  'aarch64-linux-gnu-gcc': ['gcc-aarch64-linux-gnu', 'libc6-dev-arm64-cross'],
  'avr-gcc': ['gcc-avr', 'avr-libc'],
};

export type SystemProgram = keyof typeof debianPackages;

const find = (name: string): string | undefined => which.sync(name, { nothrow: true }) ?? undefined;

/** The browser that tests and benchmarks drive. The CHROMIUM variable overrides the search. */
export function findChromium(): string | undefined {
  // The headless shell opens a page in half the time.
  const names = ['chromium-headless-shell', 'chromium', 'chromium-browser', 'google-chrome'];
  return process.env.CHROMIUM ?? names.map(find).find(Boolean);
}

/** The FIREFOX variable overrides the search. */
export function findFirefox(): string | undefined {
  return process.env.FIREFOX ?? find('firefox-esr') ?? find('firefox');
}

/** The headless shell has no extensions, and Chrome does not load one from its command line. */
export const findFullChromium = (): string | undefined =>
  find('chromium') ?? find('chromium-browser');

const finders: Record<string, typeof find> = {
  chromium: findChromium,
  'full-chromium': findFullChromium,
  firefox: findFirefox,
};

export const hasProgram = (name: string): boolean => Boolean((finders[name] ?? find)(name));

function mayInstall(): boolean {
  if (!find('apt-get')) return false;
  return process.getuid?.() === 0 || spawnSync('sudo', ['-n', 'true']).status === 0;
}

function aptGet(...args: string[]): void {
  const command = ['DEBIAN_FRONTEND=noninteractive', 'apt-get', '-qq', ...args];
  if (process.getuid?.() === 0) run('env', command);
  else run('sudo', ['-n', 'env', ...command]);
}

const packagesOf = (programs: SystemProgram[]): string[] =>
  programs.flatMap((name) => debianPackages[name]);

export const aptCommand = (programs: SystemProgram[]): string =>
  `sudo apt-get install ${packagesOf(programs).join(' ')}`;

/** Installs whichever of `programs` are missing, where apt needs no password. */
export function installSystemPrograms(programs: SystemProgram[]): void {
  const packages = packagesOf(programs.filter((name) => !hasProgram(name)));
  if (packages.length === 0 || !mayInstall()) return;
  console.log(`Installing ${packages.join(', ')}`);
  aptGet('update');
  aptGet('install', '-y', '--no-install-recommends', ...packages);
}

/** The same, but says how to install whatever is still missing, and throws. */
export function requireSystemPrograms(programs: SystemProgram[]): void {
  installSystemPrograms(programs);
  const missing = programs.filter((name) => !hasProgram(name));
  if (missing.length === 0) return;
  throw new Error(
    `These programs are not on the PATH: ${missing.join(', ')}. On Debian, run:\n  ${aptCommand(missing)}`,
  );
}
