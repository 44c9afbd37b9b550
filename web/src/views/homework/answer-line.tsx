import { useMemo, useState, type ReactNode } from 'react';
import type { Mark } from '../../figures/tasks/check.ts';
import { bareTex, valueTex } from '../../figures/tasks/notation.ts';
import { readAnswer } from '../../figures/tasks/read-answer.ts';
import { adviceFor } from '../../figures/tasks/slips.ts';
import { QuestionText } from '../../figures/tasks/task-sheet.tsx';
import type { Order, Question, Value } from '../../figures/tasks/task.ts';
import { Button } from '../../shared/controls/buttons.tsx';
import { TextField } from '../../shared/controls/fields.tsx';
import { Icon } from '../../shared/controls/icon.tsx';
import { Formula } from '../../shared/text/formula.tsx';
import { Inline } from '../../shared/text/prose.tsx';
import { carried, whereWrong } from './text.ts';

const HEADLINES = {
  right: { tone: 'good', icon: 'check', words: 'Right.' },
  wrong: { tone: 'bad', icon: 'cross', words: 'Not right.' },
  carried: { tone: 'warning', icon: 'forward', words: 'Carried forward.' },
  unreadable: { tone: 'warning', icon: 'cross', words: 'Not read.' },
} as const;

function MarkText({ mark, question }: { mark: Mark; question: Question }): ReactNode {
  if (mark.status === 'blank') return null;
  const { tone, icon, words } = HEADLINES[mark.status];
  return (
    <div className={`answer-mark tone-${tone}`} data-status={mark.status}>
      <strong>
        <Icon name={icon} /> {words}
      </strong>{' '}
      {mark.status === 'unreadable' && mark.reason}
      {mark.status === 'carried' && carried(mark.from)}
      {mark.status === 'wrong' && <Inline text={whereWrong(mark, question)} />}
      {mark.status === 'wrong' && mark.diagnosis && (
        <div>
          <em>The likely slip.</em> <Inline text={adviceFor(mark.diagnosis)} />
        </div>
      )}
    </div>
  );
}

interface AnswerLineProps {
  question: Question;
  number: number;
  order: Order;
  text: string;
  /** Missing unless it is the mark of this very text. */
  mark?: Mark;
  answer?: Value;
  onChange: (text: string) => void;
}

export function AnswerLine(props: AnswerLineProps): ReactNode {
  const { question, number, order, text, mark, answer, onChange } = props;
  const { value } = useMemo(() => readAnswer(text, question), [text, question]);
  const [revealed, setRevealed] = useState(false);
  const { shape, length } = question;
  const placeholders = {
    polynomial: 'A polynomial',
    list: `${length} numbers`,
    number: 'A number',
  };
  const reading = value && shape !== 'number' && (
    <div>
      Read as <Formula tex={bareTex({ shape, value }, order)} />
    </div>
  );
  return (
    <li>
      <TextField
        wide
        label={
          <>
            <span className="answer-number">Line {number}.</span>{' '}
            <QuestionText question={question} />
          </>
        }
        placeholder={placeholders[shape]}
        value={text}
        hint={
          <>
            {reading}
            {mark && <MarkText mark={mark} question={question} />}
          </>
        }
        onChange={onChange}
      />
      {answer && revealed && (
        <div className="homework-note">
          The answer is <Formula tex={valueTex(answer, order)} />.
        </div>
      )}
      {answer && !revealed && mark?.status === 'wrong' && (
        <Button variant="quiet" onClick={() => setRevealed(true)}>
          Show the answer to line {number}
        </Button>
      )}
    </li>
  );
}
