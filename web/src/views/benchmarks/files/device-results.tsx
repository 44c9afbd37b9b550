import type { ResultsFile } from '@benches';
import type { SetName } from 'ntru-playground';
import { useMemo, useState, type ReactNode } from 'react';
import { operationGroups } from '../../../figures/platforms/comparison.ts';
import { CostChart } from '../../../figures/platforms/cost-chart.tsx';
import type { Figure } from '../../../figures/platforms/figures.ts';
import { isOurSet } from '../../../figures/platforms/names.ts';
import { Button } from '../../../shared/controls/buttons.tsx';
import { download } from '../../../shared/controls/download.ts';
import { Controls } from '../../../shared/page/layout.tsx';
import type { AddressProps } from '../address.ts';
import { Answer } from '../answer.tsx';
import { FigureTable } from '../figure-table.tsx';
import { writeCsv } from './csv.ts';
import { summaryOf } from './summary.ts';
import * as text from './text.ts';

export function saveCsv(name: string, figures: Figure[]): void {
  download(new File([writeCsv(figures)], `${name}.csv`, { type: 'text/csv' }));
}

function saveJson(name: string, file: ResultsFile): void {
  const json = JSON.stringify(file, null, 2);
  download(new File([json], `${name}.json`, { type: 'application/json' }));
}

interface DeviceResultsProps extends Pick<AddressProps, 'update'> {
  /** As it stands within a sentence. */
  name: string;
  figures: Figure[];
  file: ResultsFile;
  /** Without its extension. */
  exportName: string;
  /** Controls, which go above the chart. */
  children: ReactNode;
}

/** One device's results: the sentence, the chart, and the ways to take them away. */
export function DeviceResults(props: DeviceResultsProps): ReactNode {
  const { name, figures, file, exportName, update, children } = props;
  const { all, few, sentence, unit } = useMemo(() => summaryOf(name, figures), [name, figures]);
  const [drawsAll, setDrawsAll] = useState(false);
  const [listed, setListed] = useState(false);
  const drawn = drawsAll ? all : few;
  const sets = all.map(({ set }) => set);

  function compare(): void {
    const set = sets.find(isOurSet) as SetName | undefined;
    const other = sets.find((name) => /^ml-?kem-?768$/i.test(name)) ?? (set ? '' : sets[0]!);
    update({ part: 'device', other, ...(set && { set }) });
    scrollTo(0, 0);
  }

  return (
    <>
      <Answer>{sentence}</Answer>
      {children}
      {all.length > 0 && (
        <CostChart
          name="results"
          sentence={sentence}
          title={`Results on ${name}`}
          caption={text.chart}
          headers={['Scheme', 'Operation', 'Cost']}
          unit={unit}
          groupsIn={(unit) => drawn.flatMap((one) => operationGroups(one.set, one.figures, unit))}
        />
      )}
      <Controls>
        {all.length > few.length && (
          <Button onClick={() => setDrawsAll(!drawsAll)}>
            {drawsAll ? `Draw only ${few.length}` : `Draw all ${all.length}`}
          </Button>
        )}
        {all.length > 0 && (
          <>
            <Button onClick={compare}>Compare with the platforms</Button>
            <Button aria-expanded={listed} onClick={() => setListed(!listed)}>
              List the rows
            </Button>
          </>
        )}
        <Button icon="download" onClick={() => saveJson(exportName, file)}>
          Your results as JSON
        </Button>
        <Button icon="download" onClick={() => saveCsv(exportName, figures)}>
          Your results as CSV
        </Button>
      </Controls>
      {(listed || all.length === 0) && (
        <FigureTable caption={`The rows of ${name}`} rows={figures} />
      )}
    </>
  );
}
