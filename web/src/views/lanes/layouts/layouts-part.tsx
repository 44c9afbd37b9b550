import { parameterSets } from 'ntru-playground';
import type { ReactNode } from 'react';
import { lanesWorker } from '../../../figures/lanes/bridge.ts';
import type { KernelRun } from '../../../figures/lanes/kernel-runs.ts';
import { Figure } from '../../../shared/page/figure.tsx';
import { Badge } from '../../../shared/page/notice.tsx';
import { Table, type Column } from '../../../shared/page/table.tsx';
import { Sentence } from '../../../shared/present/staged.tsx';
import { Inline, Prose } from '../../../shared/text/prose.tsx';
import { useComputed } from '../../../shared/worker/hooks.ts';
import { Result } from '../../../shared/worker/result.tsx';
import type { Controlled } from '../address.ts';
import { describeCost, findCost } from '../costs.ts';
import { BitsPicture } from './bits-picture.tsx';
import { LayoutsPicture } from './layouts-picture.tsx';
import { danbaLayout, ourLayout } from './layouts.ts';
import * as text from './text.ts';

const timedSets = parameterSets
  .map(({ name }) => name)
  .filter((name) => findCost('avx2', 'tuned', name, 'mul_cyclic'));

const timeColumn = ([implementation, header]: [string, string]): Column<string> => ({
  header,
  numeric: true,
  cell(set) {
    const cost = findCost('avx2', implementation, set, 'mul_cyclic');
    if (!cost) return 'none';
    return (
      <>
        {describeCost(cost)} <Badge>{cost.row.kind}</Badge>
      </>
    );
  },
});

const columns: Column<string>[] = [
  { header: 'Set', cell: (set) => set },
  ...Object.entries(text.multipliers)
    .filter(([name]) => timedSets.some((set) => findCost('avx2', name, set, 'mul_cyclic')))
    .map(timeColumn),
];

export function LayoutsPart({ state, change }: Controlled): ReactNode {
  const work = useComputed(lanesWorker, 'runKernel', ['product', 'ntruhps2048509', '1']);
  const run = work.data as KernelRun<'product'> | undefined;
  const ours = run && ourLayout(run.widths[256].trace);
  return (
    <Result main work={work}>
      {ours && (
        <>
          <Figure
            name="layouts"
            working={async () =>
              (await import('../working.ts')).layoutsWorking([danbaLayout, ours])
            }
            title={text.layoutsTitle}
            caption={text.layoutsCaption}
          >
            <Sentence>
              <Inline text={text.difference(danbaLayout, ours)} />
            </Sentence>
            <LayoutsPicture theirs={danbaLayout} ours={ours} />
          </Figure>
          <Prose text={text.reasons(danbaLayout, ours)} />
          <Figure
            name="layout-bits"
            working={async () =>
              (await import('../working.ts')).bitsWorking([danbaLayout, ours], state.qBits)
            }
            sentence={text.bitsSentence}
            title={text.bitsTitle}
            caption={text.bitsCaption(state.qBits)}
          >
            <BitsPicture
              layouts={[danbaLayout, ours]}
              qBits={state.qBits}
              onChange={(qBits) => change({ qBits })}
            />
          </Figure>
          <Figure
            name="layout-times"
            working={async () => (await import('../working.ts')).timesWorking(timedSets)}
            sentence={text.timesSentence}
            title={text.timesTitle}
            caption={text.timesCaption}
          >
            <Table caption="The time of one product" columns={columns} rows={timedSets} />
          </Figure>
        </>
      )}
    </Result>
  );
}
