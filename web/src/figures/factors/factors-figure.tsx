import './factors.css';
import type { ReactNode } from 'react';
import { Button } from '../../shared/controls/buttons.tsx';
import { clamp } from '../../shared/drawing/scale.ts';
import { Figure } from '../../shared/page/figure.tsx';
import { Inline } from '../../shared/text/prose.tsx';
import { useComputed } from '../../shared/worker/hooks.ts';
import { Result } from '../../shared/worker/result.tsx';
import type { RingSizes } from './address.ts';
import { worker } from './bridge.ts';
import { centredRange } from './evaluation.ts';
import { RingPanel } from './ring-panel.tsx';
import { RootRuler } from './root-ruler.tsx';
import { caption, lead, sentence } from './text.ts';

interface FactorsFigureProps {
  /** Null while the sizes on screen are refused. */
  sizes: RingSizes | null;
  seed: string;
  /** The number t that is put in place of x. */
  value: number;
  onChange: (t: number) => void;
}

/** Three moduli factored side by side, and what a root of each does to a ciphertext. */
export function FactorsFigure({ sizes, seed, value, onChange }: FactorsFigureProps): ReactNode {
  const within = (q: number): number => clamp(value, ...centredRange(q));
  const work = useComputed(
    worker,
    'evaluate',
    sizes && [sizes, seed, within(sizes.q)],
    'Factoring…',
  );
  if (!work.data || !work.args) return <Result main work={work} />;
  const [{ q }, , evaluatedAt] = work.args;
  const t = within(q);
  const roots = work.data.flatMap((ring) => ring.roots).sort((a, b) => a - b);
  return (
    <Result main work={work}>
      <Figure
        name="factors"
        working={async () =>
          (await import('./working.ts')).factorsWorking(work.data!, q, evaluatedAt)
        }
        sentence={<Inline text={sentence(q)} />}
        caption={<Inline text={caption} />}
      >
        <p className="factors-lead no-present">
          <Inline text={lead(q)} />
        </p>
        <div className="stack">
          <div className="ring-panels">
            {work.data.map((evaluated) => (
              <RingPanel key={evaluated.ring} evaluated={evaluated} t={evaluatedAt} />
            ))}
          </div>
          <div className="root-ruler">
            <div className="root-ruler-head">
              <span>The roots modulo {q}</span>
              <Button
                className="no-print"
                onClick={() => onChange(roots.find((root) => root > t) ?? roots[0]!)}
              >
                Next root
              </Button>
            </div>
            <RootRuler rings={work.data} {...{ q, t, onChange }} />
          </div>
        </div>
      </Figure>
    </Result>
  );
}
