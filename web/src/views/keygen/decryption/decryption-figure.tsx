import './decryption.css';
import type { TeachingSetName } from 'ntru-playground/teach';
import type { ReactNode } from 'react';
import { Button } from '../../../shared/controls/buttons.tsx';
import { Field } from '../../../shared/controls/field.tsx';
import { SegmentedField } from '../../../shared/controls/fields.tsx';
import { Figure } from '../../../shared/page/figure.tsx';
import { Controls } from '../../../shared/page/layout.tsx';
import { Notice } from '../../../shared/page/notice.tsx';
import { Transport } from '../../../shared/steps/transport.tsx';
import { Sentence, OnPage, OnStage } from '../../../shared/present/staged.tsx';
import { differences } from '../../../shared/scheme/entries.ts';
import { findSet } from '../../../shared/scheme/sets.ts';
import { Inline } from '../../../shared/text/prose.tsx';
import { Polynomial } from '../../../shared/values/polynomial.tsx';
import { WindowPlot } from '../../../shared/window/window-plot.tsx';
import { useComputed } from '../../../shared/worker/hooks.ts';
import { Result, Verdict } from '../../../shared/worker/result.tsx';
import { worker } from '../bridge.ts';
import { Clock } from './clock.tsx';
import * as text from './text.ts';

/** Without `q`, the set's own. Without `stage`, the one in which `q` matters. */
interface Position {
  q?: number;
  stage?: number;
}

interface DecryptionFigureProps extends Position {
  set: TeachingSetName;
  seed: string;
  onChange: (position: Position) => void;
}

/** Why decryption works, with q on a slider until it does not. */
export function DecryptionFigure(props: DecryptionFigureProps): ReactNode {
  const { set, seed, q = findSet(set).q, onChange } = props;
  const work = useComputed(worker, 'decrypt', [set, seed, q], 'Making keys…');
  if (!work.data || !work.args) return <Result main work={work} />;

  const { decryption, moduli, firstFailure } = work.data;
  const { kind, sent, read } = decryption;
  const [shownSet, , shownQ] = work.args;
  const real = findSet(shownSet);
  const { symbols, stages, caption } = text.STORIES[real.family];
  const stage = props.stage ?? (kind === 'clock' ? 2 : 0);
  const wrong = differences(sent, read);
  const canShrink = wrong.length === 0 && firstFailure !== undefined;
  // The first two stages of the clock look the same at every q.
  const choose = (value?: number): void =>
    onChange(kind === 'clock' ? { q: value, stage: undefined } : { q: value });

  return (
    <Result main work={work}>
      <Figure
        name="decryption"
        working={async () =>
          (await import('./working.ts')).decryptionWorking(real, shownQ, decryption)
        }
        caption={<Inline text={`${caption} ${text.shipped(real)}`} />}
      >
        <div className="prose decryption-story no-present">
          <p>
            <Inline text={symbols} />
          </p>
          <Sentence className="decryption-stage">
            <Inline text={stages[stage]![1]} />
          </Sentence>
        </div>
        {kind === 'clock' ? (
          <Clock decryption={decryption} q={shownQ} stage={stage} />
        ) : (
          <WindowPlot {...decryption} stage={stage} />
        )}
        <OnStage>
          <Transport
            label="Stage"
            position={stage}
            count={stages.length}
            stepsPerSecond={0.25}
            onChange={(to) => onChange({ stage: to })}
          />
        </OnStage>
        <Controls>
          <div className="decryption-modulus">
            <ModulusSlider q={q} moduli={moduli} onChange={choose} />
            <Button onClick={() => choose(canShrink ? firstFailure : undefined)}>
              {canShrink ? text.shrink[kind] : `Go back to q = ${real.q}`}
            </Button>
          </div>
          <OnPage>
            <SegmentedField
              label="Stage"
              options={stages.map(([label], value) => ({ value, label }))}
              value={stage}
              onChange={(value) => onChange({ stage: value })}
            />
          </OnPage>
        </Controls>
        <Verdict>
          <Notice tone={wrong.length === 0 ? 'good' : 'warning'}>
            <Inline text={text.verdict(decryption)} />
          </Notice>
        </Verdict>
        {kind === 'window' && stage === 2 && (
          <>
            <OnPage>
              <Polynomial label="Bob sent" role="secret" height={28} coefficients={sent} />
              <Polynomial
                label="Alice reads"
                role="secret"
                height={28}
                coefficients={read}
                highlight={wrong}
              />
            </OnPage>
          </>
        )}
      </Figure>
    </Result>
  );
}

interface ModulusSliderProps {
  q: number;
  moduli: number[];
  onChange: (q: number) => void;
}

/** A link may hold a q between two of the `moduli`. The knob then stands at the smaller. */
function ModulusSlider({ q, moduli, onChange }: ModulusSliderProps): ReactNode {
  return (
    <Field label={`Modulus q = ${q}`}>
      {(attributes) => (
        <input
          {...attributes}
          type="range"
          max={moduli.length - 1}
          value={moduli.findLastIndex((modulus) => modulus <= q)}
          aria-valuetext={String(q)}
          onChange={(event) => onChange(moduli[event.target.valueAsNumber]!)}
        />
      )}
    </Field>
  );
}
