import type { ReactNode } from 'react';
import { Examples } from '../../../shared/algebra/examples.tsx';
import { TextField } from '../../../shared/controls/fields.tsx';
import {
  cross,
  gaussSteps,
  shortestVector,
  type GaussStep,
  type PlaneBasis,
  type Vector,
} from '../../../shared/lab/plane.ts';
import { Controls } from '../../../shared/page/layout.tsx';
import { Table, type Column } from '../../../shared/page/table.tsx';
import { InputScope } from '../../../shared/state/input-scope.tsx';
import { Formula } from '../../../shared/text/formula.tsx';
import { Prose } from '../../../shared/text/prose.tsx';
import { Result } from '../../../shared/worker/result.tsx';
import type { PartProps, State } from '../address.ts';
import { publicKeyOf } from './integer-ntru.ts';
import { KeyFigure } from './key-figure.tsx';
import { parseBasis } from './parse-basis.ts';
import { PlaneFigure } from './plane-figure.tsx';
import type { HandleName } from './plane-picture.tsx';
import { zoomFor } from './scale.ts';
import * as text from './text.ts';

const CLEARED = {
  u: undefined,
  v: undefined,
  basis: undefined,
  target: undefined,
  gaussStep: undefined,
  e: undefined,
};

const EXAMPLES: Record<string, Partial<State>> = {
  'A small basis': CLEARED,
  'NTRU on whole numbers': { ...CLEARED, u: [1, 100], v: [0, 131] },
  // The key and the ciphertext of Hoffstein, Pipher and Silverman's example.
  'The same, with 12 digits': {
    ...CLEARED,
    u: [1, 39245579300],
    v: [0, 122430513841],
    e: '18357558717',
  },
};

const COLUMNS: Column<GaussStep>[] = [
  { header: 'Step', cell: (_, i) => i + 1 },
  { header: 'New vector', cell: ({ move }) => move && <Formula tex={text.moveTex(move)} /> },
  { header: <Formula tex="u" />, cell: ({ basis }) => text.formatVector(basis[0]), numeric: true },
  { header: <Formula tex="v" />, cell: ({ basis }) => text.formatVector(basis[1]), numeric: true },
];

/** A target that suits the lattice's scale. The lattice of a key has none, unless it is small. */
function usualTarget(start: PlaneBasis, reduced: PlaneBasis): Vector | undefined {
  if (zoomFor(start) === 1) return [-6, 5];
  const zoom = zoomFor(reduced);
  return publicKeyOf(start) ? undefined : [Math.round(-6 * zoom), Math.round(5 * zoom)];
}

export function PlanePart({ state, update }: PartProps): ReactNode {
  const typed = state.basis === undefined ? undefined : parseBasis(state.basis);
  const start = typed?.basis ?? ([state.u, state.v] as const);
  const steps = cross(...start) === 0 ? [{ basis: start }] : gaussSteps(start);
  const position = Math.min(state.gaussStep, steps.length - 1);
  const reduced = steps.at(-1)!.basis;
  const target = state.target ?? usualTarget(start, reduced);
  const publicKey = publicKeyOf(start);
  const [[a, b], [c, d]] = start;
  const isKeyByColumns =
    typed?.basis &&
    !publicKey &&
    publicKeyOf([
      [a, c],
      [b, d],
    ]);

  function move(name: HandleName, to: Vector): void {
    const [u, v] = steps[position]!.basis;
    const restart = { u, v, target, basis: undefined, gaussStep: 0 };
    update({ ...(name === 'target' ? {} : restart), [name]: to }, 'replace');
  }

  /** `u` and `v` keep the last basis that could be read, for the picture to stand on meanwhile. */
  function type(basis: string): void {
    const [u, v] = parseBasis(basis).basis ?? start;
    update({ basis, u, v, target: undefined, gaussStep: undefined }, 'replace');
  }

  return (
    <>
      <Result>
        <PlaneFigure
          {...{ steps, position, target }}
          onSeek={(gaussStep) => update({ gaussStep }, 'replace')}
          onMove={move}
        />
      </Result>
      <Controls>
        <TextField
          wide
          label="Basis"
          hint={isKeyByColumns ? text.columnsHint : text.basisHint}
          error={typed?.error}
          value={state.basis ?? start.map(text.formatVector).join(', ')}
          onChange={type}
        />
      </Controls>
      <Examples examples={EXAMPLES} onPick={update} />
      <Result>
        {publicKey && (
          <InputScope>
            <KeyFigure
              publicKey={publicKey}
              basis={start}
              shortest={shortestVector(reduced)}
              ciphertext={state.e ?? ''}
              onType={(e) => update({ e }, 'replace')}
            />
          </InputScope>
        )}
        <details className="plane-steps">
          <summary>Every step in numbers</summary>
          <Table
            caption="The steps of the reduction"
            columns={COLUMNS}
            rows={steps}
            isCurrent={(_, i) => i === position}
          />
        </details>
      </Result>
      <Prose text={text.plane} />
    </>
  );
}
