import type { ReactNode } from 'react';
import { plural } from '../../shared/algebra/notation.ts';
import { Rows } from '../../shared/algebra/rows.tsx';
import { Formula } from '../../shared/formula.tsx';
import { Figure, ScrollX } from '../../shared/layout.tsx';
import { Notice } from '../../shared/notice.tsx';
import { Inline } from '../../shared/prose.tsx';
import { lostBitsCaption } from './text.ts';
import type { LostBits } from './worker.ts';

const BITS = Array.from({ length: 16 }, (_, i) => 15 - i);

function Word({
  tex,
  word,
  lost = 0,
  wrong = 0,
  first = false,
}: {
  tex: string;
  word: number;
  /** The number of top bits that are unknown. */
  lost?: number;
  /** A mask of the bits that differ from the exact result. */
  wrong?: number;
  first?: boolean;
}): ReactNode {
  return (
    <tr className={first ? 'ruled' : undefined}>
      <th scope="row">
        <Formula tex={tex} />
      </th>
      {BITS.map((bit) => (
        <td key={bit} className={bit >= 16 - lost ? 'lost' : undefined}>
          {(word >> bit) & 1}
          {(wrong >> bit) & 1 ? <sup>✕</sup> : null}
        </td>
      ))}
    </tr>
  );
}

/** The divisions of a 16-bit Toom-4, bit by bit, and what they do to the product. */
export function LostBitsFigure({ data }: { data: LostBits }): ReactNode {
  const { bits, position, divisions, exact, lossy } = data;
  const wrong = [...exact.keys()].filter((i) => exact[i] !== lossy[i]);
  const heading = `q = ${2 ** bits} needs ${bits} bits`;
  return (
    <Figure caption={<Inline text={lostBitsCaption(position)} />}>
      <div className="columns">
        <ScrollX label="Bits of the interpolation">
          <table className="number-rows bit-rows">
            <thead>
              <tr>
                <th scope="col">bit</th>
                {BITS.map((bit) => (
                  <th key={bit} scope="col" className={bit < bits ? 'needed' : undefined}>
                    {bit}
                  </th>
                ))}
              </tr>
            </thead>
            <tbody>
              {divisions.flatMap(({ limb, divisor, numerator, quotient, exactQuotient }) => [
                <Word key={`sum ${limb}`} tex="\text{sum}" word={numerator} first />,
                <Word
                  key={limb}
                  tex={`C_${limb} = \\text{sum}/${divisor}`}
                  word={quotient}
                  lost={Math.log2(divisor & -divisor)}
                  wrong={quotient ^ exactQuotient}
                />,
              ])}
            </tbody>
          </table>
        </ScrollX>
        <div className="stack">
          <Rows
            label="Exact and 16-bit products"
            rows={[
              { tex: '\\text{exact}', values: exact },
              { tex: '\\text{16-bit}', values: lossy, marks: wrong },
            ]}
          />
          {wrong.length > 0 ? (
            <Notice tone="warning" title={heading}>
              The 16-bit product is wrong in {wrong.length} of {plural(exact.length, 'coefficient')}
              .
            </Notice>
          ) : (
            <Notice tone="good" title={heading}>
              The 16-bit product is right
              {bits > 13 && ', but only because the lost bits of these operands did no harm'}.
            </Notice>
          )}
        </div>
      </div>
    </Figure>
  );
}
