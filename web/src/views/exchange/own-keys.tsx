import { hex } from '@scure/base';
import type { ParameterSet, SetName } from 'ntru-playground';
import type { ReactNode } from 'react';
import { Button } from '../../shared/controls/buttons.tsx';
import { Bytes } from '../../shared/values/bytes.tsx';
import { PasteField } from '../../shared/parsing/paste-field.tsx';
import { usePaste, type Pasted } from '../../shared/parsing/use-paste.ts';
import { Notice } from '../../shared/page/notice.tsx';
import { entryNamed } from '../../shared/scheme/entries.ts';
import { EntryValue } from '../../shared/scheme/entry-value.tsx';
import { InputScope } from '../../shared/state/input-scope.tsx';
import { useUndoable } from '../../shared/state/use-kept.ts';
import { useTask } from '../../shared/worker/hooks.ts';
import { WorkStatus } from '../../shared/worker/work-status.tsx';
import { Checks } from '../../figures/exchange/checks.tsx';
import { STORIES } from '../../figures/exchange/text.tsx';
import { worker } from './bridge.ts';
import { bouncyCastleNote, FAULTS, fromSecretKey, outcomeOfFault } from './text.tsx';

const EMPTY = { publicKey: '', secretKey: '', ciphertext: '' };
type Texts = typeof EMPTY;

interface FormProps {
  texts: Texts;
  secretKey: Pasted<ParameterSet>;
  onType: (texts: Partial<Texts>) => void;
}

/** Encapsulation and decapsulation on pasted bytes, which are kept in memory alone. */
export function OwnKeys({ sampleSet }: { sampleSet: SetName }): ReactNode {
  const { value: texts, set, replace, undo } = useUndoable('own keys', EMPTY);
  const sample = useTask(worker, 'makeSample', [sampleSet]);
  const secretKey = usePaste(texts.secretKey, 'secretKey');
  const form: FormProps = { texts, secretKey, onType: (typed) => set({ ...texts, ...typed }) };

  async function fillIn(): Promise<void> {
    const example = await sample.run();
    if (example) replace(example);
  }

  return (
    <>
      <div className="row">
        <Button icon="dice" onClick={fillIn}>
          Fill in a fresh {sampleSet} example
        </Button>
        {undo && <Button onClick={undo}>Undo the example</Button>}
      </div>
      <WorkStatus work={sample} />
      <div className="columns">
        <InputScope>
          <Encapsulate {...form} />
        </InputScope>
        <InputScope>
          <Decapsulate {...form} />
        </InputScope>
      </div>
    </>
  );
}

function Encapsulate({ texts, secretKey, onType }: FormProps): ReactNode {
  const pasted = usePaste(texts.publicKey, 'publicKey');
  // A secret key is enough: while this field is empty, its public key stands in.
  const derived = texts.publicKey.trim() === '' ? secretKey.publicKey : undefined;
  const key = derived ? { ...secretKey, bytes: derived } : pasted;
  const task = useTask(worker, 'encapsulate', key.set ? [key.set.name, key.bytes!] : null);
  const result = task.data;
  const name = key.set && STORIES[key.set.family].publicKey;
  return (
    <section className="stack" aria-label="Send a secret">
      <h3>Send a secret</h3>
      <PasteField
        name="own public key"
        label="Public key"
        paste={pasted}
        emptyHint={derived && fromSecretKey(key.set!.name)}
        onChange={(publicKey) => onType({ publicKey })}
      >
        {derived && (
          <Button variant="quiet" onClick={() => onType({ publicKey: hex.encode(derived) })}>
            Show that public key
          </Button>
        )}
      </PasteField>
      <div>
        <Button variant="primary" disabled={!task.ready} onClick={task.run}>
          Encapsulate
        </Button>
      </div>
      <WorkStatus work={task} />
      {result && name && key.set && (
        <>
          <EntryValue
            entry={entryNamed(result.entries, name)}
            q={key.set.q}
            label="the pasted key"
            name={<var>{name}</var>}
            role="public"
            note="the polynomial in this key"
          />
          <Bytes label="Ciphertext to send" role="public" bytes={result.ciphertext} />
          <Bytes
            label="Secret to keep"
            role="secret"
            bytes={result.sharedSecret}
            note="from this browser’s secure generator"
          />
          {key.fromBouncyCastle && <p className="muted">{bouncyCastleNote}</p>}
        </>
      )}
    </section>
  );
}

function Decapsulate({ texts, secretKey: key, onType }: FormProps): ReactNode {
  const ciphertext = usePaste(texts.ciphertext, 'ciphertext', key.set?.name);
  const task = useTask(
    worker,
    'decapsulate',
    key.set && ciphertext.set ? [key.set.name, ciphertext.bytes!, key.bytes!] : null,
  );
  const result = task.data;
  const fault = result?.keyIsSound ? 'ciphertext' : 'key';
  return (
    <section className="stack" aria-label="Receive a secret">
      <h3>Receive a secret</h3>
      <PasteField
        name="own secret key"
        label="Secret key"
        paste={key}
        onChange={(secretKey) => onType({ secretKey })}
      />
      <PasteField
        name="own ciphertext"
        label="Ciphertext"
        paste={ciphertext}
        onChange={(text) => onType({ ciphertext: text })}
      />
      <div>
        <Button variant="primary" disabled={!task.ready} onClick={task.run}>
          Decapsulate
        </Button>
      </div>
      <WorkStatus work={task} />
      {result && (
        <>
          <Checks entries={result.entries} />
          {!result.valid && (
            <Notice tone="warning" title={FAULTS[fault].title}>
              {FAULTS[fault].detail} {outcomeOfFault(result.sharedSecret !== null)}
            </Notice>
          )}
          {result.sharedSecret && (
            <Bytes label="Secret received" role="secret" bytes={result.sharedSecret} />
          )}
          {key.fromBouncyCastle && <p className="muted">{bouncyCastleNote}</p>}
        </>
      )}
    </section>
  );
}
