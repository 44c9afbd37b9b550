// What the main entry point costs to download and to hold.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { rebuiltFolder } from '../../scripts/artifacts.ts';
import { projectRoot } from '../../scripts/run.ts';
import { bundle } from '../bundle.ts';
import { table } from '../tables.ts';

const read = (path: string): Buffer<ArrayBuffer> => readFileSync(join(projectRoot, path));
const gzipped = (bytes: Buffer): number => gzipSync(bytes, { level: 9 }).length;

export async function budgetTable(): Promise<string> {
  const options = { minify: true, external: ['*.wasm'], plugins: [] };
  const script = gzipped(read(await bundle('wasm/src/index.ts', 'entry-point', options)));
  const module = read(join(rebuiltFolder, 'simd.wasm'));
  const { instance } = await WebAssembly.instantiate(module, { env: { random: () => 1 } });
  const memory = (instance.exports.memory as WebAssembly.Memory).buffer.byteLength;

  const line = (what: string, bytes: number, budget?: number): string[] => [
    what,
    bytes.toLocaleString('en'),
    budget?.toLocaleString('en') ?? '',
    budget === undefined ? '' : bytes <= budget ? 'met' : '**missed**',
  ];
  return table(
    ['', 'Bytes', 'Budget', 'Verdict'],
    [
      line('Main entry point, minified and gzipped', script),
      line('SIMD module, gzipped', gzipped(module)),
      line('The two together', script + gzipped(module), 40_000),
      line('Scalar module, gzipped', gzipped(read(join(rebuiltFolder, 'scalar.wasm')))),
      line('Memory of an instance, which never grows', memory, 1_000_000),
    ],
  );
}
