// Plays each attack with the code of the real exchange, on keys that come from the address's seed.
import { shake256 } from '@noble/hashes/sha3.js';
import { utf8ToBytes } from '@noble/hashes/utils.js';
import { loadKem } from 'ntru-playground';
import { invitationTo, type Invitation, type Reply } from '../formats/links.ts';
import { openWith, sealWith } from '../sealing.ts';

export const STORY_SET = 'ntruhps2048509';
export const BOBS_MESSAGE = 'Meet at noon';
const FORGED_MESSAGE = 'Send me money';
const rewrite = (message: string): string => message.replace('noon', 'dusk');

/** What each attempt to open a box gave. Null means that the box did not open. */
export interface Story {
  fingerprints: { alice: string; mallory: string; aliceLater: string };
  publicKeys: { alice: Uint8Array; mallory: Uint8Array };
  /** Bob sealed to Mallory's key. */
  swapped: { mallory: string | null; alice: string | null };
  /** Bob sealed to Alice's key. */
  honest: { mallory: string | null; alice: string | null };
  /** What Alice reads in a reply that Mallory wrote. */
  forged: string | null;
  /** Mallory tries the honest reply with the key that she finds on Alice's phone. */
  stolen: { kept: string | null; erased: string | null };
}

export async function playStory(seed: string): Promise<Story> {
  const kem = await loadKem(STORY_SET);
  const stream = shake256.create().update(utf8ToBytes(seed));
  const random = (length: number): Uint8Array => stream.xof(length);
  const seeded = { ...kem, encapsulate: (key: Uint8Array) => kem.encapsulate(key, { random }) };

  function makeParty(): { invitation: Invitation; read: (reply: Reply) => Promise<string | null> } {
    const { publicKey, secretKey } = kem.keygen({ random });
    return {
      invitation: invitationTo(STORY_SET, publicKey),
      read: (reply) => openWith(kem, secretKey, reply),
    };
  }

  const [alice, mallory, aliceLater] = [makeParty(), makeParty(), makeParty()];
  const overheard = await mallory.read(await sealWith(seeded, mallory.invitation, BOBS_MESSAGE));
  const passedOn = await sealWith(seeded, alice.invitation, rewrite(overheard ?? ''));
  const recorded = await sealWith(seeded, alice.invitation, BOBS_MESSAGE);
  return {
    fingerprints: {
      alice: alice.invitation.fingerprint,
      mallory: mallory.invitation.fingerprint,
      aliceLater: aliceLater.invitation.fingerprint,
    },
    publicKeys: { alice: alice.invitation.publicKey, mallory: mallory.invitation.publicKey },
    swapped: { mallory: overheard, alice: await alice.read(passedOn) },
    honest: { mallory: await mallory.read(recorded), alice: await alice.read(recorded) },
    forged: await alice.read(await sealWith(seeded, alice.invitation, FORGED_MESSAGE)),
    stolen: { kept: await alice.read(recorded), erased: await aliceLater.read(recorded) },
  };
}
