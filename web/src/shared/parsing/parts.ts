/** What a visitor may paste, and its name on the page. */
export const PARTS = { publicKey: 'public key', secretKey: 'secret key', ciphertext: 'ciphertext' };
export type Part = keyof typeof PARTS;
