// Builds the test programs, and drives the native library through kem-server.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { parameterSets, type RandomOptions, type SetName } from 'ntru-playground';
import { make } from '../../scripts/make.ts';
import { projectRoot } from '../../scripts/run.ts';
import { statusError } from '../../wasm/src/kem.ts';
import type { TestedKem } from './conformance.ts';

export interface NativeBuild {
  backend: string;
  /** Names the output folder. Test files run at once, so no two may share one. */
  variant: string;
  compiler?: string;
  flags?: string;
}

export const sanitized = '-O1 -g -fsanitize=address,undefined -fno-sanitize-recover=all';

export const hasAvx2 =
  process.platform === 'linux' && /\bavx2\b/.test(readFileSync('/proc/cpuinfo', 'utf8'));

/** Builds one of tests/programs, and returns its path. */
export function buildProgram(program: string, build: NativeBuild): string {
  const { backend, variant, compiler = 'gcc', flags = '-O3' } = build;
  make(
    'csrc',
    program,
    `BACKEND=${backend}`,
    `VARIANT=${variant}`,
    `CC=${compiler}`,
    `CFLAGS=${flags}`,
  );
  return join(projectRoot, 'build/native', variant, program);
}

/** Lines of "set kernel pattern seed digest". */
export function kernelDigests(build: NativeBuild, seeds: number): string[] {
  const program = buildProgram('kernel-digests', build);
  return execFileSync(program, [String(seeds)], { encoding: 'utf8', maxBuffer: 2 ** 28 })
    .trimEnd()
    .split('\n');
}

const hex = (bytes: Uint8Array): string => Buffer.from(bytes).toString('hex');

export interface NativeServer {
  load(name: SetName): TestedKem;
  close(): Promise<void>;
}

export function startServer(build: NativeBuild): NativeServer {
  const server = spawn(buildProgram('kem-server', build), { stdio: ['pipe', 'pipe', 'inherit'] });
  const exit = once(server, 'exit');
  const lines = createInterface(server.stdout)[Symbol.asyncIterator]();

  async function call(
    request: string,
    options?: RandomOptions,
  ): Promise<Uint8Array<ArrayBuffer>[]> {
    const random = options?.random ?? ((length) => crypto.getRandomValues(new Uint8Array(length)));
    let failure: unknown;
    for (let line = request; ;) {
      server.stdin.write(`${line}\n`);
      const reply = await lines.next();
      if (reply.done) throw new Error(`kem-server died in: ${request.slice(0, 40)}`);
      const [head, ...rest] = reply.value.split(' ');
      if (head === '0') return rest.map((word) => new Uint8Array(Buffer.from(word, 'hex')));
      if (head !== 'random') {
        if (/[^0]/.test(rest.join(''))) throw new Error('A failed call left output behind');
        throw failure ?? statusError(Number(head));
      }
      try {
        line = hex(random(Number(rest[0])));
      } catch (error) {
        [failure, line] = [error, 'fail'];
      }
    }
  }

  function load(name: SetName): TestedKem {
    const { lengths } = parameterSets.find((set) => set.name === name)!;
    return {
      async keygen(options) {
        const [publicKey, secretKey] = await call(`keygen ${name}`, options);
        return { publicKey: publicKey!, secretKey: secretKey! };
      },
      async keygenBatch(count, options) {
        const [publicKeys, secretKeys] = await call(`batch ${name} ${count}`, options);
        return Array.from({ length: count }, (_, i) => ({
          publicKey: publicKeys!.slice(i * lengths.publicKey, (i + 1) * lengths.publicKey),
          secretKey: secretKeys!.slice(i * lengths.secretKey, (i + 1) * lengths.secretKey),
        }));
      },
      async encapsulate(publicKey, options) {
        const [ciphertext, sharedSecret] = await call(
          `encapsulate ${name} ${hex(publicKey)}`,
          options,
        );
        return { ciphertext: ciphertext!, sharedSecret: sharedSecret! };
      },
      async decapsulate(ciphertext, secretKey) {
        return (await call(`decapsulate ${name} ${hex(ciphertext)} ${hex(secretKey)}`))[0]!;
      },
    };
  }

  async function close(): Promise<void> {
    server.stdin.end();
    const [code] = (await exit) as [number | null];
    if (code !== 0) throw new Error(`kem-server exited with ${code}`);
  }

  return { load, close };
}
