import './rows.css';
import type { ReactNode } from 'react';
import { NumberTable, type TableProps } from './number-table.tsx';
import { Strips } from './strips.tsx';
import { useSlide } from '../present/stage.ts';
import { valueAt, type Row } from './row.ts';

interface RowsProps extends TableProps {
  /** The number of columns, if more than the rows fill. */
  width?: number;
}

const MOST_NUMBERS = 33;
/** The characters that fit across a projector, counting one between columns. */
const MOST_PRESENTED = 88;

function charactersAcross(rows: readonly Row[], count: number): number {
  const widest = (column: number): number =>
    Math.max(2, ...rows.map((row) => String(valueAt(row, column) ?? '').length));
  return Array.from({ length: count }, (_, i) => widest(i) + 1).reduce((sum, n) => sum + n, 0);
}

/** Polynomials one above another, with equal powers of x in one column. */
export function Rows({ width = 0, ...table }: RowsProps): ReactNode {
  const count = Math.max(width, ...table.rows.map((row) => (row.offset ?? 0) + row.values.length));
  const presented = useSlide() !== undefined;
  if (count > MOST_NUMBERS || (presented && charactersAcross(table.rows, count) > MOST_PRESENTED))
    return <Strips {...table} width={count} />;
  return <NumberTable {...table} start={0} count={count} />;
}
