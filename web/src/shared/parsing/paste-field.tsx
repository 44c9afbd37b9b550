import { useEffect, useRef, useState, type DragEvent, type ReactNode } from 'react';
import { Button } from '../controls/buttons.tsx';
import { download } from '../controls/download.ts';
import { TextField } from '../controls/fields.tsx';
import { isLoadFailure } from '../page/load-failure.ts';
import { Notice } from '../page/notice.tsx';
import { useKept } from '../state/use-kept.ts';
import { WorkStatus } from '../worker/work-status.tsx';
import { PARTS } from './parts.ts';
import { reader, type Pasted } from './use-paste.ts';
import './paste-field.css';

interface PasteFieldProps {
  /** Unique in the app. What a file or a button overwrote is kept under it. */
  name: string;
  label: string;
  paste: Pasted;
  /** Shown while the field is empty. */
  emptyHint?: string;
  onChange: (text: string) => void;
  /** More buttons. */
  children?: ReactNode;
}

interface Replacement {
  before: string;
  after: string;
  note: string;
}

const holdsFiles = (event: DragEvent): boolean => event.dataTransfer.types.includes('Files');

/** A key or a ciphertext, typed, pasted, chosen as a file or dropped. */
export function PasteField(props: PasteFieldProps): ReactNode {
  const { name, label, paste, emptyHint, onChange, children } = props;
  const { text, part, set, pem, offer } = paste;
  const [replaced, setReplaced] = useKept<Replacement | undefined>(`${name} replaced`, undefined);
  const [refusal, setRefusal] = useState<{ beside: string; title: string; cause: string }>();
  const [isOver, setOver] = useState(false);
  const chooser = useRef<HTMLInputElement>(null);
  // The visitor may type while a file is being read.
  const latest = useRef(props);
  useEffect(() => void (latest.current = props));

  function replace(after: string, note: string): void {
    setRefusal(undefined);
    setReplaced({ before: latest.current.paste.text, after, note });
    latest.current.onChange(after);
  }

  async function open([file, another]: File[]): Promise<void> {
    if (!file) return;
    const refuse = (title: string, cause: string): void =>
      setRefusal({ beside: latest.current.paste.text, title, cause });
    if (another) return refuse('No file was read.', 'Drop one file at a time.');
    try {
      const content = await reader.call('readKeyFile', [file]);
      const isBinary = content.length === 2 * file.size;
      replace(content, `From ${file.name}${isBinary ? ', a binary file, shown here as hex' : ''}.`);
    } catch (error) {
      const { message } = error as Error;
      refuse(
        `${file.name} was not read.`,
        isLoadFailure(message) ? 'Check the connection.' : message,
      );
    }
  }

  function drag(event: DragEvent): void {
    if (!holdsFiles(event)) return;
    event.preventDefault();
    setOver(event.type === 'dragover');
    if (event.type === 'drop') void open([...event.dataTransfer.files]);
  }

  const fileName = `${set?.name}-${PARTS[part].replace(' ', '-')}.pem`;
  return (
    <div
      className="paste-field"
      data-over={isOver || undefined}
      onDragOver={drag}
      onDragLeave={drag}
      onDrop={drag}
    >
      <TextField
        wide
        rows={3}
        label={label}
        value={text}
        placeholder={`${part === 'ciphertext' ? 'Hex' : 'PEM, hex'}, base64 or a list of bytes. Or drop a file here.`}
        hint={text.trim() ? paste.description : emptyHint}
        error={paste.problem}
        onChange={onChange}
      />
      <div className="row">
        {offer && <Button onClick={() => replace(offer.text, offer.done)}>{offer.label}</Button>}
        <Button variant="quiet" icon="plus" onClick={() => chooser.current!.click()}>
          Choose a file<span className="visually-hidden"> for the {PARTS[part]}</span>
        </Button>
        <input
          ref={chooser}
          hidden
          type="file"
          onChange={({ target }) => {
            void open([...(target.files ?? [])]);
            target.value = '';
          }}
        />
        {pem && (
          <Button
            variant="quiet"
            icon="download"
            onClick={() => download(new File([pem], fileName))}
          >
            Save as PEM<span className="visually-hidden">: the {PARTS[part]}</span>
          </Button>
        )}
        {children}
      </div>
      {replaced?.after === text && replaced.before !== text && (
        <Notice
          action={
            replaced.before && <Button onClick={() => onChange(replaced.before)}>Undo</Button>
          }
        >
          {replaced.note}
        </Notice>
      )}
      {refusal?.beside === text && (
        <Notice tone="bad" title={refusal.title}>
          {refusal.cause}
        </Notice>
      )}
      <WorkStatus work={paste.work} />
    </div>
  );
}
