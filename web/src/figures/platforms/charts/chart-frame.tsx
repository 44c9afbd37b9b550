import '../platforms.css';
import { kinds } from '@benches';
import { useState, type ReactNode } from 'react';
import { Button } from '../../../shared/controls/buttons.tsx';
import { Legend } from '../../../shared/drawing/legend.tsx';
import { Figure as FigureBox } from '../../../shared/page/figure.tsx';
import { Table } from '../../../shared/page/table.tsx';
import { OnStage } from '../../../shared/present/staged.tsx';
import { useTheme } from '../../../shared/drawing/theme.ts';
import type { WorkingSource } from '../../../shared/working/working.ts';
import type { Figure } from '../figures.ts';
import { sourcesOf } from '../sources.ts';
import { KIND_MEANINGS } from '../text.ts';
import { KindButton, KindLabel, ProvenanceDialog } from './provenance.tsx';

export interface FrameProps {
  /** As in `Figure`. */
  name: string;
  title: string;
  caption: string;
  /** Why the comparison is not like for like. It ends the caption, and stays when that is hidden. */
  caveat?: string;
  /** As in `Figure`. */
  sentence: string;
  /** As in `Figure`. A bar chart has its own, unless this is given. */
  working?: WorkingSource;
  /** What the colours mean. Each is an index into the theme's series. */
  colourKey?: { label: string; colour: number; link?: string }[];
  /** For the picture that is taken away, besides the sources of the figures that are drawn. */
  sources?: string[];
  /** Goes between the title and the chart. */
  children?: ReactNode;
}

interface ChartFrameProps extends FrameProps {
  /** Those of the table view. A chart that has its own table beside it gives none. */
  headers?: string[];
  /** How many slides the chart takes when it is presented. */
  slideCount?: number;
  rows: { cells: ReactNode[]; figure?: Figure }[];
  chart: (showProvenance: (figure: Figure) => void) => ReactNode;
}

/** What every chart here has: a table view, a key to the kinds, and provenance on demand. */
export function ChartFrame(props: ChartFrameProps): ReactNode {
  const { title, caption, caveat, colourKey, sources = [], children, headers, rows, chart } = props;
  const theme = useTheme();
  const [asTable, setAsTable] = useState(false);
  const [picked, setPicked] = useState<Figure>();
  const figures = rows.flatMap(({ figure }) => figure ?? []);
  const present = kinds.filter((kind) => figures.some((figure) => figure.kind === kind));
  type Row = (typeof rows)[number];
  const kindColumn = {
    header: 'Kind',
    cell: ({ figure }: Row) => <KindButton figure={figure} onPick={setPicked} />,
  };
  const columns = [
    ...(headers ?? []).map((header, i) => ({ header, cell: ({ cells }: Row) => cells[i] })),
    ...(figures.length > 0 ? [kindColumn] : []),
  ];

  return (
    <FigureBox
      name={props.name}
      working={props.working}
      slides={Array<string>(props.slideCount ?? 1).fill(props.sentence)}
      title={title}
      caption={caveat ? `${caption} ${caveat}` : caption}
    >
      {children}
      {colourKey && (
        <Legend
          entries={colourKey.map(({ label, colour, link }) => ({
            words: label,
            link,
            mark: theme.series[colour],
          }))}
        />
      )}
      <div>
        {asTable ? <Table caption={title} rows={rows} columns={columns} /> : chart(setPicked)}
      </div>
      <div className="row chart-foot">
        {present.map((kind) => (
          <span key={kind}>
            <KindLabel kind={kind} />: {KIND_MEANINGS[kind]}
          </span>
        ))}
        <OnStage>{caveat && <span>{caveat}</span>}</OnStage>
        {headers && (
          <Button
            variant="quiet"
            className="no-print no-present"
            onClick={() => setAsTable(!asTable)}
          >
            {asTable ? 'Show as a chart' : 'Show as a table'}
          </Button>
        )}
      </div>
      <div className="chart-sources picture-only">
        {[...sourcesOf(figures), ...sources].map((source) => (
          <div key={source}>Source: {source}</div>
        ))}
      </div>
      <ProvenanceDialog figure={picked} onClose={() => setPicked(undefined)} />
    </FigureBox>
  );
}
