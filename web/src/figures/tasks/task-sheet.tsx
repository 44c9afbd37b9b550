import './tasks.css';
import type { ReactNode } from 'react';
import { isLocalLink } from '../../shared/page/local-link.tsx';
import { QrCode } from '../../shared/page/qr-code.tsx';
import { Formula } from '../../shared/text/formula.tsx';
import { Inline } from '../../shared/text/prose.tsx';
import { questionTex, valueTex } from './notation.ts';
import type { Posed, Question, Value } from './task.ts';
import { conventionsOf } from './text.ts';

/** A longer link makes a code too fine for a camera, at the size that it has on a sheet. */
const LONGEST_QR_LINK = 600;

export function TaskStatement({ task }: { task: Posed }): ReactNode {
  return (
    <>
      <p>
        <Inline text={task.intro} />
      </p>
      <ul className="task-given" aria-label="Given">
        {task.given.map((value) => (
          <li key={value.name}>
            <Formula tex={valueTex(value, task.order)} />
          </li>
        ))}
      </ul>
    </>
  );
}

export function QuestionText({ question }: { question: Question }): ReactNode {
  const { prompt } = question;
  return (
    <>
      <Inline text={prompt} />{' '}
      <span className="task-asked">
        <Formula tex={questionTex(question)} />
        {prompt && '.'}
      </span>
    </>
  );
}

/** A task as it stands on paper, with a line to write on after each question. */
export function WrittenTask({ task, answers }: { task: Posed; answers?: Value[] }): ReactNode {
  return (
    <div className="task">
      <TaskStatement task={task} />
      <ol className="task-questions" aria-label="Questions" data-columns={task.columns}>
        {task.questions.map((question, i) => (
          <li key={question.name} data-shape={question.shape}>
            <span data-number={`${i + 1}.`}>
              <QuestionText question={question} />
            </span>
            <span className="task-answer">
              {answers && <Formula tex={valueTex(answers[i]!, task.order)} />}
            </span>
          </li>
        ))}
      </ol>
    </div>
  );
}

interface PaperProps {
  heading: string;
  /** Without it, there is a line for the student to write their name on. */
  student?: string;
  studentId?: string;
  code: string;
  tasks: Posed[];
  /** The student's link. It is printed as a QR code if a phone could open it. */
  link?: string;
  /** Stands in place of the tasks under their titles. */
  children?: ReactNode;
}

/** One student's page. */
export function Paper(props: PaperProps): ReactNode {
  const { heading, student, studentId, code, tasks, link, children } = props;
  const scannable = link && link.length <= LONGEST_QR_LINK && !isLocalLink(link);
  return (
    <div className="paper">
      <div className="paper-head">
        <div>
          <p className="paper-heading" dir="auto">
            {heading}
          </p>
          <p className="paper-student">
            {student ? <bdi>{student}</bdi> : <span className="paper-blank">Name</span>}
            {studentId && studentId !== student && <bdi className="paper-id">{studentId}</bdi>}
          </p>
          <p className="paper-note">
            Sheet {code}. Show your working. {conventionsOf(tasks)}
          </p>
        </div>
        {scannable && <QrCode link={link} label="QR code of this sheet’s link" />}
      </div>
      {children ?? <TitledTasks tasks={tasks} />}
    </div>
  );
}

export function TitledTasks({ tasks }: { tasks: Posed[] }): ReactNode {
  return tasks.map((task, i) => (
    <section key={i} className="paper-task">
      <h2>
        {tasks.length > 1 && `${'ABC'[i]}. `}
        {task.title}
      </h2>
      <WrittenTask task={task} />
    </section>
  ));
}
