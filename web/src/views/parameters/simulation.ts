import type { Teaching } from 'ntru-playground/teach';
import { fixedWeight, seededStream, uniformTernary } from '../../shared/algebra/sampling.ts';
import type { Sizes } from '../../shared/lab/sizes.ts';

/** Far above any coefficient, so that a product modulo this is the product over the integers. */
const EXACT = 2 ** 16;

/** For each message, under a key of its own, the polynomial that decryption must lift. */
export function simulate(
  teaching: Teaching,
  { ring, n, weight, gWeight }: Omit<Sizes, 'q'>,
  seed: string,
  messages: number,
  onProgress?: (fraction: number) => void,
): Int16Array[] {
  const random = seededStream(seed, 'failures');
  const times = (a: number[], b: number[]) =>
    teaching.multiply({ ring, n, q: EXACT, a, b }).product;
  return Array.from({ length: messages }, (_, i) => {
    onProgress?.(i / messages);
    const g = ring === 'cyclic' ? fixedWeight(random, n, gWeight) : uniformTernary(random, n);
    const rg = times(fixedWeight(random, n, weight), g);
    const fm = times(fixedWeight(random, n, weight), uniformTernary(random, n));
    const [tripled, plain] = ring === 'cyclic' ? [rg, fm] : [fm, rg];
    const sum = teaching.add({ ring, n, q: EXACT, a: plain, b: tripled, scale: 3 });
    return Int16Array.from(teaching.centre({ q: EXACT, a: sum }));
  });
}

export interface Tally {
  messages: number;
  /** For each message, how many coefficients left the window. */
  wrapped: number[];
  failedMessages: number;
  perCoefficient: number;
  /** Of `perCoefficient`. It comes from the spread between messages, which are independent. */
  standardError: number;
  /** Each value that occurred, with its share of all coefficients. */
  shares: [value: number, share: number][];
}

export function tally(samples: Int16Array[], q: number): Tally {
  const messages = samples.length;
  const n = samples[0]!.length;
  const wrapped = samples.map((a) => a.filter((c) => c > q / 2 || c <= -q / 2).length);
  const rates = wrapped.map((count) => count / n);
  const mean = rates.reduce((sum, rate) => sum + rate) / messages;
  const variance = rates.reduce((sum, rate) => sum + (rate - mean) ** 2, 0) / (messages - 1);
  const counts = new Map<number, number>();
  for (const a of samples) for (const c of a) counts.set(c, (counts.get(c) ?? 0) + 1);
  return {
    messages,
    wrapped,
    failedMessages: rates.filter((rate) => rate > 0).length,
    perCoefficient: mean,
    standardError: Math.sqrt(variance / messages),
    shares: [...counts].map(([value, count]) => [value, count / (messages * n)]),
  };
}
