import { useCompilers } from './toolchain/compilers.ts';

export function setup(): void {
  useCompilers();
}
