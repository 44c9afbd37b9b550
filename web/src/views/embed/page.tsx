import { parameterSets } from 'ntru-playground';
import 'ntru-playground/element';
import { useEffect, type ReactNode } from 'react';
import * as v from 'valibot';
import { choiceParameter, withDefault } from '../../shared/address/schema.ts';
import { useAddress } from '../../shared/address/use-address.tsx';
import { Button } from '../../shared/controls/buttons.tsx';
import { SelectField } from '../../shared/controls/fields.tsx';
import { Page, Section } from '../../shared/page/layout.tsx';
import { hasWebCrypto, NeedsSecurePage } from '../../shared/page/needs-secure-page.tsx';
import { Notice } from '../../shared/page/notice.tsx';
import { Inline, Prose } from '../../shared/text/prose.tsx';
import { FAMILY_NAMES } from '../../shared/scheme/sets.ts';
import { useKept } from '../../shared/state/use-kept.ts';
import { Tabs } from '../../shared/controls/tabs.tsx';
import { useComputed, useTask } from '../../shared/worker/hooks.ts';
import { WorkStatus } from '../../shared/worker/work-status.tsx';
import { BoxForm } from './box-form.tsx';
import type { Sample } from './boxes.ts';
import { bridge } from './bridge.ts';
import { CodeBlock } from './code-block.tsx';
import './embed.css';
import {
  elementSnippet,
  exampleNames,
  examples,
  libraryUrl,
  type ExampleName,
} from './examples.ts';
import * as text from './text.ts';

const setNames = parameterSets.map((set) => set.name);
const setOptions = parameterSets.map(({ name, family }) => ({
  value: name,
  label: name,
  group: FAMILY_NAMES[family],
}));
const schema = v.object({
  set: withDefault(
    choiceParameter(setNames, 'there is no parameter set of that name'),
    'sntrup761',
  ),
  example: withDefault(
    choiceParameter(exampleNames, 'there is no example of that name'),
    'bundler',
  ),
});

export default function EmbedPage(): ReactNode {
  const { state, update, notice } = useAddress(schema);
  return (
    <Page title="A KEM in your own page" lede={text.lede}>
      {notice}
      <div className="columns">
        <ntru-kem set={state.set} worker-url={libraryUrl('worker-script.js')} />
        <div className="stack">
          <div className="row">
            <SelectField
              label="Parameter set"
              options={setOptions}
              value={state.set}
              onChange={(set) => update({ set })}
            />
          </div>
          <CodeBlock {...elementSnippet(state.set)} />
          <p className="example-note muted">
            <Inline text={text.elementNote} />
          </p>
        </div>
      </div>

      <Section title="In your program">
        <Prose text={text.programIntro} />
        <Tabs
          label="Examples"
          options={exampleNames.map((name) => ({ value: name, label: examples[name].label }))}
          value={state.example}
          onChange={(example) => update({ example }, 'replace')}
        >
          <Example key={state.example} name={state.example} />
        </Tabs>
      </Section>

      <Section title="Seal a message or a file">
        <Prose text={text.sealIntro} />
        {hasWebCrypto() ? <SealDemo /> : <NeedsSecurePage what="Sealing" />}
        <Notice tone="warning">{text.caution}</Notice>
      </Section>
    </Page>
  );
}

function Example({ name }: { name: ExampleName }): ReactNode {
  const task = useTask(bridge, 'runSnippet', [name]);
  const runsHere = examples[name].language === 'js' && name !== 'node';
  return (
    <>
      <p className="example-note">
        <Inline text={text.exampleNotes[name]} />
      </p>
      <CodeBlock {...examples[name]}>
        {runsHere && (
          <Button icon="play" onClick={task.run}>
            Run it here
          </Button>
        )}
        <output>
          {task.data && (
            <>
              It printed <code>{task.data}</code>
            </>
          )}
        </output>
      </CodeBlock>
      <WorkStatus work={task} />
    </>
  );
}

function SealDemo(): ReactNode {
  // One key pair serves the whole visit, so that a box sealed earlier still opens.
  const [sample, keep] = useKept<Sample | undefined>('embed sample', undefined);
  const work = useComputed(bridge, 'makeSample', sample ? null : ['sntrup761', text.sampleMessage]);
  useEffect(() => {
    if (!sample && work.data) keep(work.data);
  });
  if (!sample) return <WorkStatus work={work} />;
  const { publicKey, secretKey, box } = sample;
  return (
    <div className="columns box-forms">
      <BoxForm method="sealBox" initialKey={publicKey} initialText={text.sampleMessage} />
      <BoxForm method="openBox" initialKey={secretKey} initialText={box} />
    </div>
  );
}
