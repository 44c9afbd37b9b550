import './security.css';
import type { SecurityEstimate } from 'ntru-playground/lab';
import type { ReactNode } from 'react';
import type { Sizes } from '../../shared/lab/sizes.ts';
import { Figure } from '../../shared/page/figure.tsx';
import { Inline } from '../../shared/text/prose.tsx';
import { useComputed } from '../../shared/worker/hooks.ts';
import { Result } from '../../shared/worker/result.tsx';
import { worker } from './bridge.ts';
import { paperRows } from './paper.ts';
import * as text from './text.ts';

export const sntrup761: Sizes = { ring: 'prime', n: 761, q: 4591, weight: 286, gWeight: 507 };

function Estimates({ sizes, estimate }: { sizes: Sizes; estimate: SecurityEstimate }): ReactNode {
  const attacks = ['meetInTheMiddle', 'hybrid', 'coreSvp'] as const;
  const dearest = Math.max(128, ...attacks.map((attack) => estimate[attack]?.bits ?? 0));
  const { ring, n, q, weight } = sizes;
  const printed = paperRows.find(
    (row) => ring === 'prime' && row.p === n && row.q === q && 2 * row.t === weight,
  );
  const findings = text.findings(estimate, printed?.bits);
  return attacks.map((attack) => {
    const { name, assumptions } = text.attacks[attack];
    const bits = estimate[attack]?.bits;
    return (
      <div className="estimate" key={attack} role="group" aria-label={name}>
        <div className="estimate-head">
          <strong>{name}</strong>
          <span>{bits === undefined ? 'no estimate' : `${Math.round(bits)} bits`}</span>
        </div>
        <div className="estimate-bar" style={{ width: `${(100 * (bits ?? 0)) / dearest}%` }} />
        <div>
          <Inline text={findings[attack]} />
        </div>
        <div className="muted no-present">
          <Inline text={assumptions} />
        </div>
      </div>
    );
  });
}

/** Three estimates of the cost of finding a key, each with its assumptions. `children` head them. */
export function SecurityFigure({
  sizes,
  children,
}: {
  sizes: Sizes;
  children?: ReactNode;
}): ReactNode {
  const work = useComputed(worker, 'estimate', [sizes], 'Estimating the attacks…');
  const shown = work.args?.[0];
  return (
    <Result main work={work}>
      {work.data && shown && (
        <Figure
          name="security"
          working={async () => (await import('./working.ts')).securityWorking(shown, work.data!)}
          sentence={<Inline text={text.sentence} />}
          title={`The cost of finding a key with N = ${shown.n} and q = ${shown.q}`}
          caption={<Inline text={text.securityCaption} />}
        >
          {children}
          <Estimates sizes={shown} estimate={work.data} />
        </Figure>
      )}
    </Result>
  );
}
