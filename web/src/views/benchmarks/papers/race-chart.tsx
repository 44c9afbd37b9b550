import type { ReactNode } from 'react';
import { referenceFigures } from '../../../figures/platforms/catalogue.ts';
import { BarChart } from '../../../figures/platforms/charts/bar-chart.tsx';
import { costBar } from '../../../figures/platforms/comparison.ts';
import { findFigure, formatCompact } from '../../../figures/platforms/figures.ts';
import { raceSentence } from './text.ts';
import type { Race } from './text.ts';

const onAvx2 = referenceFigures.filter(({ platform }) => platform === 'avx2');

/** A paper's multiplier beside our own, both timed on one processor. */
export function RaceChart({ set, operation, entrants, caption }: Race): ReactNode {
  const bars = Object.entries(entrants).map(([implementation, name], colour) =>
    costBar(name, colour, findFigure(onAvx2, { set, operation, implementation }), 'cycles'),
  );
  return (
    <BarChart
      name="multipliers"
      sentence={raceSentence}
      title="The multipliers, on one processor"
      caption={caption}
      headers={['Set', 'Multiplier', 'Cost']}
      axis={{ format: formatCompact }}
      groups={[{ title: set, bars }]}
    />
  );
}
