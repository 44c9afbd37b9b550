import { useState, type ReactNode } from 'react';
import { drawnKinds, kindLabels, MOST_TASKS, type DrawnKind } from '../../../figures/tasks/task.ts';
import { plural } from '../../../shared/algebra/notation.ts';
import { Button } from '../../../shared/controls/buttons.tsx';
import { CheckboxField, TextField } from '../../../shared/controls/fields.tsx';
import { Notice } from '../../../shared/page/notice.tsx';
import { Table, type Column } from '../../../shared/page/table.tsx';
import type { ClassList, Student } from './class-list.ts';
import type { DraftProps } from './draft.ts';
import { isShort, madeUpPhrase } from './phrase.ts';
import * as text from './text.ts';

const MOST_NOTES = 6;
const LONGEST_HEADING = 80;

function ListReading({ students, notes }: ClassList): ReactNode {
  const headers = { name: 'Name', number: 'Student number', email: 'Email' };
  const columns = (['name', 'number', 'email'] as const)
    .filter((field) => students.some((student) => student[field]))
    .map((field): Column<Student> => {
      return { header: headers[field], cell: (student) => <bdi>{student[field]}</bdi> };
    });
  return (
    <>
      {notes.length > 0 && (
        <Notice>
          {notes.slice(0, MOST_NOTES).map((note) => (
            <div key={note}>{note}</div>
          ))}
          {notes.length > MOST_NOTES && `And ${plural(notes.length - MOST_NOTES, 'more note')}.`}
        </Notice>
      )}
      {students.length > 0 && (
        <Table
          caption={`Read as ${plural(students.length, 'student')}`}
          showCaption
          {...{ columns, rows: students }}
          height={260}
        />
      )}
    </>
  );
}

export function ListFields(
  props: DraftProps & { list: ClassList & { error?: string } },
): ReactNode {
  const { draft, change, list } = props;
  return (
    <div className="stack">
      <h2>1. The class</h2>
      <TextField
        wide
        label="Class list"
        rows={9}
        placeholder={text.sampleList}
        value={draft.list}
        hint={text.listHint}
        error={list.error}
        onChange={(list) => change({ list })}
      />
      <ListReading {...list} />
      <p className="homework-note">{text.whatDecides}</p>
    </div>
  );
}

export function PhraseFields({ draft, change }: DraftProps): ReactNode {
  const { phrase, keepPhrase } = draft;
  const [replaced, setReplaced] = useState<{ before: string; after: string }>();
  const canUndo = replaced?.before && replaced.after === phrase;
  function makeUp(): void {
    const after = madeUpPhrase();
    setReplaced({ before: canUndo ? replaced.before : phrase, after });
    change({ phrase: after });
  }
  return (
    <>
      <h2>2. Your phrase</h2>
      <TextField
        wide
        label="Private phrase"
        value={phrase}
        hint={text.phraseHint}
        onChange={(phrase) => change({ phrase })}
      />
      <div className="row">
        <Button icon="dice" onClick={makeUp}>
          Make up a strong one
        </Button>
        {canUndo && <Button onClick={() => change({ phrase: replaced.before })}>Undo</Button>}
        <CheckboxField
          label="Keep it through a reload"
          value={keepPhrase}
          onChange={(keepPhrase) => change({ keepPhrase })}
        />
      </div>
      {phrase.trim() !== '' && isShort(phrase) && (
        <Notice tone="warning">{text.shortPhrase}</Notice>
      )}
    </>
  );
}

export function SheetFields(props: DraftProps & { site: string | null }): ReactNode {
  const { draft, change, site } = props;
  const choose = (kind: DrawnKind, chosen: boolean): void =>
    change({
      kinds: drawnKinds.filter((other) => (other === kind ? chosen : draft.kinds.includes(other))),
    });
  return (
    <>
      <h2>3. The sheet</h2>
      <fieldset className="field">
        <legend className="field-label">{text.kindsLegend}</legend>
        <div className="class-kinds">
          {drawnKinds.map((kind) => (
            <CheckboxField
              key={kind}
              label={kindLabels[kind]}
              value={draft.kinds.includes(kind)}
              onChange={(chosen) => choose(kind, chosen)}
            />
          ))}
        </div>
        {draft.kinds.length > MOST_TASKS && (
          <div className="field-note" role="alert">
            {text.kindsProblem}
          </div>
        )}
      </fieldset>
      <TextField
        wide
        label="Heading"
        placeholder="Homework"
        maxLength={LONGEST_HEADING}
        value={draft.heading}
        onChange={(heading) => change({ heading })}
      />
      <TextField
        wide
        label="Address for students"
        placeholder={location.origin + location.pathname}
        value={draft.site}
        hint={text.siteHint}
        error={site === null && text.siteProblem}
        onChange={(site) => change({ site })}
      />
      <div>
        <CheckboxField
          label="Let students’ links check their lines"
          value={draft.check}
          onChange={(check) => change({ check })}
        />
        <div className="field-note">{text.checking}</div>
      </div>
    </>
  );
}
