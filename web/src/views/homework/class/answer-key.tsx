import { Fragment, memo, type ReactNode } from 'react';
import { valueText } from '../../../figures/tasks/notation.ts';
import type { Order, Value } from '../../../figures/tasks/task.ts';
import { superscript } from '../../../shared/text/format.ts';
import type { ClassSheet } from './class-sheets.ts';
import { keyNote } from './text.ts';

/** Not typeset, since the key of a large class has thousands of values. */
function Entry({ value, order }: { value: Value; order: Order }): ReactNode {
  const [name = '', sum = ''] = valueText(value, order).split(' = ');
  const [letter, index] = name.replace('delta', 'δ').replace("'", '′').split('_');
  return (
    <li>
      <var>{letter}</var>
      {index && <sub>{index}</sub>} ={' '}
      {sum.replace(/\^(\d+)/g, (_, power) => superscript(power)).replaceAll('-', '−')}
    </li>
  );
}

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
            values.map((value) => <Entry key={value.name} {...{ value, order }} />);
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
      {props.sheets.map((sheet) => (
        <StudentKey key={sheet.identity} sheet={sheet} />
      ))}
    </div>
  );
}
