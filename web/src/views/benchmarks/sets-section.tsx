import { parameterSets } from 'ntru-playground';
import type { ReactNode } from 'react';
import { kemOperations } from '../../../../benches/format.ts';
import { Button } from '../../shared/buttons.tsx';
import { SegmentedField, SelectField } from '../../shared/fields.tsx';
import { Controls, Section } from '../../shared/layout.tsx';
import type { SectionProps } from './address.ts';
import { BYTE_AXIS, COST_AXES } from './charts/axes.ts';
import { BarChart } from './charts/bar-chart.tsx';
import { SetsScatter } from './charts/sets-scatter.tsx';
import { THIS_BROWSER } from './figures.ts';
import { batchGroups, bestOf, devicesOf, memoryGroups } from './groups.ts';
import { MeasureStatus } from './measure/measure-status.tsx';
import { measure } from './measure/measurements.ts';
import * as text from './text.ts';

const ALL_SETS = parameterSets.map(({ name }) => name);
const OPERATIONS = kemOperations.map((value) => ({ value, label: value }));

export function SetsSection({ figures, state, update }: SectionProps): ReactNode {
  const { set, op, unit } = state;
  const devices = devicesOf(figures).map((device) => ({
    name: device.name,
    rows: bestOf(device).filter(({ operation }) => operation === op),
  }));
  const fullest = devices.reduce((best, next) =>
    new Set(next.rows.map((row) => row.set)).size > new Set(best.rows.map((row) => row.set)).size
      ? next
      : best,
  );
  const device = devices.find(({ name }) => name === state.device) ?? fullest;
  const operation = text.operationName(op);

  function measureAll(): void {
    update({ device: THIS_BROWSER });
    void measure(ALL_SETS);
  }

  return (
    <Section title="Across the sets">
      <SetsScatter
        title={`${operation} against size: ${device.name}`}
        caption={text.acrossSets}
        figures={device.rows}
      >
        <Controls>
          <SegmentedField
            label="Operation"
            value={op}
            options={OPERATIONS}
            onChange={(op) => update({ op })}
          />
          <SelectField
            label="Platform"
            value={device.name}
            options={devices.map(({ name }) => ({ value: name, label: name }))}
            onChange={(device) => update({ device })}
          />
          <Button icon="bolt" onClick={measureAll}>
            Measure all {ALL_SETS.length} here
          </Button>
        </Controls>
      </SetsScatter>
      {state.device === THIS_BROWSER && <MeasureStatus jobs={ALL_SETS} />}
      <div className="columns">
        <BarChart
          title={`RAM for ${operation.toLowerCase()}`}
          caption={text.memory}
          headers={['Platform', 'Set', 'RAM']}
          axis={BYTE_AXIS}
          groups={memoryGroups(figures, set, op, 'stackBytes')}
        />
        <BarChart
          title="Code size"
          caption={text.codeSize}
          headers={['Platform', 'Set', 'Code']}
          axis={BYTE_AXIS}
          groups={memoryGroups(figures, set, op, 'codeBytes')}
        />
      </div>
      <BarChart
        title={`The cost of one ${set} key, alone and in a batch`}
        caption={text.batching}
        headers={['Platform', 'Keys', 'Cost for each key']}
        axis={COST_AXES[unit]}
        groups={batchGroups(figures, set, unit)}
      />
    </Section>
  );
}
