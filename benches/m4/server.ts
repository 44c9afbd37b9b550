// Drives csrc/m4/firmware/server.c under QEMU.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { parameterSets, type RandomOptions, type SetName } from 'ntru-playground';
import type { SingleKem } from '../../csrc/tests/conformance.ts';
import { statusError } from '../../wasm/src/kem.ts';
import { qemuArguments } from './emulator.ts';

const commands = { keygen: 0, encapsulate: 1, decapsulate: 2, probe: 3 };
const WANTS_RANDOM = 1;
const KERNEL_NAME_BYTES = 32;

const words = (...values: number[]): Uint8Array => new Uint8Array(Uint32Array.from(values).buffer);
const indexOf = (name: string): number => parameterSets.findIndex((set) => set.name === name);

/** What the server must read in order to decapsulate. */
export function decapsulationRequest(
  set: SetName,
  ciphertext: Uint8Array,
  key: Uint8Array,
): Buffer {
  return Buffer.concat([words(commands.decapsulate, indexOf(set), 0, 0), ciphertext, key]);
}

export interface Server {
  load(name: SetName): SingleKem;
  /** The digest of one case of csrc/tests/kernel_probe.h. */
  probe(set: string, kernel: string, pattern: number, seed: number): Promise<number>;
  close(): Promise<void>;
}

/** All that is sent to the firmware is also added to `transcript`, so that it can be replayed. */
export function startServer(elf: string, transcript?: Uint8Array[]): Server {
  const qemu = spawn('qemu-system-arm', qemuArguments(elf), { stdio: ['pipe', 'pipe', 'inherit'] });
  const exit = once(qemu, 'exit');
  const chunks = qemu.stdout[Symbol.asyncIterator]() as AsyncIterator<Buffer, undefined>;
  let unread = Buffer.alloc(0);

  async function read(length: number): Promise<Uint8Array<ArrayBuffer>> {
    while (unread.length < length) {
      const { value } = await chunks.next();
      if (!value) throw new Error('The firmware faulted, overran a buffer or left one unwiped.');
      unread = Buffer.concat([unread, value]);
    }
    const bytes = new Uint8Array(unread.subarray(0, length));
    unread = unread.subarray(length);
    return bytes;
  }

  function send(bytes: Uint8Array): void {
    transcript?.push(bytes);
    qemu.stdin.write(bytes);
  }

  async function ask(request: Uint8Array, options?: RandomOptions): Promise<number> {
    send(request);
    for (;;) {
      const [kind, value = 0] = new Uint32Array((await read(8)).buffer);
      if (kind !== WANTS_RANDOM) return value;
      const bytes = options?.random?.(value);
      send(bytes ? Buffer.concat([words(0), bytes]) : words(1));
    }
  }

  async function operate(
    request: Uint8Array,
    lengths: [number, number],
    options?: RandomOptions,
  ): Promise<[Uint8Array<ArrayBuffer>, Uint8Array<ArrayBuffer>]> {
    const status = await ask(request, options);
    const [first, second] = [await read(lengths[0]), await read(lengths[1])];
    if (status !== 0) throw statusError(status);
    return [first, second];
  }

  function load(name: SetName): SingleKem {
    const index = indexOf(name);
    const { publicKey, secretKey, ciphertext, sharedSecret } = parameterSets[index]!.lengths;
    return {
      async keygen(options) {
        const request = words(commands.keygen, index, 0, 0);
        const keys = await operate(request, [publicKey, secretKey], options);
        return { publicKey: keys[0], secretKey: keys[1] };
      },
      async encapsulate(key, options) {
        const request = Buffer.concat([words(commands.encapsulate, index, 0, 0), key]);
        const sent = await operate(request, [ciphertext, sharedSecret], options);
        return { ciphertext: sent[0], sharedSecret: sent[1] };
      },
      async decapsulate(received, key) {
        return (await operate(decapsulationRequest(name, received, key), [sharedSecret, 0]))[0];
      },
    };
  }

  return {
    load,
    probe: (set, kernel, pattern, seed) =>
      ask(
        Buffer.concat([
          words(commands.probe, indexOf(set), pattern, seed),
          Buffer.from(kernel.padEnd(KERNEL_NAME_BYTES, '\0')),
        ]),
      ),
    async close() {
      qemu.stdin.end();
      const [code] = (await exit) as [number | null];
      if (code !== 0) throw new Error(`The firmware exited with ${code}.`);
    },
  };
}
