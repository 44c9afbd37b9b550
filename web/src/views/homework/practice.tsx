import type { ReactNode } from 'react';
import { drawnKinds, kindLabels } from '../../figures/tasks/task.ts';
import { freshSeed } from '../../shared/address/schema.ts';
import type { UpdateAddress } from '../../shared/address/use-address.tsx';
import { Button } from '../../shared/controls/buttons.tsx';
import { SelectField } from '../../shared/controls/fields.tsx';
import { Inline } from '../../shared/text/prose.tsx';
import { useComputed } from '../../shared/worker/hooks.ts';
import { Result } from '../../shared/worker/result.tsx';
import type { State } from './address.ts';
import { AnswerForm } from './answer-form.tsx';
import { worker } from './bridge.ts';
import { background } from './text.ts';

const KINDS = drawnKinds.map((value) => ({ value, label: kindLabels[value] }));

export function Practice(props: { state: State; update: UpdateAddress<State> }): ReactNode {
  const { state, update } = props;
  const work = useComputed(worker, 'practise', [state.kind, state.seed]);
  return (
    <>
      <div className="row practice-choice no-print">
        <SelectField
          label="Task"
          options={KINDS}
          value={state.kind}
          onChange={(kind) => update({ kind })}
        />
        <Button icon="dice" onClick={() => update({ seed: freshSeed() })}>
          New numbers
        </Button>
      </div>
      <Result main work={work}>
        {work.data && work.args && (
          <>
            <AnswerForm
              key={String(work.args)}
              task={work.data.task}
              posed={work.data.solved}
              answers={work.data.solved.answers}
            />
            <p className="homework-note">
              <Inline text={background[work.args[0]]} />
            </p>
          </>
        )}
      </Result>
    </>
  );
}
