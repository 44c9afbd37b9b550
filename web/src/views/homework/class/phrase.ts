import { canonical } from './identity.ts';

// Sixteen consonants and four vowels, so that each letter takes a whole number of bits.
const [CONSONANTS, VOWELS] = ['bdfghjkmnprstvwz', 'aiou'];

/** Five words that can be spoken, such as "kotab". Each holds 16 random bits. */
export function madeUpPhrase(): string {
  const word = (): string =>
    Array.from(crypto.getRandomValues(new Uint8Array(5)), (byte, i) =>
      i % 2 ? VOWELS[byte % 4] : CONSONANTS[byte % 16],
    ).join('');
  return Array.from({ length: 5 }, word).join(' ');
}

/** Length is all that can be judged here: a long quotation is weak too. */
export const isShort = (phrase: string): boolean => [...canonical(phrase)].length < 20;
