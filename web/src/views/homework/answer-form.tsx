import { useState, type FormEvent, type ReactNode } from 'react';
import * as v from 'valibot';
import type { Mark } from '../../figures/tasks/check.ts';
import { tasksDigest } from '../../figures/tasks/link.ts';
import { TaskStatement } from '../../figures/tasks/task-sheet.tsx';
import type { Posed, Task, Value } from '../../figures/tasks/task.ts';
import { conventionsOf } from '../../figures/tasks/text.ts';
import { Button } from '../../shared/controls/buttons.tsx';
import { Notice } from '../../shared/page/notice.tsx';
import { Inline } from '../../shared/text/prose.tsx';
import { useComputed } from '../../shared/worker/hooks.ts';
import { WorkStatus } from '../../shared/worker/work-status.tsx';
import { AnswerLine } from './answer-line.tsx';
import { worker } from './bridge.ts';
import { answersKept, notStored, typing } from './text.ts';
import { useStored } from './use-stored.ts';

/** Visitors keep this in localStorage across releases: a new shape needs a new key. */
const KEY = 'ntru-playground-answers-1';
const lines = v.fallback(v.array(v.string()), []);
const attemptSchema = v.object({ typed: lines, checked: lines });

function Summary({ marks }: { marks: Mark[] }): ReactNode {
  const right = marks.filter(({ status }) => status === 'right').length;
  const first = marks.findIndex(({ status }) => status === 'wrong' || status === 'unreadable');
  if (right === marks.length) return <Notice tone="good" title="Every line is right" />;
  const score = `${right} of ${marks.length} lines ${right === 1 ? 'is' : 'are'} right.`;
  if (first < 0) return <Notice>{score} Go on to the others.</Notice>;
  return (
    <Notice tone="warning" title={`Look again at line ${first + 1}`}>
      {score}
    </Notice>
  );
}

interface AnswerFormProps {
  task: Task;
  posed: Posed;
  /** In practice, a student who has tried a line may see its answer. */
  answers?: Value[];
}

export function AnswerForm({ task, posed, answers }: AnswerFormProps): ReactNode {
  const stored = useStored('localStorage', `${KEY}:${tasksDigest([task])}`, attemptSchema);
  const [cleared, setCleared] = useState<typeof stored.value>();
  const { checked } = stored.value;
  const typed = posed.questions.map((_, i) => stored.value.typed[i] ?? '');
  const work = useComputed(worker, 'check', checked.length > 0 ? [task, checked] : null);

  // A mark depends on its own line and on those above it, so an edit takes all those marks away.
  const edited = typed.findIndex((text, i) => text !== work.args?.[1][i]);
  const marks =
    checked.length > 0 ? (work.data?.slice(0, edited < 0 ? undefined : edited) ?? []) : [];
  const isEmpty = typed.every((text) => text.trim() === '');

  function check(event: FormEvent): void {
    event.preventDefault();
    stored.set({ typed, checked: typed });
  }
  function clear(): void {
    setCleared(stored.value);
    stored.set(undefined);
  }

  return (
    <form className="homework-card task" aria-label={posed.title} onSubmit={check}>
      <h2>{posed.title}</h2>
      <TaskStatement task={posed} />
      <p className="homework-note">
        <Inline text={typing(posed.questions)} /> {conventionsOf([posed])}
      </p>
      <ol className="answer-lines">
        {posed.questions.map((question, i) => (
          <AnswerLine
            key={question.name}
            {...{ question, order: posed.order, number: i + 1 }}
            text={typed[i]!}
            mark={marks[i]}
            answer={answers?.[i]}
            onChange={(text) => stored.set({ typed: typed.with(i, text), checked })}
          />
        ))}
      </ol>
      <div className="row no-print">
        <Button type="submit" variant="primary" disabled={isEmpty}>
          Check my lines
        </Button>
        {isEmpty && cleared ? (
          <Button onClick={() => stored.set(cleared)}>Bring my lines back</Button>
        ) : (
          <Button disabled={isEmpty} onClick={clear}>
            Clear
          </Button>
        )}
        <span className="homework-note">{stored.unsaved ? notStored : answersKept}</span>
      </div>
      <div className="answer-summary" aria-live="polite">
        {marks.length === typed.length && <Summary marks={marks} />}
      </div>
      <WorkStatus work={work} />
    </form>
  );
}
