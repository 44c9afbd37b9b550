import './two-keys.css';
import type { CSSProperties, ReactNode } from 'react';
import type { Role } from '../../shared/drawing/theme.ts';
import { Figure } from '../../shared/page/figure.tsx';
import { OnPage } from '../../shared/present/staged.tsx';
import { Formula } from '../../shared/text/formula.tsx';
import { Inline } from '../../shared/text/prose.tsx';
import { Verdict } from '../../shared/worker/result.tsx';
import * as text from './two-keys-text.ts';
import { TOY_Q, type Rank, type TwoKeys } from './two-keys.ts';

/** One polynomial. A bar's height is the square root of its coefficient, so that ±1 can be seen. */
function Bars({ values }: { values: number[] }): ReactNode {
  const heightOf = (value: number): number =>
    Math.sign(value) * Math.sqrt(Math.abs(value) / (TOY_Q >> 1));
  return (
    <span className="key-bars" role="img" aria-label={values.join(', ')} title={values.join(', ')}>
      {values.map((value, i) => (
        <span key={i} className="glides" style={{ transform: `scaleY(${heightOf(value)})` }} />
      ))}
    </span>
  );
}

function Term({ name, role, rows }: { name: string; role?: Role; rows: number[][][] }): ReactNode {
  const columns = rows[0]!.length;
  return (
    <div
      className={`key-term ${role ? `role-${role}` : ''}`}
      style={{ '--columns': columns } as CSSProperties}
    >
      <Formula tex={name} />
      {rows.flat().map((values, i) => (
        <Bars key={i} values={values} />
      ))}
    </div>
  );
}

const upright = (column: number[][]): number[][][] => column.map((entry) => [entry]);

interface PictureProps {
  keys: TwoKeys;
  sizeField: ReactNode;
  noiseField: ReactNode;
}

export function TwoKeysPicture({ keys, sizeField, noiseField }: PictureProps): ReactNode {
  const { f, g, h } = keys.quotient;
  const { A, s, e, t, solved } = keys.module;
  const rank = s.length as Rank;
  return (
    <Figure
      name="two-keys"
      working={async () => (await import('./working.ts')).twoKeysWorking(keys)}
      slides={text.slides}
      caption={<Inline text={text.caption} />}
    >
      <div className="toolbar">{sizeField}</div>
      <div className="two-keys" style={{ '--rank': rank } as CSSProperties}>
        <OnPage slides={[0]}>
          <section className="stack">
            <h2>NTRU: one quotient</h2>
            <div className="key-quotient">
              <Term name="g" role="secret" rows={[[g]]} />
              <b>÷</b>
              <Term name="f" role="secret" rows={[[f]]} />
              <b>=</b>
              <Term name="h" role="public" rows={[[h]]} />
            </div>
            <p>
              <Inline text={text.quotientCost(rank)} />
            </p>
          </section>
        </OnPage>
        <OnPage slides={[1]}>
          <section className="stack">
            <h2>ML-KEM: a matrix of noisy products</h2>
            <div className="key-module">
              <Term name="A" role="public" rows={A} />
              <b>·</b>
              <Term name="s" role="secret" rows={upright(s)} />
              <b>+</b>
              <Term name="e" role="random" rows={upright(e)} />
              <b>=</b>
              <Term name="t" role="public" rows={upright(t)} />
            </div>
            <p>
              <Inline text={text.moduleCost(rank)} />
            </p>
            <div className="toolbar key-noise">{noiseField}</div>
            <div className="key-attempt">
              <Term name="A^{-1}\,t" rows={[solved]} />
              <Verdict>
                <Inline text={text.attempt(String(solved) === String(s))} />
              </Verdict>
            </div>
          </section>
        </OnPage>
      </div>
    </Figure>
  );
}
