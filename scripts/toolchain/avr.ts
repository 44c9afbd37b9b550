import { execFileSync } from 'node:child_process';

/** Debian 12's. It built the committed firmware, and another may give other bytes and cycles. */
export const pinnedAvrCompiler = 'avr-gcc 5.4.0';

export function avrCompiler(): string {
  return `avr-gcc ${execFileSync('avr-gcc', ['-dumpversion'], { encoding: 'utf8' }).trim()}`;
}
