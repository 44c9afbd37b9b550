import '../../../figures/attack/attack.css';
import type { ReactNode } from 'react';
import { useTween } from '../../../shared/drawing/use-tween.ts';
import { Button } from '../../../shared/controls/buttons.tsx';
import { Figure } from '../../../shared/page/figure.tsx';
import { Stats } from '../../../shared/page/layout.tsx';
import { Notice } from '../../../shared/page/notice.tsx';
import { Inline, Prose } from '../../../shared/text/prose.tsx';
import { Transport } from '../../../shared/steps/transport.tsx';
import type { PartProps } from '../address.ts';
import { formatVector, PlanePicture, type HandleName } from './plane-picture.tsx';
import {
  basisBetween,
  closestPoint,
  cross,
  distance,
  gaussSteps,
  pointsWithin,
  REACH,
  roundToLattice,
  shortestVector,
  type PlaneBasis,
  type Vector,
} from '../../../shared/lab/plane.ts';
import * as text from '../text.ts';

interface PlaneState {
  u: Vector;
  v: Vector;
  target: Vector;
  /** The steps of Gauss's reduction taken so far. */
  gaussStep: number;
}

function describe(basis: PlaneBasis, reduced: PlaneBasis, target: Vector) {
  return {
    points: pointsWithin(basis, [REACH[0] + 6, REACH[1] + 1]),
    shortest: shortestVector(reduced),
    closest: closestPoint(reduced, target),
    rounded: roundToLattice(basis, target),
  };
}

/** A basis to drag, and Gauss's reduction of it. */
function PlaneFigure(props: {
  value: PlaneState;
  onChange: (patch: Partial<PlaneState>) => void;
}): ReactNode {
  const { value, onChange } = props;
  const { u, v, target } = value;
  const area = Math.abs(cross(u, v));
  const steps = area === 0 ? [{ basis: [u, v] as const }] : gaussSteps([u, v]);
  const position = Math.min(value.gaussStep, steps.length - 1);
  const step = steps[position]!;
  // A drag returns to step 0, and must follow the pointer at once.
  const moment = Math.min(useTween(position), position === 0 ? 0 : steps.length - 1);
  const lattice = area === 0 ? null : describe(step.basis, steps.at(-1)!.basis, target);

  function move(name: HandleName, to: Vector): void {
    const restart = { u: step.basis[0], v: step.basis[1], gaussStep: 0 };
    onChange({ ...(name === 'target' ? {} : restart), [name]: to });
  }
  const away = (point: Vector): string =>
    `${formatVector(point)}, ${distance(point, target).toFixed(1)} away`;

  return (
    <Figure name="plane" caption={<Inline text={text.planeCaption} />}>
      <Transport
        label="Reduction step"
        position={position}
        count={steps.length}
        onChange={(gaussStep) => onChange({ gaussStep })}
      />
      <div className="plane-layout">
        <div className="stack">
          <PlanePicture
            basis={step.basis}
            drawn={basisBetween(steps, moment)}
            target={target}
            lattice={lattice}
            onMove={move}
          />
        </div>
        {lattice ? (
          <Stats
            items={[
              { label: 'Basis', value: step.basis.map(formatVector).join(', ') },
              { label: 'Area of a cell', value: area },
              { label: 'Shortest vector', value: formatVector(lattice.shortest) },
              { label: 'Closest point', value: away(lattice.closest) },
              { label: 'Found by rounding', value: away(lattice.rounded) },
            ]}
          />
        ) : (
          <Notice tone="warning">{text.dependent}</Notice>
        )}
      </div>
      {lattice && (
        <div className="step-sentence" aria-live="polite">
          <Inline text={text.gaussStep(step, position === steps.length - 1)} />
        </div>
      )}
    </Figure>
  );
}

export function PlanePart({ state, update }: PartProps): ReactNode {
  const reset = { u: undefined, v: undefined, target: undefined, gaussStep: undefined };
  return (
    <>
      <PlaneFigure value={state} onChange={(patch) => update(patch, 'replace')} />
      <div className="no-print">
        <Button variant="quiet" onClick={() => update(reset)}>
          Restore the example
        </Button>
      </div>
      <Prose text={text.plane} />
    </>
  );
}
