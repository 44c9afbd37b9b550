import { utf8ToBytes } from '@noble/hashes/utils.js';
import { useState, type ReactNode } from 'react';
import { Button } from '../../shared/controls/buttons.tsx';
import { TextField } from '../../shared/controls/fields.tsx';
import { Notice } from '../../shared/page/notice.tsx';
import { formatBytes, formatCount } from '../../shared/text/format.ts';
import { useWork } from '../../shared/worker/hooks.ts';
import { WorkStatus } from '../../shared/worker/work-status.tsx';
import { worker, workOn } from './bridge.ts';
import { changeDraft, draftFor, eraseMessage, useDraft, type Draft } from './draft.ts';
import { FingerprintDigits } from './fingerprint-digits.tsx';
import { routeOf, type Invitation } from './formats/links.ts';
import { LinkToSend } from './link-to-send.tsx';
import * as text from './text.tsx';
import { Explained, Stages, Turn } from './turn.tsx';

/** In UTF-8. With the default set, the longest reply still has a code that a phone can show. */
const MOST_MESSAGE_BYTES = 280;

/** The side that answers an invitation. The fingerprints come first, since afterwards is too late. */
export function WritingScreen({ invitation }: { invitation: Invitation }): ReactNode {
  const { fingerprint } = invitation;
  const draft = useDraft(fingerprint);
  const { comparison, reply } = draft;
  const [pressed, setPressed] = useState(false);
  const mayWrite = comparison === 'same' || comparison === 'skipped';

  function report(comparison: Draft['comparison']): void {
    setPressed(true);
    changeDraft(fingerprint, { comparison });
  }

  return (
    <>
      <Stages side="writer" at={mayWrite ? 'Reply' : 'Compare'} compared={comparison === 'same'} />
      <div className="turn-columns under-way">
        <div className="stack">
          <Turn
            now={!mayWrite}
            whose={mayWrite ? 'Together' : 'Now, together'}
            title="Compare fingerprints"
          >
            <FingerprintDigits fingerprint={fingerprint} />
            {comparison === 'same' ? (
              <Notice
                tone="good"
                action={
                  <Button variant="quiet" onClick={() => report(undefined)}>
                    Compare again
                  </Button>
                }
              >
                You found the digits the same.
              </Notice>
            ) : (
              <>
                <p>
                  {text.listen} {text.whyCompare}
                </p>
                <div className="turn-buttons">
                  <Button
                    variant={comparison ? 'plain' : 'primary'}
                    icon="check"
                    onClick={() => report('same')}
                  >
                    They match
                  </Button>
                  <Button icon="cross" onClick={() => report('different')}>
                    They differ
                  </Button>
                </div>
                {comparison ? (
                  <Explained
                    tone={mayWrite ? 'warning' : 'bad'}
                    {...text.COMPARISONS[comparison]}
                  />
                ) : (
                  <Button variant="quiet" onClick={() => report('skipped')}>
                    Go on without comparing
                  </Button>
                )}
              </>
            )}
          </Turn>
          {mayWrite ? (
            <Writing invitation={invitation} draft={draft} arrives={pressed} />
          ) : (
            <DraftNote fingerprint={fingerprint} draft={draft} />
          )}
        </div>
        {reply && (
          <div className="stack">
            <Turn now arrives whose="Your turn" title="Send the reply">
              <p>{text.sendBack}</p>
              <LinkToSend kind="reply" route={reply} />
            </Turn>
            <Turn whose="Then, their turn" title="They read it">
              <p>{text.theirTurn}</p>
            </Turn>
          </div>
        )}
      </div>
    </>
  );
}

interface WritingProps {
  invitation: Invitation;
  draft: Draft;
  arrives: boolean;
}

function Writing({ invitation, draft, arrives }: WritingProps): ReactNode {
  const { fingerprint } = invitation;
  const work = useWork(workOn(fingerprint, 'seal'), {
    worker,
    automatic: false,
    async compute(options) {
      const sealed = draftFor(fingerprint);
      const reply = await worker.call('sealReply', [invitation, sealed.message], options);
      const { message, comparison } = draftFor(fingerprint);
      const unchanged = message === sealed.message && comparison === sealed.comparison;
      if (unchanged) changeDraft(fingerprint, { reply: routeOf(reply) });
      return unchanged;
    },
  });
  const { length } = utf8ToBytes(draft.message);
  const excess = length - MOST_MESSAGE_BYTES;
  const count = `${formatCount(length)} of ${formatBytes(MOST_MESSAGE_BYTES)}.`;
  const note = length > draft.message.length ? ` ${text.wideCharacters}` : '';
  return (
    <Turn
      now={!draft.reply}
      arrives={arrives}
      whose={draft.reply ? 'Sealed' : 'Your turn'}
      title="Write a message"
    >
      <TextField
        label="Your message"
        rows={4}
        value={draft.message}
        hint={count + note}
        error={excess > 0 && `${count} Shorten it by ${formatBytes(excess)}.${note}`}
        onChange={(message) => changeDraft(fingerprint, { message })}
      />
      <div className="turn-buttons">
        {!draft.reply && (
          <Button
            variant="primary"
            icon="secret"
            disabled={draft.message.trim() === '' || excess > 0}
            onClick={() => void work.run()}
          >
            Seal the message
          </Button>
        )}
      </div>
      <WorkStatus work={work} />
      <DraftNote fingerprint={fingerprint} draft={draft} />
    </Turn>
  );
}

/** Shown for as long as a message is kept, even while its field is not. */
function DraftNote({ fingerprint, draft }: { fingerprint: string; draft: Draft }): ReactNode {
  if (!draft.message) return null;
  return (
    <div className="draft-note">
      <small className="muted">{draft.unsaved ? text.draftUnsaved : text.draftKept}</small>
      <Button variant="quiet" icon="cross" onClick={() => eraseMessage(fingerprint)}>
        Erase the message
      </Button>
    </div>
  );
}
