import { pqm4Caveats } from '@benches';
import type { ReactNode } from 'react';
import { BarChart } from '../../../figures/platforms/charts/bar-chart.tsx';
import type { Bar } from '../../../figures/platforms/charts/bar-layout.ts';
import { groupBy } from '../../../figures/platforms/figures.ts';
import { operationName } from '../../../figures/platforms/names.ts';
import { bestBuilds, fits, isFromPqm4, operationsOf } from './candidates.ts';
import type { Candidate, Measure, Needs } from './candidates.ts';
import * as text from './text.ts';
import { buildOf } from './verdict.ts';

/** Places among the theme's series. */
const COLOURS = { keygen: 0, encaps: 1, decaps: 2, sending: 3, ntru: 0, rival: 4, unfit: 7 };

interface Props {
  candidates: Candidate[];
  needs: Needs;
  measure: Measure;
  /** The platform and the needs, in words. */
  setting: string;
}

export function CandidateChart({ candidates, needs, measure, setting }: Props): ReactNode {
  const steps = [...operationsOf(needs), 'sending' as const].map((step) => ({
    step,
    label: step === 'sending' ? 'Sending' : operationName(step),
    colour: COLOURS[step],
  }));
  const inSteps = measure === 'handshake';

  function barOf(candidate: Candidate): Bar {
    const { facts, figures, isNtru } = candidate;
    const remark = fits(candidate) ? buildOf(candidate) : text.whyNot(candidate, needs);
    const bar = {
      name: facts.set,
      figure: figures[measure === 'keygen' || measure === 'encaps' ? measure : 'decaps'],
      value: candidate[measure],
      text: `${text.valueOf(candidate, measure)} · ${remark}`,
      colour: COLOURS[fits(candidate) ? (isNtru ? 'ntru' : 'rival') : 'unfit'],
    };
    if (!inSteps || !fits(candidate)) return bar;
    return { ...bar, segments: steps.map((part) => ({ ...part, value: candidate[part.step] })) };
  }

  const best = bestBuilds(candidates, measure, needs);
  const titleOf = (entry: Candidate): string => (fits(entry) ? text.sideOf(entry) : 'Does not fit');
  const hasPqm4 = candidates.some(isFromPqm4);
  const isSize = measure === 'ram' || measure === 'code';
  const caption = [
    `${setting}.`,
    text.handshake[needs.keys],
    text.chart,
    measure === 'energy' && `The estimate is the handshake’s time at ${needs.power} mW.`,
    hasPqm4 && !isSize && measure !== 'wire' && pqm4Caveats.clock,
  ];
  return (
    <BarChart
      name="candidates"
      working={async () => (await import('../working.ts')).candidatesWorking(best, needs)}
      sentence={`${setting}.`}
      title={`${text.HEADERS[measure]}: shorter is better`}
      caption={caption.filter(Boolean).join(' ')}
      caveat={hasPqm4 && isSize ? pqm4Caveats[measure] : undefined}
      colourKey={inSteps ? steps : undefined}
      sources={measure === 'wire' ? [...new Set(best.map(({ facts }) => facts.sizeSource))] : []}
      axis={{ format: (value) => (value === 0 ? '0' : text.FORMATS[measure](value)) }}
      groups={groupBy(best, titleOf).map((side) => ({
        title: titleOf(side[0]),
        bars: side.map(barOf),
      }))}
      headingsAbove
    />
  );
}
