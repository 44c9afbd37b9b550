import './reencryption.css';
import type { ReactNode } from 'react';
import { Figure } from '../../shared/page/figure.tsx';
import { Notice } from '../../shared/page/notice.tsx';
import { Inline } from '../../shared/text/prose.tsx';
import { useComputed } from '../../shared/worker/hooks.ts';
import { Result, Verdict } from '../../shared/worker/result.tsx';
import { BitStrips } from './bit-strips.tsx';
import { worker } from './bridge.ts';
import { Loop } from './loop.tsx';
import * as text from './text.ts';

interface ReencryptionFigureProps {
  seed: string;
  /** The bit that is flipped, or `UNTOUCHED`. */
  tamper: number;
  onTamper: (bit: number) => void;
}

/** The check that turns encryption into a KEM, on a toy ciphertext with one bit flipped. */
export function ReencryptionFigure({ seed, tamper, onTamper }: ReencryptionFigureProps): ReactNode {
  const work = useComputed(worker, 'attempts', [seed], 'Making keys…');
  if (!work.data) return <Result main work={work} />;

  const { untouched, flipped } = work.data;
  const attempt = flipped[tamper] ?? untouched;
  const { title, detail } = text.verdict(attempt);
  return (
    <Result main work={work}>
      <Figure
        name="check"
        working={async () => (await import('./working.ts')).checkWorking(work.data!, tamper)}
        sentence={<Inline text={text.sentence} />}
        caption={<Inline text={text.caption} />}
      >
        <p className="prose reencryption-lead no-present">
          <Inline text={text.lead} />
        </p>
        <BitStrips {...{ untouched, flipped, tamper, onTamper }} />
        <div className="reencryption">
          <Loop attempt={attempt} />
          <Verdict>
            <Notice tone={attempt.accepted ? 'good' : 'warning'} title={title}>
              <Inline text={detail} />
            </Notice>
          </Verdict>
        </div>
      </Figure>
    </Result>
  );
}
