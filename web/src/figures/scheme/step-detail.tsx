import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { BitField } from '../../shared/values/bit-field.tsx';
import { Button } from '../../shared/controls/buttons.tsx';
import { Formula } from '../../shared/text/formula.tsx';
import { Notice } from '../../shared/page/notice.tsx';
import { FigureTitle, OnStage, Sentence } from '../../shared/present/staged.tsx';
import { Inline } from '../../shared/text/prose.tsx';
import { entryLink, type EntryReference } from '../../shared/scheme/entry-reference.ts';
import { EntryValue } from '../../shared/scheme/entry-value.tsx';
import { Verdict } from '../../shared/worker/result.tsx';
import { openedBy, type Step } from '../../shared/scheme/steps.ts';

interface StepDetailProps {
  steps: Step[];
  reference: EntryReference;
  q: number;
  /** Brings the figure of the sorting network, or of the encoder, into sight. */
  onLookInside: () => void;
}

/** More operands than this are left to the listing in a presentation. */
const MOST_PRESENTED = 3;

/** One step: what it does and why, its operands, and its result. */
export function StepDetail({ steps, reference, q, onLookInside }: StepDetailProps): ReactNode {
  const step = steps[reference.entry]!;
  const { entry, title, line, explanation, definitions } = step;
  const view = openedBy(entry);

  const value = ({ entry, tex, role, meaning, changed }: Step, height: number): ReactNode => (
    <EntryValue
      key={entry.name}
      entry={entry}
      q={q}
      label={entry.name}
      name={<Formula tex={tex} />}
      role={role}
      note={meaning}
      highlight={2 * changed.length < entry.value.length ? changed : undefined}
      height={height}
    />
  );

  return (
    <div className="step">
      <div aria-live="polite">
        <h2 className="no-present">{title}</h2>
        <OnStage>
          <FigureTitle>{title}</FigureTitle>
        </OnStage>
        <div className="step-line">
          <Formula tex={line} />
        </div>
        <Sentence className="prose">
          <Inline text={explanation} />
        </Sentence>
        {definitions.length > 0 && (
          <p className="step-definitions no-present">
            <Inline text={definitions.join(' ')} />
          </p>
        )}
      </div>
      {entry.operands.length > 0 && (
        <section
          className={
            entry.operands.length > MOST_PRESENTED ? 'step-values no-present' : 'step-values'
          }
          aria-label="Operands"
        >
          <span className="eyebrow">From</span>
          {entry.operands.map((operand) => value(steps[operand.entry]!, 44))}
        </section>
      )}
      <section className="step-values" aria-label="Result">
        <span className="eyebrow">Result</span>
        {entry.kind === 'check' ? (
          <Verdict>
            <Notice
              tone={entry.value[0] ? 'good' : 'warning'}
              title={entry.value[0] ? 'Passed' : 'Failed'}
            />
          </Verdict>
        ) : entry.value.length === 0 ? (
          <Notice tone="warning" title="There is no inverse" />
        ) : (
          value(step, 72)
        )}
        {entry.operands.length === 0 && entry.value instanceof Uint8Array && (
          <BitField
            bytes={entry.value}
            role={step.role}
            height={128}
            label={`The bits of ${entry.name}`}
          />
        )}
      </section>
      {(entry.sort || entry.radix) && (
        <Button className="no-present" onClick={onLookInside}>
          Look inside the {entry.sort ? 'sampler' : 'encoder'} ↓
        </Button>
      )}
      {view && (
        <Link className="button primary no-present" to={entryLink(view, reference)}>
          {view === '/multiply' ? 'Open this product' : 'Open this inversion'} →
        </Link>
      )}
    </div>
  );
}
