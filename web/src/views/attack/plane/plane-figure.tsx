import '../../../figures/attack/attack.css';
import type { ReactNode } from 'react';
import { useTween } from '../../../shared/drawing/use-tween.ts';
import {
  areaOf,
  basisBetween,
  closestPoint,
  distance,
  roundToLattice,
  shortestVector,
  type GaussStep,
  type Vector,
} from '../../../shared/lab/plane.ts';
import { Figure } from '../../../shared/page/figure.tsx';
import { Stats } from '../../../shared/page/layout.tsx';
import { Notice } from '../../../shared/page/notice.tsx';
import { Sentence } from '../../../shared/present/staged.tsx';
import type { Playback } from '../../../shared/steps/stepper.tsx';
import { Transport } from '../../../shared/steps/transport.tsx';
import { Inline } from '../../../shared/text/prose.tsx';
import { PlanePicture, type HandleName } from './plane-picture.tsx';
import { zoomFor } from './scale.ts';
import * as text from './text.ts';

interface PlaneFigureProps extends Playback {
  steps: GaussStep[];
  target?: Vector;
  onMove: (name: HandleName, to: Vector) => void;
}

const unbroken = (vector: Vector): string => text.formatVector(vector).replace(' ', '\u00a0');

/** A basis to drag, and Gauss's reduction of it. */
export function PlaneFigure({
  steps,
  position,
  target,
  onSeek,
  onMove,
}: PlaneFigureProps): ReactNode {
  const [{ basis }, { basis: reduced }] = [steps[position]!, steps.at(-1)!];
  const area = areaOf(basis);
  // A drag returns to step 0, and must follow the pointer at once.
  const moment = Math.min(useTween(position), position === 0 ? 0 : steps.length - 1);
  const [before, after] = [Math.floor(moment), Math.ceil(moment)].map((i) =>
    zoomFor([...steps[i]!.basis, target ?? [0, 0]]),
  ) as [number, number];
  const lattice = area === 0n ? undefined : reduced;
  const guesses =
    lattice && target
      ? { closest: closestPoint(lattice, target), rounded: roundToLattice(basis, target) }
      : undefined;
  const away = (point: Vector): string =>
    `${text.formatVector(point)}, ${distance(point, target!).toFixed(1)} away`;

  return (
    <Figure
      name="plane"
      working={async () => (await import('./working.ts')).planeWorking(steps, position, target)}
      caption={<Inline text={text.caption(target !== undefined)} />}
    >
      <Transport
        label="Reduction step"
        position={position}
        count={steps.length}
        onChange={onSeek}
      />
      <div className="plane-layout">
        <div className="stack">
          <PlanePicture
            {...{ basis, target, lattice, guesses, onMove }}
            drawn={basisBetween(steps, moment)}
            zoom={before + (after - before) * (moment % 1)}
          />
        </div>
        {lattice ? (
          <Stats
            items={[
              { label: 'Basis', value: basis.map(unbroken).join(', ') },
              { label: 'Area of a cell', value: String(area) },
              { label: 'Shortest vector', value: text.formatVector(shortestVector(lattice)) },
              ...(guesses
                ? [
                    { label: 'Closest point', value: away(guesses.closest) },
                    { label: 'Found by rounding', value: away(guesses.rounded) },
                  ]
                : []),
            ]}
          />
        ) : (
          <Notice tone="warning">{text.dependent}</Notice>
        )}
      </div>
      {lattice && (
        <Sentence className="step-sentence">
          <Inline text={text.gaussStep(steps, position)} />
        </Sentence>
      )}
    </Figure>
  );
}
