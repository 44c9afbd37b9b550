// Includes between the folders of the C go one way, as docs/architecture.md says.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { expect, test } from 'vitest';
import { projectRoot } from '../scripts/run.ts';

const foundation = ['csrc/support', 'csrc/sets'];
const kernelsSee = [...foundation, 'csrc/kernels.h', 'csrc/hash'];
const schemesSee = [...kernelsSee, 'csrc/include', 'csrc/kem'];
const programsSee = [...schemesSee, 'csrc/keys', 'csrc/probe'];

/** What each part may include besides itself. A file belongs to the longest path that holds it. */
const mayInclude = {
  'csrc/include': ['ntru_size_table.h', 'randombytes.h'],
  'csrc/sizes': [],
  'csrc/support': foundation,
  'csrc/sets': foundation,
  'csrc/kernels.h': foundation,
  'csrc/hash': kernelsSee,
  'csrc/kem': schemesSee,
  'csrc/keys': schemesSee,
  'csrc/portable': kernelsSee,
  'csrc/scalar': [...kernelsSee, 'csrc/portable'],
  'csrc/vector': [...kernelsSee, 'csrc/portable', 'vec.h'],
  'csrc/simd128': [...kernelsSee, 'csrc/portable', 'csrc/vector'],
  'csrc/avx2': [...kernelsSee, 'csrc/portable', 'csrc/vector'],
  'csrc/neon': [],
  'csrc/m4': [...kernelsSee, 'csrc/portable'],
  'csrc/avr': [...kernelsSee, 'csrc/portable'],
  'csrc/avr/product_form/scheme.c': [...schemesSee, 'csrc/avr'],
  'csrc/teaching': foundation,
  'csrc/teaching/backend': [...kernelsSee, 'csrc/teaching'],
  'csrc/dispatch': schemesSee,
  'csrc/examples': ['csrc/include'],
  'csrc/probe': schemesSee,
  'csrc/avr/firmware': [...programsSee, 'csrc/avr'],
  'csrc/m4/firmware': [...programsSee, 'csrc/m4', 'csrc/tests'],
  'csrc/tests': [...programsSee, 'csrc/portable', 'csrc/teaching'],
  'csrc/tests/outside': ['csrc/include'],
  'wasm/core': programsSee,
  'wasm/core/teach': [...programsSee, 'wasm/core', 'csrc/teaching'],
  'wasm/core/lanes': [...kernelsSee, 'wasm/core', 'csrc/vector'],
};

const partOf = (path) =>
  Object.keys(mayInclude)
    .filter((part) => path === part || path.startsWith(`${part}/`))
    .sort((a, b) => b.length - a.length)[0];

/** Where the compiler finds a header. Each back end brings its own vec.h, so that has no one place. */
function resolve(file, header) {
  const backend = file.split('/').slice(0, 2).join('/');
  return [posix.dirname(file), 'csrc', 'csrc/include', backend]
    .map((folder) => posix.join(folder, header))
    .find((path) => existsSync(posix.join(projectRoot, path)));
}

function forbiddenIncludes(file, source) {
  const part = partOf(file);
  if (!part) return [`${file} is in a folder that has no rule`];
  const allowed = [part, ...mayInclude[part]];
  return [...source.matchAll(/^\s*#\s*include\s*(["<])(.*?)[">]/gm)].flatMap(
    ([, quote, header]) => {
      const path = resolve(file, header);
      const fine = path
        ? allowed.includes(partOf(path))
        : quote === '<' || allowed.includes(header);
      return fine ? [] : [`${file} includes ${path ?? header}`];
    },
  );
}

test('every include of csrc and wasm/core goes the allowed way', () => {
  const files = ['csrc', 'wasm/core'].flatMap((folder) =>
    readdirSync(posix.join(projectRoot, folder), { recursive: true })
      .filter((name) => /\.([chS]|inc|def)$/.test(name))
      .map((name) => `${folder}/${name.replaceAll('\\', '/')}`),
  );
  expect(files).toContain('csrc/m4/ntt.S');
  const read = (file) => readFileSync(posix.join(projectRoot, file), 'utf8');
  expect(files.flatMap((file) => forbiddenIncludes(file, read(file)))).toEqual([]);
});

test.each([
  ['csrc/m4/sort.c', '"kem/set.h"'],
  ['csrc/m4/sort.c', '<kem/set.h>'],
  ['csrc/m4/sort.c', '"../kem/set.h"'],
  ['csrc/m4/sort.c', '"firmware/board.h"'],
  ['csrc/kem/api.c', '"portable/karatsuba.h"'],
  ['csrc/kem/api.c', '"vec.h"'],
  ['csrc/kem/api.c', '"../../wasm/core/boundary.h"'],
  ['csrc/portable/sort.c', '"vector/stream.h"'],
  ['csrc/vector/sort.c', '"avx2/vec.h"'],
  ['csrc/support/ring.h', '"kernels.h"'],
  ['csrc/avr/product_form/multiply.c', '"kem/random.h"'],
  ['csrc/riscv/sort.c', '"kernels.h"'],
])('%s may not include %s', (file, header) => {
  expect(forbiddenIncludes(file, `#include ${header}`)).toHaveLength(1);
});
