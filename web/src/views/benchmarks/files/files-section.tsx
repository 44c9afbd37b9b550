import { useState, type ChangeEvent, type ReactNode } from 'react';
import { Button } from '../../../shared/buttons.tsx';
import { download } from '../../../shared/download.ts';

import { formatCount } from '../../../shared/format.ts';
import { Controls, Section } from '../../../shared/layout.tsx';
import { Notice } from '../../../shared/notice.tsx';
import { Prose } from '../../../shared/prose.tsx';
import { Table } from '../../../shared/table.tsx';
import type { Figure } from '../figures.ts';
import { useMeasured } from '../measure/measurements.ts';
import * as text from '../text.ts';
import { writeCsv } from './csv.ts';
import type { Import, Imports } from './use-imports.ts';

function saveCsv(name: string, figures: Figure[]): void {
  download(new File([writeCsv(figures)], name, { type: 'text/csv' }));
}

function summary({ files }: Import): string {
  const rows = files.flatMap(({ results }) => results);
  const sets = [...new Set(rows.map(({ set }) => set))];
  const more = sets.length > 3 ? ` and ${sets.length - 3} more` : '';
  return `${formatCount(rows.length)} for ${sets.slice(0, 3).join(', ')}${more}`;
}

export function FilesSection({ all, imports }: { all: Figure[]; imports: Imports }): ReactNode {
  const measured = useMeasured();
  const [problems, setProblems] = useState<string[]>([]);
  const [reading, setReading] = useState(false);

  async function pick({ target }: ChangeEvent<HTMLInputElement>): Promise<void> {
    const files = [...(target.files ?? [])];
    target.value = '';
    setReading(true);
    const failures: string[] = [];
    for (const file of files) {
      await imports.add(file).catch((error: Error) => {
        failures.push(`${file.name} was not imported. ${error.message}`);
      });
    }
    setProblems(failures);
    setReading(false);
  }

  function saveJson(): void {
    const json = JSON.stringify(measured.file, null, 2);
    download(new File([json], 'ntru-browser.json', { type: 'application/json' }));
  }

  const nothingYet = measured.figures.length === 0;
  return (
    <Section title="Take it away, bring your own">
      <Prose text={text.files} />
      <Controls>
        <Button icon="download" disabled={nothingYet} onClick={saveJson}>
          Your results as JSON
        </Button>
        <Button
          icon="download"
          disabled={nothingYet}
          onClick={() => saveCsv('ntru-browser.csv', measured.figures)}
        >
          Your results as CSV
        </Button>
        <Button icon="download" onClick={() => saveCsv('ntru-benchmarks.csv', all)}>
          Every figure as CSV
        </Button>
        <label className="button primary import-button">
          {reading ? 'Reading…' : 'Import results…'}
          <input className="visually-hidden" type="file" multiple onChange={pick} />
        </label>
      </Controls>
      {problems.map((problem, i) => (
        <Notice key={i} tone="bad">
          {problem}
        </Notice>
      ))}
      {imports.list.length > 0 && (
        <Table
          caption="Imported files, which now appear in the charts above"
          showCaption
          rows={imports.list}
          columns={[
            { header: 'File', cell: ({ name }) => name },
            { header: 'Results', cell: summary },
            {
              header: <span className="visually-hidden">Actions</span>,
              cell: ({ name }) => (
                <Button aria-label={`Remove ${name}`} onClick={() => void imports.remove(name)}>
                  Remove
                </Button>
              ),
            },
          ]}
        />
      )}
      {imports.list.length > 0 && !imports.saved && (
        <Notice tone="warning">This browser refuses storage, so a reload will forget these.</Notice>
      )}
    </Section>
  );
}
