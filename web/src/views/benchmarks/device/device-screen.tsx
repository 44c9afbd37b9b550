import { isKemOperation } from '@benches';
import type { ReactNode } from 'react';
import { COST_AXES } from '../../../figures/platforms/charts/axes.ts';
import { BarChart } from '../../../figures/platforms/charts/bar-chart.tsx';
import { awaitingBars } from '../../../figures/platforms/comparison.ts';
import { groupBy, isOurs, type Figure } from '../../../figures/platforms/figures.ts';
import { useMeasured } from '../../../figures/platforms/measure/measurements.ts';
import { useIsMeasuring } from '../../../figures/platforms/measure/use-measuring.ts';
import { isOurSet } from '../../../figures/platforms/names.ts';
import { PlatformComparison } from '../../../figures/platforms/platform-comparison.tsx';
import { SelectField, type Option } from '../../../shared/controls/fields.tsx';
import { Controls } from '../../../shared/page/layout.tsx';
import type { ScreenProps } from '../address.ts';
import { Answer } from '../answer.tsx';
import { exchangeHere } from '../answers.ts';
import { PublishedField, RealSetField, UnitField } from '../chart-fields.tsx';
import { contextGroups } from '../groups.ts';
import * as text from '../text.ts';
import { SetsSection } from './sets-section.tsx';

/** Every KEM that is not one of ours, and `chosen` even if a link names one that is not here. */
function otherKems(figures: Figure[], chosen: string): Option<string>[] {
  const names = figures
    .filter(({ set, operation }) => isKemOperation(operation) && !isOurSet(set))
    .map(({ set }) => set);
  const distinct = groupBy(chosen ? [chosen, ...names] : names, (name) => name.toLowerCase())
    .map(([value]) => ({ value, label: value.slice(0, 30) }))
    .sort((a, b) => a.value.localeCompare(b.value, 'en', { numeric: true }));
  return [{ value: '', label: 'None' }, ...distinct];
}

export function DeviceScreen(props: ScreenProps): ReactNode {
  const { all, figures, state, update } = props;
  const { set, unit, other } = state;
  const measured = useMeasured().figures;
  const context = contextGroups(measured, set);
  const measuring = useIsMeasuring();
  return (
    <>
      <Answer>{exchangeHere(measured, set, measuring)}</Answer>
      <PlatformComparison
        set={set}
        unit={unit}
        extra={figures.filter((figure) => !isOurs(figure))}
        other={other ? { name: other, among: all } : undefined}
        measureOthers
      >
        <Controls>
          <RealSetField {...props} />
          <UnitField {...props} />
          <SelectField
            label="Another scheme"
            value={other}
            options={otherKems(all, other)}
            onChange={(other) => update({ other })}
          />
          <PublishedField {...props} />
        </Controls>
      </PlatformComparison>
      <BarChart
        name="context"
        sentence={text.contextSentence}
        title="This browser, in context"
        caption={text.context}
        headers={['Scheme', 'Operation', 'Cost']}
        axis={COST_AXES.time}
        groups={measuring ? context.map(awaitingBars) : context}
      />
      <SetsSection {...props} />
    </>
  );
}
