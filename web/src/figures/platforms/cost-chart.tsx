import type { ReactNode } from 'react';
import { COST_AXES } from './charts/axes.ts';
import { BarChart } from './charts/bar-chart.tsx';
import type { Group } from './charts/bar-layout.ts';
import type { FrameProps } from './charts/chart-frame.tsx';
import { hasBar, splitByUnit } from './comparison.ts';
import { OTHER_UNIT, type Unit } from './figures.ts';
import * as text from './text.ts';

interface CostChartProps extends FrameProps {
  headers: [string, string, string];
  unit: Unit;
  /** Must give the same groups, in the same order, for either unit. */
  groupsIn: (unit: Unit) => Group[];
}

/** Bars in `unit`. Figures that have only the other unit get a second chart, or the first if it is empty. */
export function CostChart({ unit, groupsIn, ...frame }: CostChartProps): ReactNode {
  const { main, aside } = splitByUnit(groupsIn, unit);
  const other = OTHER_UNIT[unit];
  const otherTitle = `${frame.title}, in ${other}`;
  const onlyOther = aside.length > 0 && !main.some(hasBar);
  const both = aside.length > 0 && !onlyOther;
  const first = onlyOther
    ? { title: otherTitle, axis: COST_AXES[other], groups: groupsIn(other) }
    : { axis: COST_AXES[unit], groups: main };
  return (
    <>
      <BarChart {...frame} {...first}>
        {frame.children}
        {both && <p className="muted chart-note">{text.ASIDE[other].pointer}</p>}
      </BarChart>
      {both && (
        <BarChart
          name={`${frame.name}-aside`}
          title={otherTitle}
          caption={text.ASIDE[other].caption}
          sentence={text.ASIDE[other].caption}
          headers={frame.headers}
          axis={COST_AXES[other]}
          groups={aside}
        />
      )}
    </>
  );
}
