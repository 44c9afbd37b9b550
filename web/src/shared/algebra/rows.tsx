import './rows.css';
import type { ReactNode } from 'react';
import { NumberTable, type TableProps } from './number-table.tsx';
import { Strips } from './strips.tsx';
import { useSlide } from '../present/stage.ts';

interface RowsProps extends TableProps {
  /** The number of columns, if more than the rows fill. */
  width?: number;
}

const MOST_NUMBERS = 33;
const MOST_PRESENTED = 23;

/** Polynomials one above another, with equal powers of x in one column. */
export function Rows({ width = 0, ...table }: RowsProps): ReactNode {
  const count = Math.max(width, ...table.rows.map((row) => (row.offset ?? 0) + row.values.length));
  const most = useSlide() === undefined ? MOST_NUMBERS : MOST_PRESENTED;
  if (count > most) return <Strips {...table} width={count} />;
  return <NumberTable {...table} start={0} count={count} />;
}
