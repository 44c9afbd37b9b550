import { labLimits, type FoundParameters } from 'ntru-playground/lab';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { linkTo } from '../../shared/address/links.ts';
import { Button } from '../../shared/controls/buttons.tsx';
import { Chart } from '../../shared/charts/chart.tsx';
import { NumberField } from '../../shared/controls/fields.tsx';
import { formatCount } from '../../shared/text/format.ts';
import { Figure } from '../../shared/page/figure.tsx';
import { Controls, Section } from '../../shared/page/layout.tsx';
import { Notice } from '../../shared/page/notice.tsx';
import { Inline, Prose } from '../../shared/text/prose.tsx';
import { Table } from '../../shared/page/table.tsx';
import { useKept } from '../../shared/state/use-kept.ts';
import { useTheme } from '../../shared/drawing/theme.ts';
import { useComputed, useTask } from '../../shared/worker/hooks.ts';
import { WorkStatus } from '../../shared/worker/work-status.tsx';
import type { PartProps } from './address.ts';
import { worker } from './bridge.ts';
import { foundSets } from './found-sets.ts';
import { plotted, type Plotted } from './plotted.ts';
import * as text from './text.ts';

function SetTable({ caption, sets }: { caption: string; sets: Plotted[] }): ReactNode {
  const link = ({ name, sizes }: Plotted): ReactNode => (
    <Link to={linkTo('/parameters', { part: 'security', ...sizes })}>{name}</Link>
  );
  return (
    <Table
      caption={caption}
      rows={sets}
      columns={[
        { header: caption, cell: link },
        { header: 'Key, bytes', numeric: true, cell: (set) => formatCount(set.keyBytes) },
        { header: 'Security, bits', numeric: true, cell: ({ bits }) => Math.round(bits) },
      ]}
    />
  );
}

function SizeFigure({ standard, searched }: Record<'standard' | 'searched', Plotted[]>): ReactNode {
  const theme = useTheme();
  const [picked, setPicked] = useKept<Plotted | undefined>('picked parameter set', undefined);
  const inRing = (ring: string) => standard.filter(({ sizes }) => sizes.ring === ring);
  const found = foundSets.map(plotted);
  const groups = [
    { label: 'Your search', sets: searched, colour: theme.secret },
    { label: 'Standard NTRU Prime', sets: inRing('prime'), colour: theme.series[0], tagged: true },
    { label: 'Standard NTRU', sets: inRing('cyclic'), colour: theme.series[1], tagged: true },
    { label: 'Found in advance', sets: found, colour: `${theme.edge}80` },
  ];
  return (
    <Figure
      name="search"
      working={async () =>
        (await import('./working.ts')).searchWorking([...searched, ...found], standard)
      }
      sentence={text.searchSentence}
      title="Key size against security"
      caption={<Inline text={text.searchCaption(foundSets.length)} />}
    >
      <Chart
        label="Key size against security"
        kind="scatter"
        height={420}
        series={groups.map(({ sets, tagged, ...style }) => ({
          ...style,
          points: sets.map(({ name, bits, keyBytes }) => {
            return { x: Math.round(bits), y: keyBytes, name, tag: tagged ? name : undefined };
          }),
        }))}
        x={{ label: 'Security by the paper’s estimate, bits' }}
        y={{ label: 'Public key, bytes' }}
        onPick={(group, index) => setPicked(groups[group]?.sets[index])}
      />
      {picked && <SetTable caption="Selected set" sets={[picked]} />}
    </Figure>
  );
}

export function SearchPart({ state, update }: PartProps): ReactNode {
  const sets = useComputed(worker, 'standardEstimates', [], 'Estimating the standard sets…');
  const { nFrom, nTo, qFrom, qTo } = state;
  const search = useTask(worker, 'search', [{ n: [nFrom, nTo], q: [qFrom, qTo] }], 'Searching…');
  const partial = search.progress?.detail as FoundParameters[] | undefined;
  const searched = (search.data ?? partial ?? []).map(plotted);
  const standard = (sets.data ?? []).map(({ hybrid, meetInTheMiddle, ...set }) => {
    return { ...set, bits: Math.min(meetInTheMiddle.bits, hybrid?.bits ?? Infinity) };
  });
  const field = (
    name: 'nFrom' | 'nTo' | 'qFrom' | 'qTo',
    label: string,
    max: number,
    least = 0,
  ) => (
    <NumberField
      error={state[name] < least && text.belowLeast(least)}
      label={label}
      min={2}
      max={max}
      value={state[name]}
      onChange={(value) => update({ [name]: value }, 'replace')}
    />
  );
  return (
    <>
      <SizeFigure standard={standard} searched={searched} />
      <Controls>
        {field('nFrom', 'Least N', labLimits.n)}
        {field('nTo', 'Greatest N', labLimits.n, nFrom)}
        {field('qFrom', 'Least q', labLimits.q)}
        {field('qTo', 'Greatest q', labLimits.q, qFrom)}
        <Button variant="primary" disabled={!search.ready} onClick={search.run}>
          Search
        </Button>
      </Controls>
      <WorkStatus work={search} />
      {search.data?.length === 0 && <Notice>{text.nothingFound}</Notice>}
      {searched.length > 0 && (
        <SetTable caption={search.data ? 'Found by your search' : 'Found so far'} sets={searched} />
      )}
      <Prose text={text.search} />
      <Section title="The standard sets">
        <WorkStatus work={sets} />
        <SetTable caption="Standard set" sets={standard} />
      </Section>
    </>
  );
}
