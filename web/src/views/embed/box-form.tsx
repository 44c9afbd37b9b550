import type { ReactNode } from 'react';
import { Button } from '../../shared/controls/buttons.tsx';
import { CopyButton } from '../../shared/controls/copy-button.tsx';
import { download } from '../../shared/controls/download.ts';
import { Field } from '../../shared/controls/field.tsx';
import { TextField } from '../../shared/controls/fields.tsx';
import { formatBytes } from '../../shared/text/format.ts';
import { Notice } from '../../shared/page/notice.tsx';
import { PasteField } from '../../shared/parsing/paste-field.tsx';
import { usePaste } from '../../shared/parsing/use-paste.ts';
import { InputScope } from '../../shared/state/input-scope.tsx';
import { useKept } from '../../shared/state/use-kept.ts';
import { useTask } from '../../shared/worker/hooks.ts';
import { WorkStatus } from '../../shared/worker/work-status.tsx';
import type { Output } from './boxes.ts';
import { bridge } from './bridge.ts';

const LABELS = {
  sealBox: {
    action: 'Seal',
    done: 'Sealed',
    key: 'Public key',
    content: 'Message',
    part: 'publicKey',
    role: 'public',
  },
  openBox: {
    action: 'Open',
    done: 'Opened',
    key: 'Secret key',
    content: 'Box',
    part: 'secretKey',
    role: 'secret',
  },
} as const;

interface BoxFormProps {
  method: keyof typeof LABELS;
  initialKey: string;
  initialText: string;
}

/** Sealing and opening have one shape: a key, and some text or a file. */
export function BoxForm(props: BoxFormProps): ReactNode {
  return (
    <InputScope>
      <Form {...props} />
    </InputScope>
  );
}

function Form({ method, initialKey, initialText }: BoxFormProps): ReactNode {
  const labels = LABELS[method];
  const [key, setKey] = useKept(`${method} key`, initialKey);
  const [text, setText] = useKept(`${method} text`, initialText);
  const [file, setFile] = useKept<File | undefined>(`${method} file`, undefined);
  const content = file ?? text;
  const paste = usePaste(key, labels.part, 'with hybrid');
  const task = useTask(bridge, method, [key, content]);

  return (
    <section className="figure-body" aria-label={labels.action}>
      <div className="figure-title">{labels.action}</div>
      <div className={`box-key role-${labels.role}`}>
        <PasteField name={`${method} key`} label={labels.key} paste={paste} onChange={setKey}>
          <CopyButton text={key}>Copy the key</CopyButton>
        </PasteField>
      </div>
      {file ? (
        <Notice action={<Button onClick={() => setFile(undefined)}>Remove the file</Button>}>
          {file.name}, {formatBytes(file.size)}
        </Notice>
      ) : (
        <>
          <TextField wide rows={3} label={labels.content} value={text} onChange={setText} />
          <Field label="Or a file">
            {(attributes) => (
              <input
                {...attributes}
                type="file"
                onChange={(event) => setFile(event.target.files?.[0])}
              />
            )}
          </Field>
        </>
      )}
      <div className="row">
        <Button variant="primary" disabled={!task.ready} onClick={task.run}>
          {labels.action}
        </Button>
      </div>
      <WorkStatus work={task} />
      {task.data && <Outcome verb={labels.done} {...task.data} />}
    </section>
  );
}

function Outcome({ verb, set, file, text, format }: Output & { verb: string }): ReactNode {
  return (
    <>
      <Notice tone="good">
        {verb} with {set}: {formatBytes(file.size)}.{format && ` The box was read as ${format}.`}
      </Notice>
      {text && (
        <Field wide label={`${verb} text`}>
          {(attributes) => <textarea {...attributes} readOnly rows={3} value={text} />}
        </Field>
      )}
      <div className="row">
        {text && <CopyButton variant="plain" text={text} />}
        <Button onClick={() => download(file)}>Download</Button>
      </div>
    </>
  );
}
