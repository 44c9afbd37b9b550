import type { ReactNode } from 'react';
import { Rows } from '../../shared/algebra/rows.tsx';
import { SegmentedField } from '../../shared/controls/fields.tsx';
import { FormulaName } from '../../shared/text/formula.tsx';
import { Figure } from '../../shared/page/figure.tsx';
import { ScrollX, Section } from '../../shared/page/layout.tsx';
import { Notice } from '../../shared/page/notice.tsx';
import { OnPage } from '../../shared/present/staged.tsx';
import { Inline, Prose } from '../../shared/text/prose.tsx';
import { useComputed } from '../../shared/worker/hooks.ts';
import { Result, Verdict } from '../../shared/worker/result.tsx';
import type { PartProps } from './address.ts';
import { multiplyWorker } from './bridge.ts';
import * as text from './text.ts';
import type { LostBits, Operands } from './worker.ts';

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
        <FormulaName tex={tex} />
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
function LostBitsFigure({ data }: { data: LostBits }): ReactNode {
  const { bits, position, divisions, exact, lossy } = data;
  const wrong = [...exact.keys()].filter((i) => exact[i] !== lossy[i]);
  return (
    <Figure
      name="lost-bits"
      working={async () => (await import('./working.ts')).lostBitsWorking(data)}
      slides={text.lostBitsSlides}
      caption={<Inline text={text.lostBitsCaption(position)} />}
    >
      <div className="columns">
        <OnPage slides={[0]}>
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
        </OnPage>
        <OnPage slides={[1]}>
          <div className="stack">
            <Rows
              label="Exact and 16-bit products"
              rows={[
                { tex: '\\text{exact}', values: exact },
                { tex: '\\text{16-bit}', values: lossy, marks: wrong },
              ]}
            />
            <Verdict>
              <Notice
                tone={wrong.length > 0 ? 'warning' : 'good'}
                title={`q = ${2 ** bits} needs ${bits} bits`}
              >
                {text.lostBitsOutcome(bits, wrong.length, exact.length)}
              </Notice>
            </Verdict>
          </div>
        </OnPage>
      </div>
    </Figure>
  );
}

export function LostBitsSection({
  state,
  update,
  operands,
}: PartProps & { operands: Operands | null }): ReactNode {
  const { bits = 13 } = state;
  const work = useComputed(multiplyWorker, 'lostBits', operands && [operands, bits]);
  return (
    <Section title="The lost bits">
      <Prose text={text.lostBits} />
      <SegmentedField
        label="The same operands, modulo q"
        options={[11, 12, 13, 14, 15, 16].map((bits) => ({ value: bits, label: 2 ** bits }))}
        value={bits}
        onChange={(bits) => update({ bits })}
      />
      <Result work={work}>{work.data && <LostBitsFigure data={work.data} />}</Result>
    </Section>
  );
}
