import type { ReactNode } from 'react';
import { CopyButton } from '../../shared/controls/copy-button.tsx';
import { useWork } from '../../shared/worker/hooks.ts';
import { WorkStatus } from '../../shared/worker/work-status.tsx';
import { worker, workOn } from './bridge.ts';
import { useDraft } from './draft.ts';
import { FingerprintDigits } from './fingerprint-digits.tsx';
import { routeOf, type Reply } from './formats/links.ts';
import { EraseKey } from './key-controls.tsx';
import { storedKey, useKeyring } from './keyring.ts';
import { linkOf } from './link-to-send.tsx';
import { LinkField } from './link-field.tsx';
import * as text from './text.tsx';
import { Explained, Stages, Turn } from './turn.tsx';

/** A reply's message, or why this browser cannot read it. */
export function ReadingScreen({ reply }: { reply: Reply }): ReactNode {
  const { keys, refused } = useKeyring();
  const { comparison } = useDraft(reply.fingerprint);
  const key = keys.get(reply.fingerprint);
  if (key?.status === 'kept') return <Opened reply={reply} />;
  if (key) return <Explained tone="bad" {...text.explainLoss('reply', key.status)} />;
  const why = comparison ? text.ownReply : refused ? text.STORAGE.refused : text.wrongDevice;
  return (
    <div className="turn-columns under-way">
      <Explained
        tone="bad"
        {...why}
        action={
          <CopyButton variant="primary" text={linkOf(routeOf(reply))}>
            Copy the reply
          </CopyButton>
        }
      />
      <Turn whose="The key that it needs" title="Look for this fingerprint">
        <FingerprintDigits fingerprint={reply.fingerprint} />
      </Turn>
    </div>
  );
}

function Opened({ reply }: { reply: Reply }): ReactNode {
  const { fingerprint } = reply;
  const work = useWork(workOn(fingerprint, routeOf(reply)), {
    worker,
    automatic: true,
    compute: (options) => worker.call('openReply', [storedKey(fingerprint), reply], options),
  });
  if (work.data === undefined) return <WorkStatus work={work} />;
  if (work.data === null) return <Explained tone="bad" {...text.doesNotOpen} />;
  return (
    <>
      <Stages side="reader" at="Read" />
      <div className="turn-columns under-way">
        <div className="stack">
          <Turn now whose="Your turn" title="Read the message">
            <blockquote className="opened-message" dir="auto" translate="no">
              {work.data}
            </blockquote>
          </Turn>
          <Turn whose="What it proves" title="It was sealed to your key">
            <FingerprintDigits fingerprint={fingerprint} />
            <p>{text.sealedToYou}</p>
          </Turn>
          <Turn whose="What it does not prove" title="Who wrote it">
            <p>{text.sender}</p>
          </Turn>
        </div>
        <div className="stack">
          <Turn whose="If more are coming" title="Open another reply">
            <LinkField label="Paste the reply" />
          </Turn>
          <Turn whose="When you have finished" title="Erase the key">
            <p>{text.erasing}</p>
            <EraseKey fingerprint={fingerprint} />
          </Turn>
        </div>
      </div>
    </>
  );
}
