import type { KeySearch } from 'ntru-playground/lab';
import type { ReactNode } from 'react';
import { Chart } from '../../shared/chart.tsx';
import { SeedField, SelectField } from '../../shared/fields.tsx';
import { formatCount } from '../../shared/format.ts';
import { RingField } from '../../shared/lab/ring-field.tsx';
import { Controls, Figure, Stats } from '../../shared/layout.tsx';
import { Polynomial } from '../../shared/polynomial.tsx';
import { Inline, Prose } from '../../shared/prose.tsx';
import { useComputed } from '../../shared/worker/hooks.ts';
import { WorkStatus } from '../../shared/worker/work-status.tsx';
import { guessSizes, type PartProps } from './address.ts';
import { worker } from './bridge.ts';
import * as text from './text.ts';
import { toyWeight } from './toy-scheme.ts';

interface Race {
  n: number;
  halves: KeySearch;
  whole: KeySearch;
}

/** The number of ternary polynomials with the weight of f. */
function candidates(n: number): number {
  let count = 1;
  for (let i = 0; i < toyWeight(n); i++) count = (count * 2 * (n - i)) / (i + 1);
  return count;
}

const effort = ({ key, guesses }: KeySearch): string =>
  key ? `${formatCount(guesses)} guesses` : `gave up after ${formatCount(guesses)}`;

const compact = new Intl.NumberFormat('en-US', { notation: 'compact' }).format;

function GuessFigure({ races }: { races: Race[] }): ReactNode {
  const { n, halves, whole } = races.at(-1)!;
  const counts = (method: 'halves' | 'whole') =>
    races
      .filter((race) => race[method].key)
      .map((race) => ({ x: race.n, y: race[method].guesses }));
  return (
    <Figure caption={<Inline text={text.guessCaption} />}>
      <Chart
        label="Guesses until the key is found, against N"
        kind="line"
        series={[
          { label: 'Meet in the middle', points: counts('halves') },
          { label: 'Brute force', points: counts('whole') },
          {
            label: 'All candidates',
            points: races.map(({ n }) => ({ x: n, y: candidates(n) })),
            dashed: true,
          },
        ]}
        x={{ label: 'N' }}
        y={{ label: 'Guesses', log: true, format: compact }}
      />
      <Stats
        items={[
          { label: `Candidates at N = ${n}`, value: formatCount(candidates(n)) },
          { label: 'Brute force', value: effort(whole) },
          { label: 'Meet in the middle', value: effort(halves) },
          { label: 'Halves stored', value: formatCount(halves.stored) },
          { label: 'Pairs tried', value: formatCount(halves.collisions) },
        ]}
      />
      {halves.key && (
        <>
          {['low', 'high'].map((side) => (
            <Polynomial
              key={side}
              label={`The ${side} half of f`}
              role="secret"
              coefficients={halves.key!.f.map((c, i) => (i < n >> 1 === (side === 'low') ? c : 0))}
            />
          ))}
          <Polynomial
            label="Together they give a ternary g"
            role="secret"
            coefficients={halves.key.g}
          />
        </>
      )}
    </Figure>
  );
}

export function GuessPart({ state: { ring, size, seed }, update }: PartProps): ReactNode {
  const work = useComputed(worker, 'guess', [ring, guessSizes.filter((n) => n <= size), seed]);
  return (
    <>
      {work.data && <GuessFigure races={work.data} />}
      <WorkStatus work={work} />
      <Controls>
        <RingField value={ring} onChange={(ring) => update({ ring })} />
        <SelectField
          label="Largest N"
          options={guessSizes.map((n) => ({ value: n, label: n }))}
          value={size}
          onChange={(size) => update({ size })}
        />
        <SeedField value={seed} onChange={(seed, mode) => update({ seed }, mode)} />
      </Controls>
      <Prose text={text.guess} />
    </>
  );
}
