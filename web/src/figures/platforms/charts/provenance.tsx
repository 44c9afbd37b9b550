import { breakdownParts, figureOf, isKemOperation, unitOf, type Kind } from '@benches';
import type { ReactNode } from 'react';
import { Link, useLocation } from 'react-router';
import { writeParameters } from '../../../shared/address/links.ts';
import { Button } from '../../../shared/controls/buttons.tsx';
import { Dialog } from '../../../shared/page/dialog.tsx';
import { formatBytes, formatCount, formatMicroseconds } from '../../../shared/text/format.ts';
import { describeCost, formatClock, isOurs, seriesName, type Figure } from '../figures.ts';
import { isOurSet, operationName } from '../names.ts';
import { KIND_MEANINGS, PART_NAMES } from '../text.ts';

export function KindLabel({ kind }: { kind: Kind }): ReactNode {
  return (
    <span className="kind">
      <span className={`swatch ${kind}`} />
      {kind}
    </span>
  );
}

/** A table's way to a figure's provenance. */
export function KindButton(props: {
  figure?: Figure;
  onPick: (figure: Figure) => void;
}): ReactNode {
  const { figure, onPick } = props;
  if (!figure) return null;
  return (
    <Button
      variant="quiet"
      className="in-picture"
      aria-haspopup="dialog"
      onClick={() => onPick(figure)}
    >
      <KindLabel kind={figure.kind} />
    </Button>
  );
}

function describeParts({ breakdown, ...figure }: Figure): string | undefined {
  if (!breakdown) return undefined;
  return breakdownParts
    .filter((part) => breakdown[part] > 0)
    .map(
      (part) => `${PART_NAMES[part]} ${((100 * breakdown[part]) / figureOf(figure)).toFixed(1)}%`,
    )
    .join(', ');
}

/** Leads to the chart of parts, if that draws this figure. */
function BreakdownLink({ figure, onClick }: { figure: Figure; onClick: () => void }): ReactNode {
  const { pathname, search } = useLocation();
  const { set, operation, implementation, origin, breakdown, batch = 1 } = figure;
  const shown = origin === 'imported' || (isOurs(figure) && implementation === 'tuned');
  if (!breakdown || !shown || !isOurSet(set) || !isKemOperation(operation) || batch > 1)
    return null;
  const settings = new URLSearchParams(pathname.startsWith('/benchmarks') ? search : '');
  return (
    <Link
      to={`/benchmarks?${writeParameters({ set, part: 'cycles' }, settings)}`}
      onClick={onClick}
    >
      See where its time goes
    </Link>
  );
}

function facts(figure: Figure): [string, string | undefined][] {
  const { q1, q3, samples, batch, stackBytes, codeBytes, provenance } = figure;
  const { processor, clockHz, counter, runtime, compiler, flags } = provenance;
  const format = unitOf(figure) === 'cycles' ? formatCount : formatMicroseconds;
  const optional = <Value,>(
    value: Value | undefined,
    show: (value: Value) => string,
  ): string | undefined => (value === undefined ? undefined : show(value));
  const unknown = figure.origin === 'visitor' ? 'a page cannot see it' : 'not stated';
  return [
    ['Figure', describeCost(figure) + (batch ? ` for each key, in a batch of ${batch}` : '')],
    ['Kind', `${figure.kind}: ${KIND_MEANINGS[figure.kind]}`],
    ['Quartiles', optional(q1, (low) => `${format(low)} to ${format(q3 ?? low)}`)],
    ['Standard deviation', optional(figure.stdev, format)],
    ['Samples', optional(samples, formatCount)],
    ['Parts', describeParts(figure)],
    ['Implementation', seriesName(figure)],
    ['Processor', processor ?? unknown],
    ['Clock', optional(clockHz, formatClock)],
    ['Counter', optional(counter, (name) => (name === 'tsc' ? 'time-stamp ticks' : 'core cycles'))],
    ['Runs in', runtime],
    ['Compiler', compiler],
    ['Flags', flags],
    ['RAM', optional(stackBytes, formatBytes)],
    ['Code', optional(codeBytes, formatBytes)],
    ['Source', figure.source],
    ['Hash of the code', provenance.sourceHash],
    ['Command', provenance.command],
    ['Date', provenance.date],
  ];
}

export function ProvenanceDialog(props: { figure?: Figure; onClose: () => void }): ReactNode {
  const { figure, onClose } = props;
  if (!figure) return null;
  const title = `${operationName(figure.operation)}: ${figure.set}, ${figure.device}`;
  return (
    <Dialog className="provenance" title={title} onClose={onClose}>
      <dl>
        {facts(figure).map(
          ([name, value]) =>
            value && (
              <div key={name}>
                <dt>{name}</dt>
                <dd>{value}</dd>
              </div>
            ),
        )}
      </dl>
      <BreakdownLink figure={figure} onClick={onClose} />
    </Dialog>
  );
}
