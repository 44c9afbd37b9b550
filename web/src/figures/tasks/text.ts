import type { Posed } from './task.ts';

const anyRemainder =
  'Unless a line says “centred”, −1 and 2 are equally right modulo 3, and likewise for any modulus.';

export const conventionsOf = (tasks: Posed[]): string =>
  tasks.some(({ hasRemainders }) => hasRemainders) ? anyRemainder : '';
