import { useMemo, useState, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { Printout } from '../../../figures/tasks/printout.tsx';
import { Paper } from '../../../figures/tasks/task-sheet.tsx';
import { plural } from '../../../shared/algebra/notation.ts';
import { Button } from '../../../shared/controls/buttons.tsx';
import { CopyButton } from '../../../shared/controls/copy-button.tsx';
import { download } from '../../../shared/controls/download.ts';
import { SegmentedField, SelectField } from '../../../shared/controls/fields.tsx';
import { Controls, ScrollX, Section } from '../../../shared/page/layout.tsx';
import { LocalLinkNotice } from '../../../shared/page/local-link.tsx';
import { Notice } from '../../../shared/page/notice.tsx';
import { useTitle } from '../../../shared/page/title.ts';
import { AnswerKey } from './answer-key.tsx';
import { keyCsv, linksCsv, twins, type ClassSheet } from './class-sheets.ts';
import { localSite, slowPrinting, twinsAdvice } from './text.ts';

const SHOWN = [
  { value: 'sheets', label: 'Sheets' },
  { value: 'key', label: 'Answer key' },
] as const;

const QUICK_TO_PRINT = 30;

interface HandoutsProps {
  sheets: ClassSheet[];
  heading: string;
}

const save = (name: string, text: string): void =>
  download(new File([text], name, { type: 'text/csv' }));

function StudentPaper({ sheet, heading }: { sheet: ClassSheet; heading: string }): ReactNode {
  const { name, number, email, code, link, solved } = sheet;
  return (
    <Paper {...{ heading, code, link }} student={name} studentId={number || email} tasks={solved} />
  );
}

function Sheets({ sheets, heading }: HandoutsProps): ReactNode {
  const [index, setIndex] = useState(0);
  const [printsOne, setPrintsOne] = useState(false);
  const sheet = sheets[index] ?? sheets[0]!;
  useTitle(`${heading} - sheets`, 'whole');
  function printOne(): void {
    flushSync(() => setPrintsOne(true));
    print();
  }
  const options = sheets.map(({ name, number, email }, value) => {
    return { value, label: [name, number || email].filter(Boolean).join(' · ') };
  });
  return (
    <>
      <div className="row">
        <Button variant="primary" onClick={() => print()}>
          Print {plural(sheets.length, 'sheet')}
        </Button>
        <Button icon="download" onClick={() => save('homework-links.csv', linksCsv(sheets))}>
          Links for a mail merge, as CSV
        </Button>
        {sheets.length > QUICK_TO_PRINT && <span className="homework-note">{slowPrinting}</span>}
      </div>
      <LocalLinkNotice link={sheet.link}>{localSite}</LocalLinkNotice>
      <Controls>
        <SelectField label="Student" options={options} value={index} onChange={setIndex} />
        <CopyButton variant="plain" icon="link" text={sheet.link}>
          Copy this student’s link
        </CopyButton>
        <Button onClick={printOne}>Print this sheet only</Button>
      </Controls>
      <div className="homework-card">
        <StudentPaper {...{ sheet, heading }} />
      </div>
      <Printout onDone={() => setPrintsOne(false)}>
        {() =>
          (printsOne ? [sheet] : sheets).map((sheet) => (
            <StudentPaper key={sheet.identity} {...{ sheet, heading }} />
          ))
        }
      </Printout>
    </>
  );
}

function Key({ sheets, heading }: HandoutsProps): ReactNode {
  // The title names a saved PDF, and the key must not be sent in mistake for the sheets.
  useTitle(`${heading} - answer key`, 'whole');
  return (
    <>
      <div className="row">
        <Button variant="primary" onClick={() => print()}>
          Print the key
        </Button>
        <Button icon="download" onClick={() => save('homework-key.csv', keyCsv(sheets))}>
          The key as CSV
        </Button>
      </div>
      <div className="homework-card">
        <ScrollX label="Answer key" style={{ maxHeight: '36rem' }}>
          <AnswerKey {...{ sheets, heading }} />
        </ScrollX>
      </div>
      <Printout>{() => <AnswerKey {...{ sheets, heading }} />}</Printout>
    </>
  );
}

export function Handouts(props: HandoutsProps): ReactNode {
  const [shown, setShown] = useState<'sheets' | 'key'>('sheets');
  const alike = useMemo(() => twins(props.sheets), [props.sheets]);
  return (
    <Section title="Hand them out">
      {alike.length > 0 && (
        <Notice tone="warning" title="Some students have the same sheet">
          {alike.map((name, i) => (
            <div key={i}>
              <bdi>{name}</bdi>
            </div>
          ))}
          {twinsAdvice}
        </Notice>
      )}
      <SegmentedField label="Show" options={SHOWN} value={shown} onChange={setShown} />
      {shown === 'sheets' ? <Sheets {...props} /> : <Key {...props} />}
    </Section>
  );
}
