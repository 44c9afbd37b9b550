// The kernel probe in WebAssembly: wasm/core/probe.c.
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { parameterSets, type Backend } from 'ntru-playground';
import { make } from '../../scripts/make.ts';
import { projectRoot } from '../../scripts/run.ts';

interface ProbeExports {
  memory: WebAssembly.Memory;
  kernel_name(kernel: number): number;
  prepare(set: number, kernel: number, pattern: number, seed: number): number;
  run(times: number): void;
  digest(): number;
}

export interface WasmProbe extends ProbeExports {
  kernels: string[];
}

export async function loadWasmProbe(backend: Backend): Promise<WasmProbe> {
  const path = `build/wasm/probe-${backend}.wasm`;
  make('wasm/core', `../../${path}`);
  const { instance } = await WebAssembly.instantiate(await readFile(join(projectRoot, path)));
  const probe = instance.exports as unknown as ProbeExports;
  const memory = Buffer.from(probe.memory.buffer);
  const kernels: string[] = [];
  for (let address; (address = probe.kernel_name(kernels.length));) {
    kernels.push(memory.toString('ascii', address, memory.indexOf(0, address)));
  }
  return { ...probe, kernels };
}

/** Runs the case that a line of kernel-digests describes, and gives this module's own line. */
export function repeatCase(probe: WasmProbe, line: string): string {
  const [name, kernel, pattern, seed] = line.split(' ');
  const set = parameterSets.findIndex((candidate) => candidate.name === name);
  probe.prepare(set, probe.kernels.indexOf(kernel!), Number(pattern), Number(seed));
  probe.run(1);
  return [name, kernel, pattern, seed, probe.digest() >>> 0].join(' ');
}
