// The notices for a bundle, worked out from the files that went into it.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { projectRoot } from '../run.ts';
import { licenceIn, notice } from './notice.ts';

/** Which compiled files each committed set of notices belongs to. */
const compiledNotices: Record<string, RegExp> = {
  'wasm/prebuilt/emscripten-notices.txt': /\.wasm$/,
  'wasm/prebuilt/lab-notices.txt': /\blab\.wasm$/,
  'csrc/avr/prebuilt/avr-libc-notices.txt': /\.elf$/,
};

function packageOf(file: string): string | undefined {
  // The bundlers add helpers of their own, under names such as "\0vite/preload-helper.js".
  const bundler = /^\0(vite|rolldown)\//.exec(file)?.[1];
  if (bundler) return join(projectRoot, 'node_modules', bundler);
  // The project itself may lie under a node_modules, while npm installs it from git.
  const inProject = file.replaceAll('\\', '/').replace(projectRoot.replaceAll('\\', '/'), '');
  const folder = /node_modules\/(.*node_modules\/)?(@[^/]+\/)?[^/]+/.exec(inProject)?.[0];
  return folder && join(projectRoot, folder);
}

/**
 * The package brotli has no licence file. It states the MIT licence and has fontkit's author, and
 * the head of each file of its decoder states Google's Apache licence, whose text TypeScript has.
 */
function brotliLicence(folder: string): string {
  const [head = ''] = readFileSync(join(folder, 'dec/decode.js'), 'utf8').split('*/');
  const texts = ['fontkit', 'typescript'].map((name) =>
    licenceIn(join(projectRoot, 'node_modules', name)),
  );
  return [texts[0], head.replace('/*', 'Its decoder:'), texts[1]].join('\n\n');
}

function packageNotice(folder: string): string {
  const { name, version } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8')) as {
    name: string;
    version: string;
  };
  if (name === 'brotli') return notice(`${name} ${version}`, brotliLicence(folder));
  // Vite's file goes on to the dependencies of Vite's own server, which no bundle holds.
  const [licence = ''] = licenceIn(folder).split('# Licenses of bundled dependencies');
  return notice(`${name} ${version}`, licence);
}

/** KaTeX's fonts have another licence than its code, and state it only inside the font files. */
function katexFontNotice(fonts: string[]): string {
  const statements = fonts.flatMap((font) => {
    const statement = /Copyright \(c\) [\d-]+, [^]*?Reserved Font Name \w+\./;
    return statement.exec(readFileSync(font, 'latin1').replaceAll('\0', '')) ?? [];
  });
  const other = licenceIn(join(projectRoot, 'node_modules/@fontsource-variable/source-sans-3'));
  const openFontLicence = other.slice(other.indexOf('This Font Software is licensed'));
  return notice("KaTeX's fonts", [...new Set(statements.sort()), openFontLicence].join('\n\n'));
}

export function noticesFor(files: string[]): string {
  const packages = new Set(files.flatMap((file) => packageOf(file) ?? []));
  const katexFonts = files.filter((file) => /KaTeX_[\w-]+\.ttf$/.test(file));
  return [
    'The licence of ntru-playground, and then those of the other software that this build holds.\n\n',
    notice('ntru-playground', licenceIn(projectRoot)),
    ...[...packages].sort().map(packageNotice),
    ...(katexFonts.length > 0 ? [katexFontNotice(katexFonts)] : []),
    ...Object.entries(compiledNotices)
      .filter(([, pattern]) => files.some((file) => pattern.test(file)))
      .map(([path]) => readFileSync(join(projectRoot, path), 'utf8')),
  ].join('');
}
