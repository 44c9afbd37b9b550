import { useState, type CSSProperties, type PointerEvent, type ReactNode } from 'react';
import { IconButton } from '../buttons.tsx';
import { formatSigned } from '../format.ts';
import { Formula } from '../formula.tsx';
import { ScrollX } from '../layout.tsx';
import { divergingWash } from '../scale.ts';
import { HeatMap, largestSize, shownResidue } from './heat-map.tsx';

export interface Row {
  tex: string;
  values: ArrayLike<number>;
  /** The column of the first value. */
  offset?: number;
  /** Shows residues centred on zero. */
  modulus?: number;
  /** 'later' keeps the row's place, with no values yet. */
  state?: 'current' | 'faded' | 'later';
  /** Draws a line above, as over a sum. */
  ruled?: boolean;
  /** Columns to outline. */
  marks?: readonly number[];
}

interface RowsProps {
  label: string;
  rows: readonly Row[];
  /** The number of columns, if more than the rows fill. */
  width?: number;
}

const MOST_NUMBERS = 33;
const FEW_NUMBERS = 12;

function valueAt(row: Row, column: number): number | undefined {
  const value = row.state === 'later' ? undefined : row.values[column - (row.offset ?? 0)];
  return value === undefined ? undefined : shownResidue(value, row.modulus);
}

/** Doubles hold integers exactly up to 2^53. The C, which has 64 bits, went on with the exact one. */
function formatValue(value: number | undefined): string {
  if (value === undefined) return '';
  return Number.isSafeInteger(value) ? formatSigned(value) : `≈${formatSigned(value)}`;
}

const boundOf = (row: Row): number => (row.modulus ? row.modulus >> 1 : largestSize(row.values));
const classOf = (row: Row): string => `${row.state ?? ''} ${row.ruled ? 'ruled' : ''}`;

function NumberTable({ label, rows, start, count }: RowsProps & Window): ReactNode {
  const columns = Array.from({ length: count }, (_, i) => start + i);
  return (
    <ScrollX label={label}>
      <table
        className={count <= FEW_NUMBERS ? 'number-rows roomy' : 'number-rows'}
        aria-label={label}
      >
        <thead>
          <tr>
            <td />
            {columns.map((column) => (
              <th key={column} scope="col">
                x<sup>{column}</sup>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row, i) => {
            const bound = boundOf(row);
            return (
              <tr key={i} className={classOf(row)}>
                <th scope="row">
                  <Formula tex={row.tex} />
                </th>
                {columns.map((column) => {
                  const value = valueAt(row, column);
                  if (value === undefined) return <td key={column} />;
                  return (
                    <td
                      key={column}
                      className={row.marks?.includes(column) ? 'marked' : undefined}
                      style={{ background: divergingWash(value / bound) }}
                    >
                      {formatValue(value)}
                    </td>
                  );
                })}
              </tr>
            );
          })}
        </tbody>
      </table>
    </ScrollX>
  );
}

interface Window {
  start: number;
  count: number;
}

/** The visible columns of a row, from −1 to 1. */
function shadesOf(row: Row, { start, count }: Window): Float32Array {
  const bound = boundOf(row);
  const shades = new Float32Array(count);
  for (let i = 0; i < count; i++) shades[i] = (valueAt(row, start + i) ?? NaN) / bound;
  return shades;
}

/** Long rows as strips of colour, with a cursor that reads a column, and zoom down to numbers. */
function Strips({ label, rows, width }: Required<RowsProps>): ReactNode {
  const [view, setView] = useState({ zoom: 1, centre: 0, cursor: 0 });
  const count = Math.max(FEW_NUMBERS, Math.ceil(width / view.zoom));
  const start = Math.max(0, Math.min(width - count, view.centre - (count >> 1)));
  const cursor = Math.min(view.cursor, width - 1);
  const closest = count === FEW_NUMBERS;
  const zoomTo = (zoom: number): void => setView({ zoom, cursor, centre: cursor });

  const place = (column: number): CSSProperties => ({
    left: `${(100 * (column - start)) / count}%`,
    width: `${100 / count}%`,
  });

  function point(event: PointerEvent): void {
    const box = event.currentTarget.getBoundingClientRect();
    const column = Math.floor(((event.clientX - box.left) / box.width) * count);
    setView({ ...view, cursor: start + Math.max(0, Math.min(count - 1, column)) });
  }

  return (
    <div role="group" aria-label={label}>
      {closest ? (
        <NumberTable {...{ label, rows, start, count }} />
      ) : (
        <div className="strips" style={{ gridTemplateRows: `repeat(${rows.length}, 1.6rem)` }}>
          <span className="strips-picture">
            <HeatMap rows={rows.map((row) => shadesOf(row, { start, count }))} bound={1} />
          </span>
          {rows.map((row, i) => (
            <div key={i} className={classOf(row)}>
              <Formula tex={row.tex} />
              <div className="strip" onPointerMove={point} onPointerDown={point}>
                {row.marks?.map((column) => (
                  <div key={column} className="marked" style={place(column)} />
                ))}
                <div className="cursor" style={place(cursor)} />
              </div>
              <span className="strip-value">{formatValue(valueAt(row, cursor))}</span>
            </div>
          ))}
        </div>
      )}
      <div className="value-foot strips-foot">
        <span>
          Values at x<sup>{cursor}</sup>
        </span>
        <input
          type="range"
          aria-label={`Column of ${label}`}
          max={width - 1}
          value={cursor}
          onChange={({ target }) =>
            setView({ ...view, cursor: target.valueAsNumber, centre: target.valueAsNumber })
          }
        />
        <IconButton
          icon="minus"
          label={`Zoom out of ${label}`}
          aria-disabled={view.zoom === 1}
          onClick={() => zoomTo(Math.max(1, view.zoom / 8))}
        />
        <IconButton
          icon="plus"
          label={`Zoom into ${label}`}
          aria-disabled={closest}
          onClick={() => closest || zoomTo(view.zoom * 8)}
        />
      </div>
    </div>
  );
}

/** Polynomials one above another, with equal powers of x in one column. */
export function Rows({ label, rows, width = 0 }: RowsProps): ReactNode {
  const count = Math.max(width, ...rows.map((row) => (row.offset ?? 0) + row.values.length));
  if (count > MOST_NUMBERS) return <Strips {...{ label, rows }} width={count} />;
  return <NumberTable {...{ label, rows, count }} start={0} />;
}
