import { useMemo, type ReactNode } from 'react';
import { MOST_TASKS } from '../../../figures/tasks/task.ts';
import { plural } from '../../../shared/algebra/notation.ts';
import { Button } from '../../../shared/controls/buttons.tsx';
import { Notice } from '../../../shared/page/notice.tsx';
import { Inline } from '../../../shared/text/prose.tsx';
import { useTask } from '../../../shared/worker/hooks.ts';
import { queries } from '../../../shared/worker/jobs.ts';
import { WorkStatus } from '../../../shared/worker/work-status.tsx';
import { worker } from '../bridge.ts';
import { notStored } from '../text.ts';
import { readClassList, type ClassList } from './class-list.ts';
import { classSheets } from './class-sheets.ts';
import { siteOf, useDraft, type Draft } from './draft.ts';
import { Handouts } from './handouts.tsx';
import { canonical } from './identity.ts';
import { ListFields, PhraseFields, SheetFields } from './setup-fields.tsx';
import { honesty, kindsProblem, privacy } from './text.ts';

function read(text: string): ClassList & { error?: string } {
  try {
    return readClassList(text);
  } catch (error) {
    return { students: [], notes: [], error: (error as Error).message };
  }
}

function whatIsMissing({ phrase, kinds }: Draft, { students }: ClassList): string | undefined {
  if (students.length === 0) return 'Paste a class list first.';
  if (canonical(phrase) === '') return 'Enter a phrase first.';
  return kinds.length === 0 || kinds.length > MOST_TASKS ? kindsProblem : undefined;
}

export function ClassSet(): ReactNode {
  const { value: draft, set, unsaved } = useDraft();
  const fields = { draft, change: (patch: Partial<Draft>) => set({ ...draft, ...patch }) };
  const list = useMemo(() => read(draft.list), [draft.list]);
  const { students } = list;
  const { phrase, kinds, check } = draft;
  const site = siteOf(draft.site, location.origin + location.pathname);

  const missing = whatIsMissing(draft, list);
  const identities = students.map(({ identity }) => identity);
  const work = useTask(
    worker,
    'handOut',
    missing ? null : [phrase, identities, kinds],
    'Making the sheets',
  );
  const handouts = work.data;
  const sheets = useMemo(
    () => (handouts && site ? classSheets(students, handouts, { check, site }) : undefined),
    [students, handouts, check, site],
  );

  function forget(): void {
    fields.change({ list: '', phrase: '', keepPhrase: false });
    // The cache of results names each by its arguments, which are the phrase and the names.
    queries.removeQueries({ queryKey: [worker.id, 'handOut'] });
  }

  return (
    <>
      <div className="columns class-setup no-print">
        <ListFields {...fields} list={list} />
        <div className="stack">
          <PhraseFields {...fields} />
          <SheetFields {...fields} site={site} />
        </div>
      </div>
      <div className="row no-print">
        <Button variant="primary" disabled={!work.ready} onClick={() => void work.run()}>
          Make {students.length > 0 ? plural(students.length, 'sheet') : 'the sheets'}
        </Button>
        <Button disabled={!draft.list && !phrase} onClick={forget}>
          Forget the list and the phrase
        </Button>
        <span className="homework-note">{missing}</span>
      </div>
      {unsaved && <Notice tone="warning">{notStored}</Notice>}
      <p className="homework-note no-print">{privacy(draft.keepPhrase)}</p>
      <WorkStatus work={work} />
      {sheets && <Handouts sheets={sheets} heading={draft.heading.trim() || 'Homework'} />}
      <p className="homework-note no-print">
        <Inline text={honesty} />
      </p>
    </>
  );
}
