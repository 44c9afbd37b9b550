import { useMemo, type ReactNode } from 'react';
import { readSheet, sheetCode, sheetLink, type Sheet } from '../../figures/tasks/link.ts';
import { Printout } from '../../figures/tasks/printout.tsx';
import { Paper, TitledTasks } from '../../figures/tasks/task-sheet.tsx';
import { conventionsOf } from '../../figures/tasks/text.ts';
import { Button } from '../../shared/controls/buttons.tsx';
import { Page } from '../../shared/page/layout.tsx';
import { Notice } from '../../shared/page/notice.tsx';
import { useTitle } from '../../shared/page/title.ts';
import { Inline } from '../../shared/text/prose.tsx';
import { useComputed } from '../../shared/worker/hooks.ts';
import { Result } from '../../shared/worker/result.tsx';
import { AnswerForm } from './answer-form.tsx';
import { worker } from './bridge.ts';
import { aboutTheLink, damagedLink, studentLedes, title } from './text.ts';

// No part of this page is a Figure, whose tools give away a calculation.
function SheetBody({ sheet }: { sheet: Sheet }): ReactNode {
  const { tasks, check } = sheet;
  const work = useComputed(worker, 'pose', [tasks]);
  const posed = work.data;
  useTitle(`Sheet ${sheetCode(tasks)}`);
  const link = sheetLink(sheet, location.href);
  return (
    <Result main work={work}>
      {posed && (
        <>
          {check ? (
            posed.map((task, i) => <AnswerForm key={i} task={tasks[i]!} posed={task} />)
          ) : (
            <div className="homework-card paper">
              <TitledTasks tasks={posed} />
              <p className="paper-note">{conventionsOf(posed)}</p>
            </div>
          )}
          <div className="row">
            <Button onClick={() => print()}>Print this sheet</Button>
          </div>
          <p className="homework-note">
            <Inline text={aboutTheLink} />
          </p>
          <Printout>
            {() => <Paper heading={title} code={sheetCode(tasks)} tasks={posed} link={link} />}
          </Printout>
        </>
      )}
    </Result>
  );
}

/** What a student's link opens. `text` is its `sheet` parameter. */
export function StudentPage({ text, notice }: { text: string; notice: ReactNode }): ReactNode {
  const sheet = useMemo(() => {
    try {
      return readSheet(text);
    } catch (error) {
      return error as Error;
    }
  }, [text]);
  if (sheet instanceof Error) {
    return (
      <Page title={title} lede={<Inline text={damagedLink} />}>
        <Notice tone="bad" title="This sheet’s link cannot be read">
          {sheet.message}
        </Notice>
      </Page>
    );
  }
  return (
    <Page
      title={`${title} sheet ${sheetCode(sheet.tasks)}`}
      lede={sheet.check ? studentLedes.checked : studentLedes.plain}
    >
      {notice}
      <SheetBody key={text} sheet={sheet} />
    </Page>
  );
}
