import { useMemo, type ReactNode } from 'react';
import { encode } from 'uqr';
import { formatCount } from '../text/format.ts';
import { Notice } from './notice.tsx';

/** What the largest QR code holds at the lowest level of error correction. */
const MOST_BYTES = 2953;
/** The white margin that a reader needs, in squares. */
const QUIET_ZONE = 4;

interface QrCodeProps {
  link: string;
  label: string;
  /** A line below the code, from its number of squares to a side. */
  caption?: (side: number) => ReactNode;
}

/** As wide as its parent, and black on white in both themes, which every camera reads. */
export function QrCode({ link, label, caption }: QrCodeProps): ReactNode {
  const { length } = new TextEncoder().encode(link);
  const code = useMemo(
    () => (length > MOST_BYTES ? undefined : encode(link, { ecc: 'L', border: QUIET_ZONE })),
    [link, length],
  );
  if (!code) {
    return (
      <Notice tone="warning" title="This link is too long for a QR code">
        It has {formatCount(length)} characters, and a code holds {formatCount(MOST_BYTES)}. Send
        the link itself.
      </Notice>
    );
  }
  // One rectangle for each run of dark squares. The margin ends every run.
  const runs = code.data.flatMap((row, y) =>
    row.map((dark, x) =>
      dark && !row[x - 1] ? `M${x} ${y}H${row.indexOf(false, x)}v1H${x}z` : '',
    ),
  );
  return (
    <>
      <svg
        className="qr-code"
        role="img"
        aria-label={label}
        viewBox={`0 0 ${code.size} ${code.size}`}
        shapeRendering="crispEdges"
      >
        <rect width={code.size} height={code.size} fill="white" />
        <path d={runs.join('')} fill="black" />
      </svg>
      {caption?.(code.size - 2 * QUIET_ZONE)}
    </>
  );
}
