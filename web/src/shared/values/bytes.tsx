import { hex } from '@scure/base';
import { Fragment, useState, type ReactNode } from 'react';
import { Button } from '../controls/buttons.tsx';
import { CopyButton } from '../controls/copy-button.tsx';
import { formatBytes } from '../text/format.ts';
import { ValueFrame, type ValueProps } from './value-frame.tsx';

interface BytesProps extends ValueProps {
  bytes: Uint8Array;
  /** How many bytes show until the rest is asked for. They include the first highlighted one. */
  preview?: number;
}

export function Bytes({ bytes, preview = 32, ...frame }: BytesProps): ReactNode {
  const [open, setOpen] = useState(false);
  const { label, highlight = [] } = frame;
  const start = open ? 0 : Math.floor((highlight[0] ?? 0) / preview) * preview;
  const end = open ? bytes.length : Math.min(bytes.length, start + preview);
  const pairs = hex.encode(bytes.subarray(start, end)).match(/../g) ?? [];
  return (
    <ValueFrame {...frame}>
      <div>
        <div className="hex" tabIndex={open ? 0 : undefined}>
          {start > 0 && '… '}
          {pairs.map((pair, i) =>
            highlight.includes(start + i) ? (
              <Fragment key={i}>
                <mark>{pair}</mark>{' '}
              </Fragment>
            ) : (
              `${pair} `
            ),
          )}
          {end < bytes.length && '…'}
        </div>
        <div className="value-foot">
          <span>{formatBytes(bytes.length)}</span>
          {bytes.length > preview && (
            <Button variant="quiet" aria-expanded={open} onClick={() => setOpen(!open)}>
              {open ? 'Show less' : 'Show all'}
            </Button>
          )}
          <CopyButton
            className="icon-only"
            aria-label={`Copy ${label}`}
            title="Copy as hex"
            text={() => hex.encode(bytes)}
          >
            {null}
          </CopyButton>
        </div>
      </div>
    </ValueFrame>
  );
}
