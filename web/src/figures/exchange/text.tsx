// The first screen does without KaTeX, so its few formulas are marked up by hand.
import type { Backend, Family } from 'ntru-playground';
import type { ReactNode } from 'react';
import type { Role } from '../../shared/drawing/theme.ts';

const symbol = (name: string, role: Role): ReactNode => (
  <var className={`role-${role}`}>{name}</var>
);
const [f, g, r, m, a, b] = [...'fgrmab'].map((name) => symbol(name, 'secret'));
const [h, c, A, B, G] = [...'hcABG'].map((name) => symbol(name, 'public'));

/** Which polynomials of each family's trace to draw, and what to say of them. */
export interface Story {
  keygen: ReactNode;
  encapsulate: ReactNode;
  decapsulate: ReactNode;
  secrets: string[];
  publicKey: string;
  senderSecrets: string[];
  ciphertext: string;
  message: string;
}

const quotient = { secrets: ['f', 'g'], publicKey: 'h', ciphertext: 'c' };

const ntru = (factor: ReactNode): Story => ({
  ...quotient,
  senderSecrets: ['r', 'm'],
  message: 'm',
  keygen: (
    <>
      She picks two polynomials, {f} and {g}, whose coefficients are all −1, 0 or 1. Their quotient{' '}
      {h} = {factor}
      {g}/{f} looks like noise.
    </>
  ),
  encapsulate: (
    <>
      He picks two small polynomials of his own, and hides the message {m} behind {r} times her key:{' '}
      {c} = {r}
      {h} + Lift({m}). His secret is a hash of {r} and {m}.
    </>
  ),
  decapsulate: (
    <>
      Multiplying Bob’s {c} by {f} makes everything small again, and {m} can be read off. She checks
      it before she trusts it.
    </>
  ),
});

export const STORIES: Record<Family, Story> = {
  'ntru-hps': ntru(3),
  'ntru-hrss': ntru(
    <>
      3(<var>x</var> − 1)
    </>,
  ),
  'streamlined-ntru-prime': {
    ...quotient,
    senderSecrets: ['r'],
    message: 'r',
    keygen: (
      <>
        She picks two polynomials, {f} and {g}, whose coefficients are all −1, 0 or 1. Their
        quotient {h} = {g}/(3{f}) looks like noise.
      </>
    ),
    encapsulate: (
      <>
        He picks a small polynomial {r}, multiplies it by her key, and rounds the result so that
        nobody can divide back: {c} = Round({h}
        {r}). His secret comes from a hash of {r}.
      </>
    ),
    decapsulate: (
      <>
        Multiplying Bob’s {c} by 3{f} makes everything small again, and {r} can be read off. She
        checks it before she trusts it.
      </>
    ),
  },
  'ntru-lprime': {
    secrets: ['a'],
    publicKey: 'A',
    senderSecrets: ['b', 'r'],
    ciphertext: 'B',
    message: 'r',
    keygen: (
      <>
        She picks a polynomial {a} whose coefficients are all −1, 0 or 1, multiplies it by a public
        random one, {G}, and rounds: {A} = Round({a}
        {G}).
      </>
    ),
    encapsulate: (
      <>
        He does the same with his own {b}, giving {B}, and masks a random message {r} with {b}
        {A}. His secret is a hash of {r} and the ciphertext.
      </>
    ),
    decapsulate: (
      <>
        Her {a}
        {B} is nearly his {b}
        {A}, so she can unmask {r}. She checks it before she trusts it.
      </>
    ),
  },
};

export const garbled =
  'She takes the usual steps, but the flipped bit spoils them, and what she reads off is not what Bob hid. She checks it before she trusts it.';

/** For each check, what it found if it passed and if it failed. */
export const CHECKS: Record<string, [passed: ReactNode, failed: ReactNode]> = {
  'spare-bits': ['The unused bits are 0', 'An unused bit is not 0'],
  ternary: [<>{r} has only −1, 0 and 1</>, <>{r} has large coefficients</>],
  'fixed-type': [
    <>{m} has the right number of 1s and −1s</>,
    <>{m} has the wrong number of 1s or −1s</>,
  ],
  weight: [
    <>{r} has the right number of non-zero terms</>,
    <>{r} has the wrong number of non-zero terms</>,
  ],
  're-encryption': [
    'Encrypting it again gives the same bytes',
    'Encrypting it again gives other bytes',
  ],
  confirmation: ['The confirmation hash matches', 'The confirmation hash does not match'],
};

export const VERDICTS = {
  agreed: {
    title: 'The secrets match',
    detail: 'Neither crossed the wire. Both can now use it as the key of an ordinary cipher.',
  },
  rejected: {
    title: 'The secrets differ',
    detail:
      'A check failed, yet Alice reports no error: she takes an unrelated secret, which tells an attacker nothing about her key. This is implicit rejection.',
  },
  refused: {
    title: 'Alice refuses the ciphertext',
    detail: 'A check failed, and this 2017 scheme says so openly. Its successors hide the failure.',
  },
  /** NTRU has no confirmation hash, and a changed ciphertext can be a valid one of another message. */
  diverted: {
    title: 'The secrets differ',
    detail:
      'The changed ciphertext happens to be a valid one, of another message, so every check passes. Its secret is a different hash, unrelated to Bob’s.',
  },
};

export const BACKENDS: Record<Backend, string> = {
  simd: 'WebAssembly SIMD',
  scalar: 'scalar WebAssembly',
};

export const reading =
  'Each bar or box is one coefficient, orange if positive and blue if negative.';

export const provenance = (backend?: Backend): string =>
  backend
    ? `Times are medians, measured just now in this browser. The polynomials come from a traced build of the same code, and the ${BACKENDS[backend]} build gave the same bytes.`
    : 'A toy set is small enough to read, and to break. It runs only in the traced build of the code, so it is not timed.';

export const seeded = 'These keys come from the seed in the address, so they are not secret.';

/** The sentences of the presented exchange: its three acts, and the end. */
export function slides({ keygen, encapsulate, decapsulate }: Story, flipped: boolean): ReactNode[] {
  return [
    keygen,
    encapsulate,
    flipped
      ? 'A bit has changed on the wire. Alice takes the usual steps, and checks what she reads off.'
      : decapsulate,
    'Do the two secrets match? Only the public key and the ciphertext crossed the wire.',
  ];
}
