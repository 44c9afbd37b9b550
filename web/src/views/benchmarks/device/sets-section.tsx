import { kemOperations } from '@benches';
import { parameterSets } from 'ntru-playground';
import type { ReactNode } from 'react';
import { Button } from '../../../shared/controls/buttons.tsx';
import { SegmentedField, SelectField } from '../../../shared/controls/fields.tsx';
import { Controls, Section } from '../../../shared/page/layout.tsx';
import type { SectionProps } from '../address.ts';
import { SetsScatter } from './sets-scatter.tsx';
import { THIS_BROWSER_KEY, type Figure } from '../../../figures/platforms/figures.ts';
import { shownOf, devicesOf } from '../../../figures/platforms/comparison.ts';
import {
  MeasureDoubts,
  MeasureStatus,
} from '../../../figures/platforms/measure/measure-status.tsx';
import { useMeasuring } from '../../../figures/platforms/measure/use-measuring.ts';
import { isOurSet, operationName } from '../../../figures/platforms/names.ts';
import * as text from '../text.ts';

const ALL_SETS = parameterSets.map(({ name }) => name);
const OPERATIONS = kemOperations.map((value) => ({ value, label: value }));

const setsIn = (rows: Figure[]): number =>
  new Set(rows.map(({ set }) => set).filter(isOurSet)).size;

function MeasureAll({ update }: Pick<SectionProps, 'update'>): ReactNode {
  const { measure } = useMeasuring();
  function measureAll(): void {
    update({ platform: THIS_BROWSER_KEY });
    measure(ALL_SETS);
  }
  return (
    <Button icon="bolt" onClick={measureAll}>
      Measure all {ALL_SETS.length} here
    </Button>
  );
}

export function SetsSection({ figures, state, update }: SectionProps): ReactNode {
  const { operation } = state;
  const devices = devicesOf(figures).map((device) => ({
    ...device,
    rows: shownOf(device).filter((row) => row.operation === operation),
  }));
  const fullest = devices.reduce((best, next) =>
    setsIn(next.rows) > setsIn(best.rows) ? next : best,
  );
  const device = devices.find(({ key }) => key === state.platform) ?? fullest;
  const name = operationName(operation);

  const here = device.key === THIS_BROWSER_KEY;

  return (
    <Section title="Across the sets">
      <SetsScatter
        name="sets"
        sentence={text.setsSentence}
        title={`${name} against size: ${device.name}`}
        caption={text.acrossSets}
        figures={device.rows}
      >
        <Controls>
          <SegmentedField
            label="Operation"
            value={operation}
            options={OPERATIONS}
            onChange={(operation) => update({ operation })}
          />
          <SelectField
            label="Platform"
            value={device.key}
            options={devices.map(({ key, name }) => ({ value: key, label: name }))}
            onChange={(platform) => update({ platform })}
          />
          <MeasureAll update={update} />
        </Controls>
        {here && <MeasureStatus subjects={ALL_SETS} />}
      </SetsScatter>
      {here && <MeasureDoubts subjects={ALL_SETS} />}
    </Section>
  );
}
