import { Link } from 'react-router';
import type { LostKey } from './formats/stored-key.ts';
import type { Damage, Kind } from './formats/token.ts';

export interface Explanation {
  title: string;
  detail: string;
}

export const title = 'Between two devices';

export const ledes = {
  home: 'A partner sends you a message that only this device can read. There is no server: you just pass two links.',
  invite: 'Write a message that only the maker of this invitation can read.',
  reply: 'Only the browser that made the invitation can read its replies.',
};

export const start =
  'The key has two halves. The secret half stays in this browser. The public half goes into an invitation for your partner.';

export const setHint = 'The first has the smallest key, and so the easiest code to scan.';

export const invite =
  'Let your partner scan the code, or send them the link. It holds only the public half of your key, so anyone may see it.';

export const readAloud =
  'Read these digits aloud, in person or on a call, before your partner writes. Their screen must show the same ones.';

export const listen =
  'Ask your partner to read their digits aloud, in person or on a call. Digits sent in the same chat as the link prove nothing.';

export const checkSite = (host: string): string =>
  `Check too that they are on ${host}. A false copy of this page could show any digits.`;

export const waitForReply =
  'Your partner writes a message and sends a link back. Open it in this browser, or paste it here. One invitation can get any number of replies.';

export const otherBrowser =
  'A chat program’s built-in browser and a private tab each count as another device, with storage of their own.';

export const tryAlone =
  'To try it alone, open the link in a private window. For two devices, both need a copy of the playground at an https:// address.';

export const denseCode = 'That is dense for a phone’s camera, so the link may be easier.';

export const erasing =
  'Once the key is erased, its replies no longer open: not for you, and not for whoever picks up this device later. It cannot be undone.';

export const anotherKey = 'Your other keys stay, and replies to them still open.';

export const sendBack =
  'Send this link back, or let your partner scan the code. Anyone may see it. Only their secret key opens it.';

export const theirTurn =
  'Your partner opens the reply in the browser that made the invitation, and reads your message.';

export const draftKept = 'Your message stays in this tab until you erase it or close the tab.';

export const draftUnsaved =
  'This browser did not let the page save your message, so a reload would lose it.';

export const sealedToYou =
  'If your partner saw these same digits before writing, nobody on the way could read what they sent.';

export const sender = (
  <>
    Anyone who saw your invitation can write a reply, and the fingerprint would be the same. To know
    who wrote this one, ask them, or scan it straight from their screen.{' '}
    <Link to="/devices?part=middle&step=6">See a forged reply</Link>.
  </>
);

export const whyCompare = <Link to="/devices?part=middle">Why&nbsp;compare?</Link>;

export const COMPARISONS = {
  different: {
    title: 'Do not write to this key',
    detail:
      'It is not the key on your partner’s screen. Either they are showing another of their keys, or someone swapped the invitation. Scan the code straight from their screen.',
  },
  skipped: {
    title: 'You have not compared fingerprints',
    detail: 'If someone swapped the invitation on its way, they can read what you send.',
  },
};

export const STORAGE = {
  refused: {
    title: 'This browser does not let the page use its storage',
    detail:
      'The secret key lives there, so this page can neither make a key nor read a reply. Allow cookies and site data for this site, or open it in a tab of its own. Answering someone else’s invitation still works.',
  },
  notSaved:
    'The key could not be saved, so no invitation was made. This browser’s storage for the site is full or switched off.',
};

export const NOUNS: Record<Kind, string> = { invite: 'invitation', reply: 'reply' };

export const codeOpens = (kind: Kind): string => `The code opens your ${NOUNS[kind]}.`;

export function explainDamage(kind: Kind, damage: Damage): Explanation {
  const noun = NOUNS[kind];
  return {
    cut: {
      title: `This ${noun} was cut short`,
      detail:
        'Some of its characters are missing. Chat programs often shorten a long link, or make only its first line clickable. Copy the whole message and paste it here, or scan the code.',
    },
    altered: {
      title: `This ${noun} was altered`,
      detail:
        'Its characters fail the checks built into the link. The page cannot tell an accident from tampering. Ask for the link again, or scan the code.',
    },
    newer: {
      title: `This ${noun} comes from a newer version of the playground`,
      detail:
        'This copy cannot read it. Reload the page, or use the copy of the playground that made the link.',
    },
  }[damage];
}

export const noLink =
  'This is neither an invitation nor a reply. A whole link has “invite=” or “reply=” in it, and then about a thousand letters and digits or more.';

export const ownInvitation = {
  title: 'This is your own invitation',
  detail:
    'Its secret key is in this browser. Your partner must open the link on their device. To play both parts, open it in a private window.',
};

const LOSSES: Record<LostKey['status'], Explanation> = {
  erased: {
    title: 'was erased',
    detail: 'No reply to it can be read any more. Make a new key, and send its invitation.',
  },
  damaged: {
    title: 'is damaged',
    detail:
      'This browser’s copy of it has changed since it was saved, so no reply to it can be read. Make a new key, and send its invitation.',
  },
  newer: {
    title: 'was saved by a newer version of the playground',
    detail: 'This copy cannot use it, and has left it as it is. Reload the page.',
  },
};

const SUBJECTS = {
  key: 'This key',
  invite: 'This is your own invitation, and its key',
  reply: 'The key for this reply',
};

export function explainLoss(subject: Kind | 'key', status: LostKey['status']): Explanation {
  return { ...LOSSES[status], title: `${SUBJECTS[subject]} ${LOSSES[status].title}` };
}

export const wrongDevice = {
  title: 'The key for this reply is not in this browser',
  detail: `Copy the link, and paste it into the browser that made the invitation. ${otherBrowser} If this is that browser, its site data was cleared, or the reply answers someone else’s invitation. The page cannot tell which.`,
};

export const ownReply = {
  title: 'This reply is for your partner’s device',
  detail:
    'It answers an invitation that you opened in this tab. Only the maker of that invitation can read a reply: not even its writer can.',
};

export const doesNotOpen = {
  title: 'This reply does not open',
  detail:
    'The link’s checksum is right and it names your key, but its seal fails. Someone altered it and made a new checksum, or sealed it to another key. The page cannot tell which.',
};

export const wideCharacters = 'An accented letter or an emoji takes several bytes.';
