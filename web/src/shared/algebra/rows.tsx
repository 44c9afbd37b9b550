import './rows.css';
import type { ReactNode } from 'react';
import { NumberTable, type TableProps } from './number-table.tsx';
import { Strips } from './strips.tsx';

interface RowsProps extends TableProps {
  /** The number of columns, if more than the rows fill. */
  width?: number;
}

const MOST_NUMBERS = 33;

/** Polynomials one above another, with equal powers of x in one column. */
export function Rows({ width = 0, ...table }: RowsProps): ReactNode {
  const count = Math.max(width, ...table.rows.map((row) => (row.offset ?? 0) + row.values.length));
  if (count > MOST_NUMBERS) return <Strips {...table} width={count} />;
  return <NumberTable {...table} start={0} count={count} />;
}
