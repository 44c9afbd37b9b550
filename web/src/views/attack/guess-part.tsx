import type { GuessResult } from 'ntru-playground/lab';
import type { ReactNode } from 'react';
import { Chart } from '../../shared/charts/chart.tsx';
import { SeedField, SelectField } from '../../shared/controls/fields.tsx';
import { formatCount } from '../../shared/text/format.ts';
import { RingField, type LabRing } from '../../shared/lab/ring-field.tsx';
import { Figure } from '../../shared/page/figure.tsx';
import { Controls, Stats } from '../../shared/page/layout.tsx';
import { OnPage } from '../../shared/present/staged.tsx';
import { Polynomial } from '../../shared/values/polynomial.tsx';
import { Inline, Prose } from '../../shared/text/prose.tsx';
import { useComputed } from '../../shared/worker/hooks.ts';
import { Result } from '../../shared/worker/result.tsx';
import { guessSizes, type PartProps } from './address.ts';
import { worker } from './bridge.ts';
import { candidates, type Race } from './efforts.ts';
import * as text from './text.ts';

const effort = ({ key, guesses }: GuessResult): string =>
  key ? `${formatCount(guesses)} guesses` : `gave up after ${formatCount(guesses)}`;

function GuessFigure({ races, ring }: { races: Race[]; ring: LabRing }): ReactNode {
  const { n, halves, whole } = races.at(-1)!;
  const [key, middle] = [halves.key, Math.floor(n / 2)];
  const counts = (method: 'halves' | 'whole') =>
    races
      .filter((race) => race[method].key)
      .map((race) => ({ x: race.n, y: race[method].guesses }));
  return (
    <Figure
      name="guesses"
      working={async () => (await import('./working.ts')).guessesWorking(races, ring)}
      slides={key ? text.guessSlides : text.guessSlides.slice(0, 1)}
      title="Guesses until the key is found"
      caption={<Inline text={text.guessCaption} />}
    >
      <OnPage slides={[0]}>
        <Chart
          label="Guesses until the key is found, against N"
          kind="line"
          series={[
            { label: 'Meet in the middle', points: counts('halves') },
            { label: 'Brute force', points: counts('whole') },
            {
              label: 'Every possible f',
              points: races.map(({ n }) => ({ x: n, y: candidates(n) })),
              dashed: true,
            },
          ]}
          x={{ label: 'Coefficients N' }}
          y={{ label: 'Guesses', log: true }}
        />
      </OnPage>
      <Stats
        items={[
          { label: `Possible f at N = ${n}`, value: formatCount(candidates(n)) },
          { label: 'Brute force', value: effort(whole) },
          { label: 'Meet in the middle', value: effort(halves) },
          { label: 'Halves stored', value: formatCount(halves.stored) },
          { label: 'Pairs tried', value: formatCount(halves.collisions) },
        ]}
      />
      {key && (
        <OnPage slides={[1]}>
          <Polynomial
            label="The low half of f"
            role="secret"
            coefficients={[...key.f].fill(0, middle)}
          />
          <Polynomial
            label="The high half of f"
            role="secret"
            coefficients={[...key.f].fill(0, 0, middle)}
          />
          <Polynomial
            label="The small g that they give together"
            role="secret"
            coefficients={key.g}
          />
        </OnPage>
      )}
    </Figure>
  );
}

export function GuessPart({ state: { ring, largestN, seed }, update }: PartProps): ReactNode {
  const work = useComputed(worker, 'guess', [ring, guessSizes.filter((n) => n <= largestN), seed]);
  return (
    <>
      <Result main work={work}>
        {work.data && <GuessFigure races={work.data} ring={work.args![0]} />}
      </Result>
      <Controls>
        <RingField value={ring} onChange={(ring) => update({ ring })} />
        <SelectField
          label="Largest N"
          options={guessSizes.map((n) => ({ value: n, label: n }))}
          value={largestN}
          onChange={(largestN) => update({ largestN })}
        />
        <SeedField value={seed} onChange={(seed, mode) => update({ seed }, mode)} />
      </Controls>
      <Prose text={text.guess} />
    </>
  );
}
