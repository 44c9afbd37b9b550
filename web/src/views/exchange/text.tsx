import { Link } from 'react-router';

export const title = 'A secret, agreed in the open';

export const lede = (
  <>
    Alice and Bob agree on 32 secret bytes, though all that they send is public. This is NTRU, built
    to withstand quantum computers, running in your browser. New to it?{' '}
    <Link to="/lesson">Take the lesson</Link>.
  </>
);

export const twoDevices = (
  <>
    Here Alice and Bob share one tab, and their keys come from a seed that anyone can see.{' '}
    <Link to="/devices">Send a real secret between two devices</Link>, with a QR code and no server.
  </>
);

export const ownKeys =
  'Paste a key from any implementation of these schemes, as your program printed it, or choose its file. A secret key alone is enough. What you paste stays in this tab’s memory until you reload or close it, and never enters the address.';

export const fromSecretKey = (set: string): string =>
  `While this is empty, the public key of your ${set} secret key is used.`;

export const bouncyCastleNote =
  'Comparing with Java? In Bouncy Castle 1.87, KeyGenerator hashes this secret once more. Build its spec with withNoKdf() to get these same bytes.';

/** Why a check failed. */
export const FAULTS = {
  key: {
    title: 'This secret key is damaged',
    detail: 'Its parts do not fit together, so the ciphertext may well be sound.',
  },
  ciphertext: {
    title: 'This ciphertext was not made for this key, or has been changed',
    detail: 'The parts of the secret key fit together.',
  },
};

export const outcomeOfFault = (givesSecret: boolean): string =>
  givesSecret
    ? 'The secret below is the rejection secret, which the sender does not have.'
    : 'This scheme gives no secret when a check fails.';
