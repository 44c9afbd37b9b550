import type { TeachModule } from './module.ts';

/** In the order of ring_method. */
export const methods = [
  'schoolbook',
  'karatsuba',
  'refined-karatsuba',
  'toom3',
  'toom4',
  'toom4-16bit',
  'ntt',
  'toeplitz',
] as const;
export type Method = (typeof methods)[number];

/** The method at each level of a recursion. Schoolbook follows the last. */
export type Plan = Method[];

/** `method` at least once, and until no more than `leaf` coefficients are left. */
export function repeated(method: Method, ways: number, length: number, leaf: number): Plan {
  const next = Math.ceil(length / ways);
  return [method, ...(next > leaf ? repeated(method, ways, next, leaf) : [])];
}

export function planOnShow(method: Method, n: number): Plan {
  if (method === 'schoolbook') return [];
  if (method === 'ntt') return [method];
  if (method.startsWith('toom')) return [method, 'karatsuba', 'karatsuba'];
  return repeated(method, 2, n, n <= 32 ? 3 : 16);
}

export function writePlan(module: TeachModule, plan: Plan): void {
  const codes = [...plan, 'schoolbook' as const].map((method) => methods.indexOf(method));
  new Int32Array(module.memory.buffer, module.call('teach_plan'), codes.length).set(codes);
}
