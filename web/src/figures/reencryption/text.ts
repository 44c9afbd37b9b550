import type { Attempt } from './attempts.ts';

const tex = String.raw;

export const lead = tex`Alice decrypts the ciphertext $\public{c}$ to a message, which NTRU Prime calls $\secret{r}$. She **encrypts it again**, and accepts only if the result $\public{c'}$ equals $\public{c}$. Drag the knob to flip a bit of $\public{c}$ on the wire: each column of squares is one bit.`;

export const caption = tex`A red outline marks a number that is not as Bob made it or, in $\public{c'}$, not as it arrived. This is NTRU Prime’s real code at a toy size; it also compares a hash of the message. NTRU saves the second encryption: it recovers all that Bob drew at random, and checks that he could have drawn it.`;

export const strips = {
  untouched: 'no flip',
  unchecked: 'No check: ■ gives Bob’s message, □ not',
  checked: 'With the check: ■ accepted, □ rejected',
};

export const loop = {
  decrypt: 'decrypt',
  encrypt: 'encrypt again',
  encryptStandIn: 'bad weight: encrypt a stand-in',
};

export function loopLabel({ received, decrypted, again }: Attempt): string {
  return `The polynomial that arrived is ${received.values.join(', ')}. It decrypts to ${decrypted.values.join(', ')}. Encrypting again gives ${again.values.join(', ')}.`;
}

export function verdict({ accepted, decrypted }: Attempt): { title: string; detail: string } {
  if (accepted) {
    return {
      title: 'Accepted',
      detail: tex`$\public{c'}$ equals $\public{c}$, so this is the one ciphertext that $\secret{r}$ gives. The shared secret is a hash of $\secret{r}$ and the ciphertext.`,
    };
  }
  const found =
    decrypted.changed.length === 0
      ? 'The altered ciphertext still decrypts to Bob’s message, but it is not the one that this message gives.'
      : 'The altered ciphertext decrypts to something else, which does not encrypt back to it.';
  return {
    title: 'Rejected',
    detail: `${found} Alice reports no error. She returns a random-looking secret that nobody else can work out. So an attacker never sees the upper row of squares, which would give clues to her key.`,
  };
}

export const sentence = tex`Alice decrypts $\public{c}$ to $\secret{r}$, **encrypts that again**, and accepts only if the result $\public{c'}$ equals $\public{c}$. The knob flips one bit of $\public{c}$.`;
