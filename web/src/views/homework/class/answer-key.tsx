import { Fragment, memo, type ReactNode } from 'react';
import { valueTex } from '../../../figures/tasks/notation.ts';
import { plainFormula } from '../../../figures/tasks/plain-formula.ts';
import type { Value } from '../../../figures/tasks/task.ts';
import { Formula, LightTypesetter } from '../../../shared/text/formula.tsx';
import type { ClassSheet } from './class-sheets.ts';
import { keyNote } from './text.ts';

const StudentKey = memo(function StudentKey({ sheet }: { sheet: ClassSheet }): ReactNode {
  const id = sheet.number || sheet.email;
  return (
    <div className="student-key">
      <h4>
        <bdi>{sheet.name}</bdi>
        <span className="muted">
          {id && ' · '}
          <bdi>{id}</bdi> · sheet {sheet.code}
        </span>
      </h4>
      <dl>
        {sheet.solved.map(({ title, given, answers, order }) => {
          const entries = (values: Value[]): ReactNode =>
            values.map((value) => (
              <li key={value.name}>
                <Formula tex={valueTex(value, order)} />
              </li>
            ));
          return (
            <Fragment key={title}>
              <dt>{title}</dt>
              <dd>
                <ul aria-label="Given">{entries(given)}</ul>
                <ol aria-label="Answers">{entries(answers)}</ol>
              </dd>
            </Fragment>
          );
        })}
      </dl>
    </div>
  );
});

export function AnswerKey(props: { sheets: ClassSheet[]; heading: string }): ReactNode {
  return (
    <div className="answer-key">
      <h3>
        Answer key: <bdi>{props.heading}</bdi>
      </h3>
      <p className="muted">{keyNote}</p>
      <LightTypesetter value={plainFormula}>
        {props.sheets.map((sheet) => (
          <StudentKey key={sheet.identity} sheet={sheet} />
        ))}
      </LightTypesetter>
    </div>
  );
}
