import {
  useCallback,
  useState,
  type KeyboardEvent,
  type PointerEvent,
  type ReactNode,
} from 'react';
import { IconButton } from '../controls/buttons.tsx';
import { CopyButton } from '../controls/copy-button.tsx';
import { drawBars } from './draw-bars.ts';
import { formatCount, formatSigned } from '../text/format.ts';
import { clamp } from '../drawing/scale.ts';
import { useCanvas, type Draw } from '../drawing/use-canvas.ts';

interface BarsProps {
  values: number[];
  bound: number;
  label: string;
  height: number;
  highlight?: readonly number[];
}

const FEWEST_SHOWN = 8;

/** A long polynomial as bars about a zero line, with zoom and a cursor for pointer and keyboard. */
export function CoefficientBars({ values, bound, label, height, highlight }: BarsProps): ReactNode {
  const n = values.length;
  const [view, setView] = useState({ zoom: 1, start: 0, cursor: 0, active: false });
  const shownAt = (zoom: number): number =>
    clamp(Math.ceil(n / zoom), Math.min(n, FEWEST_SHOWN), n);
  const shown = shownAt(view.zoom);
  const start = clamp(view.start, 0, n - shown);
  const cursor = Math.min(view.cursor, n - 1);

  function moveTo(target: number): void {
    const index = clamp(target, 0, n - 1);
    setView({
      ...view,
      cursor: index,
      start: clamp(start, index - shown + 1, index),
      active: true,
    });
  }

  function zoomBy(factor: number): void {
    if (factor > 1 && shown <= FEWEST_SHOWN) return;
    const zoom = Math.max(1, view.zoom * factor);
    setView({ ...view, zoom, start: cursor - (shownAt(zoom) >> 1) });
  }

  function pan(direction: number): void {
    const next = clamp(start + direction * shown, 0, n - shown);
    setView({ ...view, start: next, cursor: clamp(cursor, next, next + shown - 1) });
  }

  function point(event: PointerEvent): void {
    const { left, width } = event.currentTarget.getBoundingClientRect();
    moveTo(start + Math.floor(((event.clientX - left) / width) * shown));
  }

  function press(event: KeyboardEvent): void {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    const stride = event.shiftKey ? 10 : 1;
    const target = {
      ArrowLeft: cursor - stride,
      ArrowDown: cursor - stride,
      ArrowRight: cursor + stride,
      ArrowUp: cursor + stride,
      Home: 0,
      End: n - 1,
    }[event.key];
    const factor = { '+': 2, '=': 2, '-': 0.5 }[event.key];
    if (target !== undefined) moveTo(target);
    else if (factor) zoomBy(factor);
    else return;
    event.preventDefault();
  }

  const marker = view.active ? cursor : -1;
  const canvas = useCanvas(
    useCallback<Draw>(
      (context, frame) => {
        const marks = (highlight ?? []).map((index) => index - start);
        drawBars(values.slice(start, start + shown), bound, marks, marker - start)(context, frame);
      },
      [values, bound, highlight, start, shown, marker],
    ),
  );

  const value = formatSigned(values[cursor]!);
  const range = `${formatSigned(Math.min(...values))} to ${formatSigned(Math.max(...values))}`;
  const extent =
    shown < n
      ? `Coefficients ${start} to ${start + shown - 1} of ${formatCount(n)}`
      : `${formatCount(n)} coefficients, ${range}`;
  const rest = (): void => setView((old) => ({ ...old, active: false }));
  return (
    <div>
      <div
        className="bars"
        style={{ height }}
        role="slider"
        tabIndex={0}
        aria-label={`Coefficients of ${label}`}
        aria-valuemin={0}
        aria-valuemax={n - 1}
        aria-valuenow={cursor}
        aria-valuetext={`coefficient ${cursor} is ${value}`}
        onPointerDown={point}
        onPointerMove={point}
        onPointerLeave={(event) => event.pointerType === 'mouse' && rest()}
        onFocus={() => setView((old) => ({ ...old, active: true }))}
        onBlur={rest}
        onKeyDown={press}
        onDoubleClick={() => zoomBy(4)}
      >
        <canvas ref={canvas} />
      </div>
      <div className="value-foot">
        <span>
          {view.active ? (
            <>
              Coefficient of <var>x</var>
              <sup>{cursor}</sup>: <strong>{value}</strong>
            </>
          ) : (
            extent
          )}
        </span>
        {shown < n && (
          <>
            <IconButton
              icon="back"
              label={`Lower coefficients of ${label}`}
              aria-disabled={start === 0}
              onClick={() => pan(-1)}
            />
            <IconButton
              icon="forward"
              label={`Higher coefficients of ${label}`}
              aria-disabled={start + shown === n}
              onClick={() => pan(1)}
            />
          </>
        )}
        <IconButton
          icon="minus"
          label={`Zoom out of ${label}`}
          aria-disabled={shown === n}
          onClick={() => zoomBy(0.25)}
        />
        <IconButton
          icon="plus"
          label={`Zoom into ${label}`}
          aria-disabled={shown <= FEWEST_SHOWN}
          onClick={() => zoomBy(4)}
        />
        <CopyButton
          className="icon-only"
          aria-label={`Copy ${label}`}
          title="Copy the coefficients"
          text={() => `[${values.join(', ')}]`}
        >
          {null}
        </CopyButton>
      </div>
    </div>
  );
}
