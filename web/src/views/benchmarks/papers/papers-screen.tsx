import type { ReactNode } from 'react';
import { referenceFigures, usePublishedFigures } from '../../../figures/platforms/catalogue.ts';
import { BarChart } from '../../../figures/platforms/charts/bar-chart.tsx';
import type { Group } from '../../../figures/platforms/charts/bar-layout.ts';
import { formatCompact, formatRatio, groupBy } from '../../../figures/platforms/figures.ts';
import { operationName } from '../../../figures/platforms/names.ts';
import { sourcesOf } from '../../../figures/platforms/sources.ts';
import { SegmentedField, SelectField } from '../../../shared/controls/fields.tsx';
import { Controls, Placeholder } from '../../../shared/page/layout.tsx';
import { Prose } from '../../../shared/text/prose.tsx';
import type { ScreenProps } from '../address.ts';
import { Answer } from '../answer.tsx';
import { PairingTable } from './pairing-table.tsx';
import { tablesOf, worksOf, type Pairing } from './papers.ts';
import { RaceChart } from './race-chart.tsx';
import * as text from './text.ts';

const COLOUR_KEY = [
  { label: 'ours is lower', colour: 0 },
  { label: 'ours is higher', colour: 1 },
];

/** By operation, or by set if there is only one. */
function ratioGroups(pairings: Pairing[]): Group[] {
  const setOf = ({ theirs }: Pairing): string => theirs.set;
  const operationOf = ({ theirs }: Pairing): string => operationName(theirs.operation);
  const oneSet = groupBy(pairings, setOf).length === 1;
  const oneBuild = groupBy(pairings, ({ theirs }) => theirs.implementation).length === 1;
  const [titleOf, nameOf] = oneSet ? [setOf, operationOf] : [operationOf, setOf];
  return groupBy(pairings, titleOf).map((group) => ({
    title: titleOf(group[0]),
    bars: group.map((pairing) => {
      const { ours, theirs, ratio = 0 } = pairing;
      const counts = `${formatCompact(ours!.cycles!)} against ${formatCompact(theirs.cycles!)}`;
      return {
        name: nameOf(pairing),
        figure: ours,
        value: ratio,
        ratioOf: [ours!, theirs],
        colour: Number(ratio > 1),
        text: [formatRatio(ratio), counts, ...(oneBuild ? [] : [theirs.implementation])].join(
          ' · ',
        ),
      };
    }),
  }));
}

export function PapersScreen({ all, state, update }: ScreenProps): ReactNode {
  const { isPending } = usePublishedFigures();
  const works = worksOf(all.filter(({ origin }) => origin === 'published'));
  const work = works.find(({ key }) => key === state.source) ?? works[0];
  if (!work) return isPending && <Placeholder />;
  const { key, title, paper } = work;
  const { headline, main, other } = tablesOf(work, referenceFigures);
  const ratios = headline.map(({ ratio }) => ratio!);
  const name = paper?.label ?? 'this source';
  const otherWorks = works.filter((work) => !work.paper);
  return (
    <>
      <Controls>
        <SegmentedField
          label="Paper"
          value={key}
          options={text.PAPERS.map(({ key, label }) => ({ value: key, label }))}
          onChange={(source) => update({ source })}
        />
        <div className="other-source">
          <SelectField
            label="Or another source"
            value={paper ? '' : key}
            options={[
              { value: '', label: 'None' },
              ...otherWorks.map(({ key, title }) => ({ value: key, label: title })),
            ]}
            onChange={(source) => update({ source })}
          />
        </div>
      </Controls>
      <Answer>{text.answer(name, ratios, headline[0]?.ours?.kind)}</Answer>
      {headline.length > 0 && (
        <BarChart
          name="ratios"
          sentence={text.chart}
          title={`Our counts, divided by those of ${name}`}
          caption={text.chart}
          caveat={paper?.caveat ?? text.otherCaveat}
          sources={sourcesOf(headline.map(({ theirs }) => theirs))}
          colourKey={COLOUR_KEY}
          axis={{ max: Math.ceil(2 * Math.max(1, ...ratios)) / 2, format: formatRatio }}
          groups={ratioGroups(headline)}
        />
      )}
      {paper && <Prose text={paper.algorithm} />}
      <PairingTable caption={paper ? `${title}: ${paper.table}` : title} rows={main} />
      {paper?.race && <RaceChart {...paper.race} />}
      {other.length > 0 && (
        // An address without `part` may be from when every row was in one table.
        <details open={!state.part}>
          <summary>The work’s other {other.length} figures</summary>
          <PairingTable caption={`The other figures of ${name}`} rows={other} />
        </details>
      )}
    </>
  );
}
