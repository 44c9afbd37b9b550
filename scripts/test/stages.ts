// The stages of `npm test`, and what each needs besides Node.
import { cFiles } from '../c-files.ts';
import { checkLab } from '../lab-crate.ts';
import { canLock } from '../make.ts';
import { pythonFolders } from '../python-folders.ts';
import { run, runTool } from '../run.ts';
import { canCheck, type Need } from './needs.ts';
import { checkPrebuilt, prebuiltNeeds } from './prebuilt.ts';
import { playwright, vitest } from './runners.ts';

export interface Stage {
  name: string;
  /** The two lanes run side by side, and each runs its stages in order. */
  lane: 'foreground' | 'background';
  /** All that the stage can use. It skips just the checks whose needs are not met. */
  needs: Need[];
  run(): void | Promise<void>;
}

/** The tests of the compiled code. */
const backendFolders = [
  'tests/wasm',
  'tests/native',
  'tests/m4',
  'tests/avr',
  'tests/c-library',
  'benches/native',
];

/** The tests that run each figure's scripts and compile its LaTeX. */
const WORKINGS = 'tests/workings';

const neonNeeds: Need[] = process.arch === 'arm64' ? [] : ['aarch64-linux-gnu-gcc', 'qemu-aarch64'];
const m4Needs: Need[] = ['Linux', 'make', 'gcc', 'clang', 'qemu-system-arm'];
const crossNeeds: Need[] = [...neonNeeds, 'arm-none-eabi-gcc', 'avr-gcc'];

const backendNeeds: Record<string, Need[]> = {
  'tests/wasm/openssh.test.ts': ['ssh'],
  '{tests,benches}/native/**': ['make', 'gcc'],
  'tests/native/constant-time*': ['valgrind', 'clang'],
  'tests/native/keys.test.ts': ['valgrind', 'clang'],
  'tests/native/bounds.test.ts': ['clang'],
  'tests/native/module-kernels.test.ts': ['emcc'],
  'tests/native/neon.test.ts': neonNeeds,
  'benches/native/own-computer.test.ts': ['Linux', ...neonNeeds],
  'tests/m4/**': m4Needs,
  'tests/c-library/sizes.test.ts': [...m4Needs, ...neonNeeds],
  'tests/c-library/export.test.ts': [...m4Needs, ...crossNeeds],
  'tests/c-library/cmake.test.ts': [
    'Linux',
    'make',
    'gcc',
    'cmake',
    'pkg-config',
    'qemu-x86_64',
    ...(process.env.EVERY_BYTE ? crossNeeds : []),
  ],
  'tests/avr/{bounds,mod3-leak,sanitizer}.test.ts': ['make', 'avr-gcc'],
};

/** Playwright's projects. */
const browserNeeds: Record<string, Need[]> = {
  package: ['Linux', 'chromium', 'git'],
  site: ['chromium', 'python3'],
  firefox: ['firefox'],
  webkit: ['Linux', 'WebKitWebDriver', 'xvfb-run', 'xauth'],
};

const excluding = (globs: string[]): string[] => globs.map((glob) => `--exclude=${glob}`);

/** A stage that runs whole or not at all. */
function whole(name: string, needs: Need[], check: () => void): Stage {
  const run = (): void => void (canCheck(`the ${name} stage`, needs) && check());
  return { name, lane: 'background', needs, run };
}

export const stages: Stage[] = [
  {
    name: 'unit',
    lane: 'foreground',
    needs: [],
    run: () =>
      vitest(excluding([...backendFolders, 'scripts', WORKINGS].map((folder) => `${folder}/**`))),
  },
  {
    name: 'browser',
    lane: 'foreground',
    // The few tests that need the last two skip by themselves.
    needs: [...Object.values(browserNeeds).flat(), 'runtimes', 'full-chromium'],
    run() {
      const projects = Object.entries(browserNeeds)
        .filter(([name, needs]) => canCheck(`the browser tests named ${name}`, needs))
        .map(([name]) => `--project=${name}`);
      if (projects.length > 0) playwright(projects);
    },
  },
  whole('types', [], () =>
    runTool('@typescript/native-preview', ['--singleThreaded'], { command: 'tsgo' }),
  ),
  whole('lint', [], () => {
    runTool('prettier', ['--check', '--cache', '--cache-location=build/prettier', '.']);
    runTool('eslint', ['--max-warnings=0', '--cache', '--cache-location=build/eslint', '.']);
  }),
  whole('tooling', [], () => vitest(['scripts/'])),
  whole('workings', ['python3', 'pdflatex'], () => vitest([`${WORKINGS}/`])),
  whole('python', ['black', 'pyflakes3'], () => {
    run('black', ['--check', '--quiet', '--diff', ...pythonFolders]);
    run('pyflakes3', pythonFolders);
  }),
  whole('c-format', ['clang-format'], () =>
    run('clang-format', ['--dry-run', '--Werror', ...cFiles()]),
  ),
  whole('rust', ['cargo'], checkLab),
  { name: 'prebuilt', lane: 'background', needs: prebuiltNeeds, run: checkPrebuilt },
  {
    name: 'backends',
    lane: 'background',
    needs: Object.values(backendNeeds).flat(),
    run() {
      const unable = Object.entries(backendNeeds).filter(([glob, needs]) => !canCheck(glob, needs));
      vitest([
        ...backendFolders.map((folder) => `${folder}/`),
        ...excluding(unable.map(([glob]) => glob)),
        ...(canLock ? [] : ['--no-file-parallelism']),
      ]);
    },
  },
];
