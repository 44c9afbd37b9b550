// What to say of a file that is sound, but holds no key of ours. Its label or its content may tell.
export const REFUSALS = {
  algorithm: (name: string): string => `This is a key for ${name}, not for NTRU or NTRU Prime.`,
  encrypted:
    'This key is encrypted with a password. Decrypt it with the program that saved it, and save it as PRIVATE KEY.',
  certificate:
    'This is a certificate, not a key. Take the public key out of it, and save that as PUBLIC KEY.',
  openSsh:
    'This is an OpenSSH key, for signing. OpenSSH makes a new sntrup761 key for each connection, and never saves it.',
};
