// The story as pictures and sentences. Every fingerprint and every opened message comes from `Story`.
import { FINGERPRINT_DIGITS } from '../formats/fingerprint.ts';
import { BOBS_MESSAGE, STORY_SET, type Story } from './story.ts';

export type Person = 'alice' | 'mallory' | 'bob';
export type Owner = keyof Story['fingerprints'];

export interface Phone {
  /** Whose secret key it holds. */
  secret?: Owner;
  /** The key whose fingerprint it shows. */
  shows?: Owner;
  /** Null is a box that does not open. */
  message?: { verb: 'writes' | 'reads'; text: string | null; harm?: boolean };
}

export interface Passage {
  from: Person;
  to: Person;
  what: 'invitation' | 'reply' | 'voice' | 'theft';
  /** The key that it carries, or is sealed to. */
  owner: Owner;
  label: string;
}

export interface Scene {
  stage: string;
  text: string;
  phones: Record<Person, Phone>;
  /** From the first to the latest. */
  passages: Passage[];
}

export const NAMES: Record<Person, string> = { alice: 'Alice', mallory: 'Mallory', bob: 'Bob' };
export const KEY_NAMES: Record<Owner, string> = {
  alice: 'Alice’s',
  mallory: 'Mallory’s',
  aliceLater: 'Alice’s new',
};

const invitation = (from: Person, to: Person, owner: Owner): Passage => ({
  from,
  to,
  owner,
  what: 'invitation',
  label: `${KEY_NAMES[owner]} key`,
});
const reply = (from: Person, to: Person, owner: 'alice' | 'mallory', note = ''): Passage => ({
  from,
  to,
  owner,
  what: 'reply',
  label: `for ${NAMES[owner]}${note}`,
});
const voice = (label: string): Passage => ({
  from: 'alice',
  to: 'bob',
  owner: 'alice',
  what: 'voice',
  label,
});
const theft = (owner: Owner): Passage => ({
  from: 'alice',
  to: 'mallory',
  owner,
  what: 'theft',
  label: 'stolen',
});
const reads = (text: string | null, harm = false): Phone['message'] => ({
  verb: 'reads',
  text,
  harm: harm && text !== null,
});

export const differingDigits = ({ alice, mallory }: Story['fingerprints']): number =>
  [...alice].filter((digit, i) => digit !== mallory[i]).length;

export function scenesOf({ fingerprints, swapped, honest, forged, stolen }: Story): Scene[] {
  const alice: Phone = { secret: 'alice', shows: 'alice' };
  const mallory: Phone = { secret: 'mallory' };
  const bobWrites = (shows: Owner): Phone => ({
    shows,
    message: { verb: 'writes', text: BOBS_MESSAGE },
  });
  const eavesdropper = { ...mallory, message: reads(swapped.mallory, true) };
  const swap = [
    invitation('alice', 'mallory', 'alice'),
    invitation('mallory', 'bob', 'mallory'),
    reply('bob', 'mallory', 'mallory'),
    reply('mallory', 'alice', 'alice'),
  ];
  const compared = [invitation('alice', 'bob', 'alice'), voice('read aloud: the same')];
  const recorded = reply('bob', 'alice', 'alice', '; Mallory keeps a copy');

  return [
    {
      stage: 'Unchecked',
      text: 'Alice sends Bob an invitation. Mallory runs the chat that carries it, and holds it back. She has made a key of her own.',
      phones: { alice, mallory, bob: {} },
      passages: swap.slice(0, 1),
    },
    {
      stage: 'Unchecked',
      text: 'Mallory sends Bob her own invitation, in Alice’s name. It is a perfectly valid link. Bob’s screen shows other digits than Alice’s, but **nobody compares them**.',
      phones: { alice, mallory, bob: { shows: 'mallory' } },
      passages: swap.slice(0, 2),
    },
    {
      stage: 'Unchecked',
      text: 'Bob seals his message to the key that he was given, so **Mallory opens it**. She has not broken NTRU: the box was made for her.',
      phones: { alice, mallory: eavesdropper, bob: bobWrites('mallory') },
      passages: swap.slice(0, 3),
    },
    {
      stage: 'Unchecked',
      text: 'Mallory changes a word, and seals the result to Alice’s key. It opens with no error. Comparing now would expose her, but she has already read the message.',
      phones: {
        alice: { ...alice, message: reads(swapped.alice, true) },
        mallory: eavesdropper,
        bob: bobWrites('mallory'),
      },
      passages: swap,
    },
    {
      stage: 'Compared',
      text: `The same swap, but Alice reads her digits aloud before Bob writes. **${differingDigits(fingerprints)} of the ${FINGERPRINT_DIGITS} differ**, so he sends nothing. To get past this, Mallory would have to try about $10^{${FINGERPRINT_DIGITS}}$ keys.`,
      phones: { alice, mallory, bob: { shows: 'mallory' } },
      passages: [...swap.slice(0, 2), voice('read aloud: they differ')],
    },
    {
      stage: 'Compared',
      text: 'If Mallory lets the true invitation through, the digits match and Bob seals to Alice’s key. Mallory copies the reply, but **her own key does not open it**.',
      phones: {
        alice: { ...alice, message: reads(honest.alice) },
        mallory: { ...mallory, message: reads(honest.mallory, true) },
        bob: bobWrites('alice'),
      },
      passages: [...compared, recorded],
    },
    {
      stage: 'Compared',
      text: 'Mallory has seen the invitation, so she can still write a reply of her own and claim that it is Bob’s. The fingerprint proves **whose key it is, not who wrote to it**.',
      phones: {
        alice: { ...alice, message: reads(forged, true) },
        mallory: { ...mallory, message: { verb: 'writes', text: forged } },
        bob: bobWrites('alice'),
      },
      passages: [...compared, recorded, reply('mallory', 'alice', 'alice')],
    },
    {
      stage: 'Key stolen',
      text: 'Months later, Mallory steals Alice’s phone. **The secret key is still on it**, and opens the copy of Bob’s reply that she kept.',
      phones: {
        alice,
        mallory: { secret: 'alice', message: reads(stolen.kept, true) },
        bob: {},
      },
      passages: [recorded, theft('alice')],
    },
    {
      stage: 'Key stolen',
      text: 'Suppose that Alice **erased the key** after reading, and made a new one. The thief gets only the new key, which does not open the old reply. This is called forward secrecy.',
      phones: {
        alice: { secret: 'aliceLater', shows: 'aliceLater' },
        mallory: { secret: 'aliceLater', message: reads(stolen.erased, true) },
        bob: {},
      },
      passages: [recorded, theft('aliceLater')],
    },
  ];
}

export const caption = `Every box here is really sealed and opened, with ${STORY_SET}. These keys come from a public seed, and have nothing to do with yours.`;

export const paper = `
Appendix E of *NTRU Prime: reducing attack surface at low cost* (Bernstein, Chuengsatiansup, Lange and van Vredendaal, 2017) treats both attacks, for a client and a server.

**The man in the middle (E.1).** The client already knows the server’s long-term public key. If that is a signature key, the server signs the exchange. If it is an encryption key, the client just sends a ciphertext to it, since nobody else can get the shared secret. The authors argue that the second way costs less. Bob does not know Alice’s key beforehand, so here the fingerprint gives him that knowledge. Fingerprints are not in the appendix.

**Key erasure (E.2).** Whoever steals a long-term encryption key can decrypt every recorded ciphertext for it. So the appendix gives the server a short-term key too, and erases that one quickly. The client sends a ciphertext to each key, and the two plaintexts are hashed into the session key. The long-term key identifies the server, and erasing the short-term key protects past sessions. By the paper’s Figure E.1, this raises the traffic of Streamlined NTRU Prime $4591^{761}$ from 1,047 bytes to 3,312.

This page uses one key for both jobs, so after erasing it you must compare a new fingerprint. Erasing does nothing for a message that Mallory has already read, or that is still on the writer’s phone.
`;
