import type { VectorBits } from 'ntru-playground/teach';
import { memo, type ReactNode } from 'react';
import { ScrollX } from '../../../shared/page/layout.tsx';
import { excerpt, type Quotation } from './excerpt.ts';

interface SourceLinesProps {
  quotation: Quotation;
  bits: VectorBits;
}

export const SourceLines = memo(function SourceLines({
  quotation,
  bits,
}: SourceLinesProps): ReactNode {
  return (
    <div className="source-lines no-present">
      <p className="muted">
        The C being run, from <code>csrc/vector/{quotation.file}</code>, less its hooks and hints to
        the compiler
      </p>
      <ScrollX role="region" label="The C being run">
        <pre>
          {excerpt(quotation, bits).map(({ text, running }, index) => {
            const Line = running ? 'mark' : 'span';
            return <Line key={index}>{`${text}\n`}</Line>;
          })}
        </pre>
      </ScrollX>
    </div>
  );
});
