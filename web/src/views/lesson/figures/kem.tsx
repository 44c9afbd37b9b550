import type { ReactNode } from 'react';
import { Bytes } from '../../../shared/values/bytes.tsx';
import { Figure } from '../../../shared/page/figure.tsx';
import { Notice } from '../../../shared/page/notice.tsx';
import { OnPage } from '../../../shared/present/staged.tsx';
import { Polynomial } from '../../../shared/values/polynomial.tsx';
import { Transport } from '../../../shared/steps/transport.tsx';
import { useComputed } from '../../../shared/worker/hooks.ts';
import { Result, Verdict } from '../../../shared/worker/result.tsx';
import type { FigureProps } from '../address.ts';
import { worker } from '../bridge.ts';
import type { Attack } from '../chosen-ciphertext.ts';
import { kemOutcome, textbookOutcome } from '../figure-text.ts';
import { SeedControls } from './seed-controls.tsx';

function QueryFigure({ attack, state, update }: FigureProps & { attack: Attack }): ReactNode {
  const position = Math.min(state.step, attack.queries.length - 1);
  const query = attack.queries[position]!;
  return (
    <Figure
      name="queries"
      working={async () => (await import('../working.ts')).queryWorking(attack, position)}
      sentence={textbookOutcome(attack, query)}
      title={`Eve’s query ${position + 1}`}
    >
      <Transport
        label="Query"
        position={position}
        count={attack.queries.length}
        onChange={(step) => update({ step }, 'replace')}
      />
      <Polynomial label="Her forged ciphertext" role="public" coefficients={query.e} />
      <div className="columns">
        <section className="stack">
          <h2>Textbook NTRU answers</h2>
          <Polynomial label="The decryption" coefficients={query.answer} />
          <OnPage>
            <Verdict>
              <Notice tone={query.fits ? 'warning' : 'info'}>
                {textbookOutcome(attack, query)}
              </Notice>
            </Verdict>
          </OnPage>
          {query.fits && <Polynomial label="Eve’s key" coefficients={query.guess!} />}
          {query.fits && <Polynomial label="Alice’s f" role="secret" coefficients={attack.f} />}
        </section>
        <section className="stack">
          <h2>The KEM answers</h2>
          <Bytes label="The shared secret" bytes={query.kemAnswer} />
          <Bytes label="Had Alice chosen another f" bytes={query.otherKemAnswer} />
          <Verdict>
            <Notice tone="good">{kemOutcome(query)}</Notice>
          </Verdict>
        </section>
      </div>
    </Figure>
  );
}

export default function Kem({ state, update }: FigureProps): ReactNode {
  const work = useComputed(worker, 'attack', [state.seed]);
  return (
    <>
      <Result main work={work}>
        {work.data && <QueryFigure attack={work.data} {...{ state, update }} />}
      </Result>
      <SeedControls {...{ state, update }} />
    </>
  );
}
