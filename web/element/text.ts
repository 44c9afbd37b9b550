import type { Exchange } from './exchange.ts';

export const text = {
  title: (set: string): string => `Key exchange with ${set}`,
  size: (length: number): string => `${length.toLocaleString('en')} bytes`,
  backend: { simd: 'WebAssembly SIMD', scalar: 'WebAssembly without SIMD' },
  publicKey: ['1. Alice sends her ', 'public key', ' →'],
  ciphertext: ['2. Bob answers with a ', 'ciphertext', ' ←'],
  secret: ['3. Each works out a ', 'secret', ' that was never sent'],
  noSecret: 'none',
  flipped: 'one bit flipped',
  working: 'Working…',
  tamper: 'Flip a bit on the wire',
  again: 'New exchange',
} as const;

export function verdict({ agreed, decapsulatedSecret }: Exchange): string {
  if (agreed) return '✓ The secrets match.';
  if (!decapsulatedSecret) return '✗ Alice refuses the changed ciphertext.';
  return '✗ The secrets differ: Alice got an unrelated one.';
}
