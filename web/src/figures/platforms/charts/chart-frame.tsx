import '../platforms.css';
import { kinds } from '@benches';
import { useRef, useState, type ReactNode } from 'react';
import { Button } from '../../../shared/controls/buttons.tsx';
import { Legend } from '../../../shared/drawing/legend.tsx';
import { Figure as FigureBox } from '../../../shared/page/figure.tsx';
import { Table } from '../../../shared/page/table.tsx';
import { useTheme } from '../../../shared/drawing/theme.ts';
import type { Figure } from '../figures.ts';
import { sourcesOf } from '../sources.ts';
import { saveImage, type ImageWords } from './chart-image.ts';
import { KIND_MEANINGS } from '../text.ts';
import { KindButton, KindLabel, ProvenanceDialog } from './provenance.tsx';

export interface FrameProps extends Pick<ImageWords, 'title' | 'colourKey'> {
  /** As in `Figure`. */
  name: string;
  caption: string;
  /** As in `Figure`. */
  sentence: string;
  /** For the image, besides the sources of the figures that are drawn. */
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

/** What every chart here has: a table view, a PNG, a key to the kinds, and provenance on demand. */
export function ChartFrame(props: ChartFrameProps): ReactNode {
  const { title, caption, colourKey, sources = [], children, headers, rows, chart } = props;
  const theme = useTheme();
  const holder = useRef<HTMLDivElement>(null);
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

  function save(): void {
    const meanings = present.map((kind) => `“${kind}” is ${KIND_MEANINGS[kind]}`).join('; ');
    const cited = [...sourcesOf(figures), ...sources].map((source) => `Source: ${source}`);
    const paragraphs = [caption, meanings && `${meanings}.`, ...cited].filter(Boolean);
    const charts = [...holder.current!.querySelectorAll('canvas')];
    saveImage(charts, { title, colourKey, paragraphs }, theme);
  }

  return (
    <FigureBox
      name={props.name}
      slides={Array<string>(props.slideCount ?? 1).fill(props.sentence)}
      title={title}
      caption={caption}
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
      <div ref={holder}>
        {asTable ? <Table caption={title} rows={rows} columns={columns} /> : chart(setPicked)}
      </div>
      <div className="row chart-foot">
        {present.map((kind) => (
          <span key={kind}>
            <KindLabel kind={kind} />: {KIND_MEANINGS[kind]}
          </span>
        ))}
        <span className="chart-actions no-print no-present">
          {headers && (
            <Button variant="quiet" onClick={() => setAsTable(!asTable)}>
              {asTable ? 'Show as a chart' : 'Show as a table'}
            </Button>
          )}
          <Button
            variant="quiet"
            icon="download"
            aria-label={`PNG of ${title}`}
            disabled={asTable}
            onClick={save}
          >
            PNG
          </Button>
        </span>
      </div>
      <ProvenanceDialog figure={picked} onClose={() => setPicked(undefined)} />
    </FigureBox>
  );
}
