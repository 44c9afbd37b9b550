import { given, type Derived, type Working } from '../../../shared/working/working.ts';
import { FINGERPRINT_DIGITS, fingerprintLabel } from '../formats/fingerprint.ts';
import { differingDigits, NAMES } from './scenes.ts';
import { STORY_SET, type Story } from './story.ts';

/** The comparison that catches Mallory. It holds the story's public keys, and nothing of a visitor's. */
export function fingerprintWorking({ publicKeys, fingerprints }: Story): Working {
  const people = ['alice', 'mallory'] as const;
  const sub = (person: (typeof people)[number]): string => NAMES[person][0]!;
  const fingerprint = (person: (typeof people)[number]): Derived => ({
    name: `${person}_fingerprint`,
    symbol: `F_${sub(person)}`,
    remark: `The fingerprint of ${NAMES[person]}’s key. The page pads it with zeros on the left.`,
    formula: String.raw`\text{SHA-256}(L \,\|\, K_${sub(person)}) \bmod 10^{${FINGERPRINT_DIGITS}}`,
    code: `int(hashlib.sha256(label + ${person}_key).hexdigest(), 16) % 10**${FINGERPRINT_DIGITS}`,
    value: BigInt(fingerprints[person]),
  });
  return {
    title: 'Two fingerprints',
    about: `Bob was given Mallory’s key in place of Alice’s. Both are ${STORY_SET} keys, drawn at random from the page’s seed.`,
    givens: [
      given('label', fingerprintLabel(STORY_SET), 'Text that names the purpose and the set.', 'L'),
      ...people.map((person) =>
        given(
          `${person}_key`,
          publicKeys[person],
          `${NAMES[person]}’s public key.`,
          `K_${sub(person)}`,
        ),
      ),
    ],
    steps: [
      ...people.map(fingerprint),
      {
        name: 'differing',
        symbol: 'd',
        remark: 'How many digits differ. One is enough to expose the swap.',
        code: `sum(alice_fingerprint // 10**i % 10 != mallory_fingerprint // 10**i % 10 for i in range(${FINGERPRINT_DIGITS}))`,
        value: differingDigits(fingerprints),
      },
    ],
  };
}
