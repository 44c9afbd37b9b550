import { execFile } from 'node:child_process';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { promisify } from 'node:util';

/** An STM32F405, which has the memory and the serial ports of the Discovery board's STM32F407. */
const DEFAULT_MACHINE = 'netduinoplus2';

const TIME_LIMIT_MS = 20 * 60_000;

/** QEMU's arguments. `serial` takes the second serial port, which is USART2 on an STM32. */
export function qemuArguments(elf: string, machine = DEFAULT_MACHINE, serial = 'null'): string[] {
  const ports = ['-serial', 'null', '-serial', serial, '-monitor', 'none', '-display', 'none'];
  return ['-M', machine, '-semihosting', ...ports, '-kernel', resolve(elf)];
}

export async function runIn(
  folder: string,
  program: string,
  args: string[],
  input?: Uint8Array,
): Promise<void> {
  const options = { cwd: folder, timeout: TIME_LIMIT_MS, maxBuffer: 1 << 26 };
  const running = promisify(execFile)(program, args, options);
  running.child.stdin?.end(input);
  await running;
}

export async function inTemporaryFolder<T>(work: (folder: string) => Promise<T>): Promise<T> {
  const folder = await mkdtemp(join(tmpdir(), 'ntru-m4-'));
  try {
    return await work(folder);
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}
