import { kemOperations } from '@benches';
import type { ReactNode } from 'react';
import { SelectField } from '../../../shared/controls/fields.tsx';
import { Controls, Section } from '../../../shared/page/layout.tsx';
import type { SectionProps } from '../address.ts';
import { CostChart } from '../../../figures/platforms/cost-chart.tsx';
import { tuningGroups } from '../groups.ts';
import { isNamed, operationName } from '../../../figures/platforms/names.ts';
import { PublishedField, UnitField } from '../chart-fields.tsx';
import * as text from '../text.ts';

function groupOf(operation: string, index: number): string {
  if (index < kemOperations.length) return 'Operations';
  return isNamed(operation)
    ? 'Main kernels and variants'
    : 'Other kernels, by their names in the C';
}

export function TuningSection({ figures, state, update }: SectionProps): ReactNode {
  const { set, unit } = state;
  const known = figures.filter((figure) => figure.set === set).map(({ operation }) => operation);
  const operations = [...new Set([...kemOperations, ...known.filter(isNamed), ...known])];
  // A kernel of another family has no figures, so a change of set falls back to an operation.
  const kernel = operations.includes(state.kernel) ? state.kernel : 'decaps';
  return (
    <Section title="Portable beside tuned">
      <CostChart
        name="tuning"
        sentence={text.tuningSentence}
        title={`${operationName(kernel)}, ${set}`}
        caption={text.tuning}
        headers={['Platform', 'Build', 'Cost']}
        unit={unit}
        groupsIn={(unit) => tuningGroups(figures, set, kernel, unit)}
      >
        <Controls>
          <SelectField
            label="Operation or kernel"
            value={kernel}
            options={operations.map((value, i) => ({
              value,
              label: operationName(value),
              group: groupOf(value, i),
            }))}
            onChange={(kernel) => update({ kernel })}
          />
          <UnitField state={state} update={update} />
          <PublishedField state={state} update={update} />
        </Controls>
      </CostChart>
    </Section>
  );
}
