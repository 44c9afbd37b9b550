import { useEffect, useState, type ReactNode } from 'react';
import { Button } from '../../shared/controls/buttons.tsx';
import { FingerprintDigits } from './fingerprint-digits.tsx';
import { groupsOf } from './formats/fingerprint.ts';
import { routeOf } from './formats/links.ts';
import type { KeptKey, LostKey } from './formats/stored-key.ts';
import { EraseKey, MakeKey } from './key-controls.tsx';
import { useKeyring } from './keyring.ts';
import { LinkToSend } from './link-to-send.tsx';
import { LinkField } from './link-field.tsx';
import { lastShownKey, rememberShownKey } from './shown-key.ts';
import * as text from './text.tsx';
import { Explained, Stages, Turn } from './turn.tsx';

const times = new Intl.DateTimeFormat('en-GB', { dateStyle: 'medium', timeStyle: 'short' });
const madeAt = (key: KeptKey | LostKey): number => (key.status === 'kept' ? key.made : 0);
const describe = (key: KeptKey | LostKey): string =>
  key.status === 'kept' ? `${key.invitation.set}, made ${times.format(key.made)}` : 'unreadable';

/**
 * The side that makes a key. It shows the key whose own link was `opened`, or else the one that this
 * tab last showed, or else the newest.
 */
export function KeyScreen({ opened }: { opened?: string }): ReactNode {
  const { keys, refused } = useKeyring();
  const listed = [...keys]
    .filter(([, { status }]) => status !== 'erased')
    .sort(([, a], [, b]) => madeAt(b) - madeAt(a));
  const [chosen, choose] = useState<{ fingerprint: string; byButton?: true }>();
  // The choice stays put, so that erasing a key does not put the next one under the same finger.
  const first = opened ?? (listed.find(([other]) => other === lastShownKey()) ?? listed[0])?.[0];
  if (!chosen && first) choose({ fingerprint: first });
  const show = (fingerprint: string): void => choose({ fingerprint, byButton: true });

  const fingerprint = chosen?.fingerprint ?? '';
  useEffect(() => {
    if (fingerprint) rememberShownKey(fingerprint);
  }, [fingerprint]);
  const key = keys.get(fingerprint);
  const others = listed.filter(([other]) => other !== fingerprint);
  const isOpened = fingerprint === opened;
  return (
    <>
      {key?.status === 'kept' && isOpened && <Explained tone="info" {...text.ownInvitation} />}
      {key && key.status !== 'kept' && (
        <Explained
          tone={key.status === 'erased' && !isOpened ? 'good' : 'bad'}
          {...text.explainLoss(isOpened ? 'invite' : 'key', key.status)}
          action={key.status !== 'erased' && <EraseKey fingerprint={fingerprint} />}
        />
      )}
      <Stages side="reader" at="Invite" />
      {key?.status === 'kept' ? (
        <Inviting key={fingerprint} kept={key} arrives={chosen?.byButton} onMade={show} />
      ) : (
        <div className="turn-columns">
          {refused ? (
            <Explained tone="bad" {...text.STORAGE.refused} />
          ) : (
            <Turn now whose="Your turn" title="Make a key">
              <p>{text.start}</p>
              <MakeKey onMade={show} />
            </Turn>
          )}
          <Turn whose="Or, if your partner started" title="Open their link">
            <p>Scan the code on their screen with your camera.</p>
            <LinkField label="Or paste an invitation or a reply" />
          </Turn>
        </div>
      )}
      {others.length > 0 && (
        <Turn whose="In this browser" title="Your other keys">
          <ul className="other-keys">
            {others.map(([other, otherKey]) => (
              <li key={other}>
                <Button onClick={() => show(other)}>Show {groupsOf(other)[0]} …</Button>
                <span className="muted">{describe(otherKey)}</span>
              </li>
            ))}
          </ul>
        </Turn>
      )}
    </>
  );
}

interface InvitingProps {
  kept: KeptKey;
  arrives?: boolean;
  onMade: (fingerprint: string) => void;
}

function Inviting({ kept, arrives, onMade }: InvitingProps): ReactNode {
  const { invitation } = kept;
  return (
    <div className="turn-columns under-way">
      <Turn now arrives={arrives} whose="Your turn" title="Invite your partner">
        <p>{text.invite}</p>
        <LinkToSend kind="invite" route={routeOf(invitation)} />
      </Turn>
      <div className="stack">
        <Turn whose="Then, together" title="Compare fingerprints">
          <FingerprintDigits fingerprint={invitation.fingerprint} />
          <p>
            {text.readAloud} {text.whyCompare}
          </p>
          <small className="muted">{text.checkSite(location.host)}</small>
        </Turn>
        <Turn whose="Then, their turn" title="Wait for the reply">
          <p>{text.waitForReply}</p>
          <LinkField label="Paste the reply" hint={text.otherBrowser} />
        </Turn>
        <Turn whose="When you have finished" title="Erase the key">
          <p>{text.erasing}</p>
          <EraseKey fingerprint={invitation.fingerprint} />
          <small className="muted">{describe(kept)}</small>
        </Turn>
        <Turn whose="For someone else" title="Start again">
          <p>{text.anotherKey}</p>
          <MakeKey another onMade={onMade} />
        </Turn>
      </div>
    </div>
  );
}
