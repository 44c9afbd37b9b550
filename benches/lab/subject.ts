// What the lab's benchmark runs. It is bundled once, for Node and for Chromium.
import { shake256 } from '@noble/hashes/sha3.js';
import { loadLab, type Lab } from 'ntru-playground/lab';
import { loadTeaching } from 'ntru-playground/teach';

export const [lab, teaching] = await Promise.all([loadLab(), loadTeaching()]);

const q = 256;

type RecoverKeyOptions = Parameters<Lab['recoverKey']>[0];

/**
 * Attacks a seeded key whose f and g are ternary, of weight about 2n/3. Returns whether the result
 * decrypts a ciphertext made afterwards.
 */
export function breaks(n: number, seed: number, options?: Partial<RecoverKeyOptions>): boolean {
  const stream = shake256.create().update(Uint8Array.of(n, seed));
  const scheme = { n, p: 3, q, foldP: false };
  const sample = () => teaching.sampleTextbook({ ...scheme, random: (size) => stream.xof(size) });
  const { f, g } = sample();
  const h = teaching.textbook({ ...scheme, f, g }).h!;
  const key = lab.recoverKey({ ring: 'cyclic', n, q, h, ...options });
  const { m, r } = sample();
  return (
    key !== null && teaching.textbook({ ...scheme, f: key.f, h, m, r }).trace.decrypts === true
  );
}
