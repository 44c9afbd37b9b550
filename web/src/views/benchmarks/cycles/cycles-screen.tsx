import type { ReactNode } from 'react';
import { CostChart } from '../../../figures/platforms/cost-chart.tsx';
import type { ScreenProps } from '../address.ts';
import { Answer } from '../answer.tsx';
import { batchGroups } from '../groups.ts';
import { largestParts } from '../answers.ts';
import * as text from '../text.ts';
import { BreakdownChart } from './breakdown-chart.tsx';
import { TuningSection } from './tuning-section.tsx';

export function CyclesScreen(props: ScreenProps): ReactNode {
  const { figures, state } = props;
  return (
    <>
      <Answer>{largestParts(figures, state.set)}</Answer>
      <BreakdownChart {...props} />
      <TuningSection {...props} />
      <CostChart
        name="batching"
        sentence={text.batchingSentence}
        title={`The cost of one ${state.set} key, alone and in a batch`}
        caption={text.batching}
        headers={['Platform', 'Keys', 'Cost for each key']}
        unit={state.unit}
        groupsIn={(unit) => batchGroups(figures, state.set, unit)}
      />
    </>
  );
}
