import { useMemo, useState, type ReactNode } from 'react';
import { Button } from '../controls/buttons.tsx';
import { download } from '../controls/download.ts';
import { CheckboxField, SegmentedField } from '../controls/fields.tsx';
import { Panel } from './panel.tsx';
import { makePicture } from './picture.ts';
import { dataUrlOf, pngOf, pngSize } from './png.ts';
import type { Snapshot } from './snapshot.ts';
import type { Subject } from './subject.ts';
import * as text from './text.ts';
import { useMade, type Made } from './use-made.ts';

const FORMATS = [
  { value: 'svg', label: 'SVG' },
  { value: 'png', label: 'PNG' },
] as const;

export function PicturePanel(props: { subject: Subject; snapshot: Made<Snapshot> }): ReactNode {
  const { figure, title, fileName } = props.subject;
  const snapshot = props.snapshot.value;
  const [chosen, setChosen] = useState<'svg' | 'png'>();
  const [caption, setCaption] = useState(true);
  const vector = snapshot?.vector !== false;
  const format = chosen ?? (vector ? 'svg' : 'png');
  const made = useMade(
    useMemo(() => {
      if (!snapshot) return undefined;
      return async () => {
        const picture = await makePicture(figure, snapshot, { caption, title });
        return { ...picture, preview: await dataUrlOf(picture.svg()) };
      };
    }, [figure, snapshot, caption, title]),
  );
  const picture = made.value;

  // Painting a PNG takes a moment, so it waits until one is asked for.
  const [save, setSave] = useState<() => Promise<boolean>>();
  const saved = useMade(save);
  const saving = save && !saved.value && !saved.error;
  const saveFile = async (): Promise<boolean> => {
    const blob = format === 'png' ? await pngOf(picture!) : picture!.svg();
    download(new File([blob], `${fileName}.${format}`, { type: blob.type }));
    return true;
  };

  const actions = (
    <>
      <Button
        variant="primary"
        icon="download"
        disabled={!picture}
        aria-disabled={saving || undefined}
        onClick={() => saving || setSave(() => saveFile)}
      >
        Download {format.toUpperCase()}
      </Button>
      <div className="toolbar">
        <SegmentedField label="Format" options={FORMATS} value={format} onChange={setChosen} />
      </div>
      {snapshot?.copy.querySelector('figcaption') && (
        <CheckboxField label="With the caption" value={caption} onChange={setCaption} />
      )}
    </>
  );
  const note = format === 'svg' ? text.svg(vector) : picture && text.png(pngSize(picture));
  const error = props.snapshot.error ?? made.error ?? saved.error;
  return (
    <Panel label="Preview" {...{ actions, note, error }}>
      {picture && <img src={picture.preview} alt={title} />}
    </Panel>
  );
}
