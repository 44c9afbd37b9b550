import { useMemo, useState, type ReactNode } from 'react';
import { Button } from '../controls/buttons.tsx';
import { download } from '../controls/download.ts';
import { CheckboxField, SegmentedField } from '../controls/fields.tsx';
import { Panel } from './panel.tsx';
import { dataUrlOf, makePicture, type Format, type Picture } from './picture.ts';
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
  const [chosen, setChosen] = useState<Format>();
  const [caption, setCaption] = useState(true);
  const format = chosen ?? (snapshot?.vector === false ? 'png' : 'svg');
  const { value: picture, error = props.snapshot.error } = useMade(
    useMemo(() => {
      if (!snapshot) return undefined;
      return async () => {
        const made = await makePicture(figure, snapshot, { format, caption, title });
        return { ...made, preview: await dataUrlOf(made.blob) };
      };
    }, [figure, snapshot, format, caption, title]),
  );
  const save = ({ blob }: Picture): void =>
    download(new File([blob], `${fileName}.${format}`, { type: blob.type }));

  const actions = (
    <>
      <Button
        variant="primary"
        icon="download"
        disabled={!picture}
        onClick={() => picture && save(picture)}
      >
        Download {format.toUpperCase()}
      </Button>
      {snapshot && (
        <div className="toolbar">
          <SegmentedField label="Format" options={FORMATS} value={format} onChange={setChosen} />
        </div>
      )}
      {snapshot?.copy.querySelector('figcaption') && (
        <CheckboxField label="With the caption" value={caption} onChange={setCaption} />
      )}
    </>
  );
  const note = format === 'svg' ? text.svg(snapshot?.vector !== false) : text.png(picture);
  return (
    <Panel label="Preview" {...{ actions, note, error }}>
      {picture && <img src={picture.preview} alt={title} />}
    </Panel>
  );
}
