import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { sheetCode, sheetLink, sheetRoute } from '../../figures/tasks/link.ts';
import { Printout } from '../../figures/tasks/printout.tsx';
import { Paper, WrittenTask } from '../../figures/tasks/task-sheet.tsx';
import { verdict } from '../../figures/textbook/text.ts';
import { pageLink } from '../../shared/address/display.ts';
import type { UpdateAddress } from '../../shared/address/use-address.tsx';
import { orderedTex } from '../../shared/algebra/notation.ts';
import { Button } from '../../shared/controls/buttons.tsx';
import { CopyButton } from '../../shared/controls/copy-button.tsx';
import { SeedField, SegmentedField } from '../../shared/controls/fields.tsx';
import { Figure } from '../../shared/page/figure.tsx';
import { Controls } from '../../shared/page/layout.tsx';
import { Notice } from '../../shared/page/notice.tsx';
import { useTitle } from '../../shared/page/title.ts';
import { useLinkForClass } from '../../shared/present/class-link.ts';
import { useIsRefused } from '../../shared/state/input-scope.tsx';
import { useKept } from '../../shared/state/use-kept.ts';
import { Inline, Prose } from '../../shared/text/prose.tsx';
import { WorkerBridge } from '../../shared/worker/bridge.ts';
import { useComputed } from '../../shared/worker/hooks.ts';
import { Result, Verdict } from '../../shared/worker/result.tsx';
import { settingsOf, type State } from './address.ts';
import type { Settings } from '../../figures/textbook/presets.ts';
import type { WorkingSource } from '../../shared/working/working.ts';
import type { SeededExercise } from './seeded-exercise.ts';
import { ConventionFields, ParameterFields } from './settings-fields.tsx';
import {
  askLabels,
  exerciseSentence,
  exerciseTitle,
  failingSheet,
  handingOut,
  sentMessage,
  studentLinkNote,
} from './text.ts';
import type { Api } from './worker.ts';

const worker = new WorkerBridge<Api>(
  () => new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' }),
);

const TASK_OPTIONS = (Object.keys(askLabels) as State['task'][]).map((value) => ({
  value,
  label: askLabels[value],
}));

interface SheetProps {
  exercise: SeededExercise;
  settings: Settings;
  seed: string;
  answers: boolean;
  isOld: boolean;
}

function Sheet({ exercise, settings, seed, answers, isOld }: SheetProps): ReactNode {
  const { task, solved, solution } = exercise;
  const fails = task.kind !== 'ciphertext' && !solution.trace.decrypts;
  const outcome = (fails || task.kind === 'exchange') && verdict(solution);
  const sent = fails ? sentMessage(orderedTex(solution.inputs.m!, solved.order)) : '';
  // The seed opens the answers, so only the answer key names it.
  const title = answers ? `${exerciseTitle} ${seed}, with answers` : exerciseTitle;
  useTitle(answers ? `${exerciseTitle} - answer key` : undefined, 'whole');
  const body = (
    <>
      <WrittenTask task={solved} answers={answers ? solved.answers : undefined} />
      {answers && outcome && (
        <Verdict>
          <Inline text={`${outcome} ${sent}`} />
        </Verdict>
      )}
    </>
  );
  const working: WorkingSource = async () =>
    (await import('../../figures/textbook/working.ts')).textbookWorking(solution, settings);
  const link = sheetLink({ tasks: [task], check: false }, location.href);
  useLinkForClass(link, studentLinkNote, isOld ? 'old' : 'current');
  return (
    <>
      {fails && (
        <Verdict>
          <Notice tone="warning" title="This sheet does not decrypt">
            {failingSheet}
          </Notice>
        </Verdict>
      )}
      <Figure
        name="exercise"
        working={answers ? working : undefined}
        title={title}
        sentence={exerciseSentence}
      >
        {body}
      </Figure>
      <Printout>
        {() => (
          <Paper
            heading={title}
            code={sheetCode([task])}
            tasks={[solved]}
            link={answers ? undefined : link}
          >
            {body}
          </Paper>
        )}
      </Printout>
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
  const work = useComputed(worker, 'exercise', [settings, state.task, state.seed]);
  const tasks = !useIsRefused() && work.data && !work.stale ? [work.data.task] : undefined;

  // The button leaves the address alone, so that a link copied afterwards opens on no answers.
  const [shownSeed, setShownSeed] = useKept<string | undefined>('exercise answers', undefined);
  const answers = state.answers || shownSeed === state.seed;
  function toggleAnswers(): void {
    setShownSeed(answers ? undefined : state.seed);
    if (state.answers) update({ answers: undefined }, 'replace');
  }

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
        {work.data && work.args && (
          <Sheet
            exercise={work.data}
            settings={work.args[0]}
            seed={work.args[2]}
            answers={answers}
            isOld={!tasks}
          />
        )}
      </Result>
      <div className="row no-print">
        <Button variant="primary" disabled={!tasks} onClick={() => print()}>
          Print
        </Button>
        <Button onClick={toggleAnswers}>{answers ? 'Hide the answers' : 'Show the answers'}</Button>
        <CopyButton variant="plain" icon="link" text={pageLink}>
          Copy your own link
        </CopyButton>
        {tasks && (
          <Link to={sheetRoute({ tasks, check: true })}>Work it, with each line checked</Link>
        )}
      </div>
      <div className="exercise-note no-print">
        <Prose text={handingOut} />
      </div>
      <Controls>
        <ConventionFields settings={settings} update={update} />
      </Controls>
    </>
  );
}
