import type { ReactNode } from 'react';
import type { UpdateAddress } from '../../shared/address/use-address.tsx';
import { Button } from '../../shared/controls/buttons.tsx';
import { SeedField, SegmentedField } from '../../shared/controls/fields.tsx';
import { Formula } from '../../shared/text/formula.tsx';
import { Figure } from '../../shared/page/figure.tsx';
import { Controls } from '../../shared/page/layout.tsx';
import { Notice } from '../../shared/page/notice.tsx';
import { useIsRefused } from '../../shared/state/input-scope.tsx';
import { Inline } from '../../shared/text/prose.tsx';
import { useComputed } from '../../shared/worker/hooks.ts';
import { Result, Verdict } from '../../shared/worker/result.tsx';
import { settingsOf, type State } from './address.ts';
import { worker } from '../../figures/textbook/bridge.ts';
import { orderedTex } from './export.ts';
import { ConventionFields, ParameterFields } from './settings-fields.tsx';
import { exerciseIntro, failingSheet, questions, sentMessage, tasks } from './text.ts';
import { verdict } from '../../figures/textbook/text.ts';
import { definitionTex, stagesOf } from '../../figures/textbook/values.ts';
import type { Solution } from '../../figures/textbook/worker.ts';

const TASK_OPTIONS = (Object.keys(tasks) as State['task'][]).map((value) => ({
  value,
  label: tasks[value].label,
}));

function Sheet({
  solution,
  seed,
  state,
}: {
  solution: Solution;
  seed: string;
  state: State;
}): ReactNode {
  const { order, residues } = settingsOf(state);
  const { given, asked } = tasks[state.task];
  const values = stagesOf(solution, residues).flatMap((stage) => stage.values);
  const pick = (labels: string[]) => values.filter(({ label }) => labels.includes(label));
  const fails = state.task !== 'encrypt' && !solution.trace.decrypts;
  const outcome = (fails || state.task === 'all') && verdict(solution);
  return (
    <>
      {fails && (
        <div className="no-print">
          <Verdict>
            <Notice tone="warning" title="This sheet does not decrypt">
              {failingSheet}
            </Notice>
          </Verdict>
        </div>
      )}
      <Figure
        name="exercise"
        title={`NTRU exercise ${seed}${state.answers ? ', with answers' : ''}`}
      >
        <div className="prose exercise">
          <p>
            <Inline text={exerciseIntro(solution)} />
          </p>
          <ul aria-label="Given">
            {pick(given).map(({ label, symbol, coefficients }) => (
              <li key={label}>
                <Formula tex={`${symbol} = ${orderedTex(coefficients, order)}`} />
              </li>
            ))}
          </ul>
          <ol aria-label="Questions">
            {pick(asked).map((value) => (
              <li key={value.label}>
                {questions[value.label]} <Formula tex={definitionTex(value)} />.
                <div className="exercise-answer">
                  {state.answers && (
                    <Formula tex={`${value.symbol} = ${orderedTex(value.coefficients, order)}`} />
                  )}
                </div>
              </li>
            ))}
          </ol>
          {state.answers && outcome && (
            <Verdict>
              <Inline
                text={
                  fails
                    ? `${outcome} ${sentMessage(orderedTex(solution.inputs.m!, order))}`
                    : outcome
                }
              />
            </Verdict>
          )}
        </div>
      </Figure>
    </>
  );
}

/** A sheet made from the seed. Its answers are not in the page until they are asked for. */
export function Exercise({
  state,
  update,
}: {
  state: State;
  update: UpdateAddress<State>;
}): ReactNode {
  const settings = settingsOf(state);
  const { n, p, q, foldP, halfQ } = settings;
  const work = useComputed(worker, 'solve', [{ n, p, q, foldP, halfQ }, {}, state.seed]);
  const printable = !useIsRefused() && work.data && !work.stale;
  return (
    <>
      <Controls>
        <SegmentedField
          label="Ask for"
          options={TASK_OPTIONS}
          value={state.task}
          onChange={(task) => update({ task })}
        />
        <ParameterFields settings={settings} update={update} />
        <SeedField
          value={state.seed}
          onChange={(seed, mode) => update({ seed, answers: undefined }, mode)}
        />
      </Controls>
      <Result main work={work}>
        {work.data && work.args && <Sheet solution={work.data} seed={work.args[2]} state={state} />}
      </Result>
      <Controls>
        <Button variant="primary" onClick={() => update({ answers: !state.answers || undefined })}>
          {state.answers ? 'Hide the answers' : 'Show the answers'}
        </Button>
        <Button disabled={!printable} onClick={() => print()}>
          Print
        </Button>
      </Controls>
      <Controls>
        <ConventionFields settings={settings} update={update} />
      </Controls>
    </>
  );
}
