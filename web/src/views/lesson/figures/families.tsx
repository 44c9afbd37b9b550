import type { ReactNode } from 'react';
import { SliderField } from '../../../shared/controls/fields.tsx';
import { Formula } from '../../../shared/text/formula.tsx';
import { Figure } from '../../../shared/page/figure.tsx';
import { Notice } from '../../../shared/page/notice.tsx';
import { Polynomial } from '../../../shared/values/polynomial.tsx';
import { Inline } from '../../../shared/text/prose.tsx';
import { Table } from '../../../shared/page/table.tsx';
import { useComputed } from '../../../shared/worker/hooks.ts';
import { Result, Verdict } from '../../../shared/worker/result.tsx';
import type { FigureProps } from '../address.ts';
import { worker } from '../bridge.ts';
import {
  familyHeaders,
  familyRows,
  ringLweCaption,
  ringLweOutcome,
  ringLweRows,
  familiesSentence,
  ringLweSentence,
} from '../figure-text.ts';
import type { RingLwe } from '../ring-lwe.ts';
import { SeedControls } from './seed-controls.tsx';

const COLUMNS = familyHeaders.map((header, i) => ({
  header,
  cell: (row: string[]) => <Inline text={row[i]!} />,
}));

function Exchange({ values }: { values: RingLwe }): ReactNode {
  const wrong = [...values.bits.keys()].filter((i) => values.bits[i] !== values.read[i]);
  return (
    <Figure
      name="ring-lwe"
      working={async () => (await import('../working.ts')).ringLweWorking(values)}
      sentence={<Inline text={ringLweSentence} />}
      title="A toy Ring-LWE exchange"
      caption={<Inline text={ringLweCaption} />}
    >
      <div className="lesson-rows named-rows unnumbered">
        {ringLweRows.map(({ label, tex, role, note }) => (
          <Polynomial
            key={label}
            {...{ label, role, note }}
            name={<Formula tex={tex} />}
            coefficients={values[label]}
            highlight={label === 'read' || label === 'd' ? wrong : undefined}
          />
        ))}
      </div>
      <Verdict>
        <Notice tone={wrong.length ? 'warning' : 'good'}>{ringLweOutcome(wrong.length)}</Notice>
      </Verdict>
    </Figure>
  );
}

export default function Families({ state, update }: FigureProps): ReactNode {
  const work = useComputed(worker, 'ringLwe', [state.seed, state.noise]);
  return (
    <>
      <Figure name="families" sentence={familiesSentence}>
        <Table caption="Three choices, and who made which" columns={COLUMNS} rows={familyRows} />
      </Figure>
      <Result main work={work}>
        {work.data && <Exchange values={work.data} />}
      </Result>
      <SeedControls only="ring-lwe" {...{ state, update }}>
        <SliderField
          label={`Noise up to ±${state.noise}`}
          min={1}
          max={8}
          value={state.noise}
          onChange={(noise) => update({ noise }, 'replace')}
        />
      </SeedControls>
    </>
  );
}
