import type { ReductionProgress } from 'ntru-playground/lab';
import type { ReactNode } from 'react';
import { Chart } from '../../shared/charts/chart.tsx';
import { SliderField } from '../../shared/controls/fields.tsx';
import { formatCount } from '../../shared/text/format.ts';
import { Figure } from '../../shared/page/figure.tsx';
import { Stats } from '../../shared/page/layout.tsx';
import { Sentence } from '../../shared/present/staged.tsx';
import { Polynomial } from '../../shared/values/polynomial.tsx';
import { Inline } from '../../shared/text/prose.tsx';
import { useTheme } from '../../shared/drawing/theme.ts';
import { Transport } from '../../shared/steps/transport.tsx';
import { BasisPicture } from './basis-picture.tsx';
import { isTernary, length, rowsOf } from './basis.ts';
import * as text from './text.ts';

export interface ReductionPosition {
  /** The frame on show. */
  step?: number;
  /** The row on show, from 1. */
  row: number;
}

interface ReductionFigureProps extends Required<ReductionPosition> {
  frames: ReductionProgress[];
  q: number;
  onChange: (patch: Partial<ReductionPosition>) => void;
}

function ProfileChart({ profile, q }: { profile: Float64Array; q: number }): ReactNode {
  const theme = useTheme();
  const [size, top] = [profile.length, Math.log2(q)];
  const line = (height: (i: number) => number) =>
    Array.from(profile, (_, i) => ({ x: i + 1, y: height(i) }));
  return (
    <Chart
      label="The Gram-Schmidt profile"
      kind="line"
      height={408}
      series={[
        { label: 'Now', points: line((i) => profile[i]!), colour: theme.series[0] },
        {
          label: 'At the start',
          points: line((i) => (2 * i < size ? top : 0)),
          colour: theme.edge,
          dashed: true,
          guide: true,
        },
      ]}
      x={{ label: 'Row', min: 1, max: size }}
      y={{ label: 'How far the row stands out (log₂)', min: -1, max: Math.ceil(top) + 1 }}
    />
  );
}

/** One moment of a reduction: the basis, its profile and one of its rows. */
export function ReductionFigure({
  frames,
  q,
  onChange,
  ...value
}: ReductionFigureProps): ReactNode {
  const position = Math.min(value.step, frames.length - 1);
  const frame = frames[position]!;
  const rows = rowsOf(frame.basis);
  const row = Math.min(value.row, rows.length);
  const [entries, n] = [rows[row - 1]!, rows.length / 2];
  const ternary = rows.filter(isTernary);
  const allOnes = ternary.some((c) => c.every((value, i) => value === (i < n ? 0 : c[n])));
  return (
    <Figure
      name="reduction"
      working={async () => (await import('./working.ts')).reductionWorking(frame, q, row)}
      title={`The lattice with N = ${n}, q = ${q}`}
      caption={<Inline text={text.reductionCaption} />}
    >
      <Transport
        label="Moment of the reduction"
        position={position}
        count={frames.length}
        stepsPerSecond={Math.min(8, frames.length / 5)}
        onChange={(step) => onChange({ step })}
      />
      <div className="columns">
        <BasisPicture
          basis={frame.basis}
          q={q}
          row={row - 1}
          onPick={(picked) => onChange({ row: picked + 1 })}
        />
        <ProfileChart profile={frame.profile} q={q} />
      </div>
      <Sentence className="step-sentence">
        <Inline text={text.reductionStep(frame, ternary.length, allOnes)} />
      </Sentence>
      <Stats
        items={[
          { label: 'Stage', value: text.stageName(frame) },
          { label: 'Rows swapped', value: formatCount(frame.swaps) },
          { label: 'Shortest row', value: Math.min(...rows.map(length)).toFixed(1) },
          { label: 'Rows of only −1, 0 and 1', value: ternary.length },
        ]}
      />
      <details className="no-present">
        <summary>
          Look inside row {row}, of length {length(entries).toFixed(1)}
        </summary>
        <div className="stack">
          <SliderField
            label="Row"
            min={1}
            max={rows.length}
            value={row}
            onChange={(row) => onChange({ row })}
          />
          <Polynomial label="Its g half" coefficients={entries.subarray(0, n)} />
          <Polynomial label="Its f half" coefficients={entries.subarray(n)} />
        </div>
      </details>
    </Figure>
  );
}
