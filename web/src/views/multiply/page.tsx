import type { ProductTrace } from 'ntru-playground/teach';
import { useCallback, useMemo, type ReactNode } from 'react';
import { useAddress, type UpdateAddress } from '../../shared/address/use-address.tsx';
import { listText } from '../../shared/algebra/notation.ts';
import { noOrigin, OriginNotice } from '../../shared/algebra/origin-notice.tsx';
import {
  Examples,
  PolynomialField,
  readTyped,
  RingFields,
  type Typed,
} from '../../shared/algebra/ring-fields.tsx';
import { Button } from '../../shared/buttons.tsx';
import { CheckboxField, SeedField, SegmentedField } from '../../shared/fields.tsx';
import { Controls, Page, Section } from '../../shared/layout.tsx';
import { Inline, Prose } from '../../shared/prose.tsx';
import { entryReference } from '../../shared/scheme/entry-reference.ts';
import { Tabs } from '../../shared/tabs.tsx';
import { useComputed } from '../../shared/worker/hooks.ts';
import { WorkStatus } from '../../shared/worker/work-status.tsx';
import { algorithms, examples, opening, schema, untyped, type State } from './address.ts';
import { multiplyWorker } from './bridge.ts';
import { LostBitsFigure } from './lost-bits.tsx';
import { ProductFigure } from './product-figure.tsx';
import { measures, RaceFigure, type Measure } from './race.tsx';
import * as text from './text.ts';
import type { Operands } from './worker.ts';

interface PartProps {
  state: State;
  update: UpdateAddress<State>;
}

const FACTORS = ['b1', 'b2', 'b3'] as const;
type Fields = Record<keyof typeof untyped, Typed>;

const restart = { step: undefined, path: undefined };

function useFields({ n, seed, a, b, b1, b2, b3 }: State): Fields {
  return useMemo(() => {
    const example = n === 11 && seed === '1' ? opening : undefined;
    return {
      a: readTyped(a ?? example?.a, n),
      b: readTyped(b ?? example?.b, n),
      b1: readTyped(b1, n),
      b2: readTyped(b2, n),
      b3: readTyped(b3, n),
    };
  }, [n, seed, a, b, b1, b2, b3]);
}

/** Null while a polynomial that is in use cannot be read. */
function operandsOf(state: State, fields: Fields): Operands | null {
  const { ring, n, q, seed, algorithm } = state;
  const inUse = algorithm === 'product-form' ? FACTORS : (['b'] as const);
  const readable = !fields.a.error && inUse.every((name) => !fields[name].error);
  const factors = FACTORS.map((name) => fields[name].coefficients);
  const typed = { ring, n, q, seed, a: fields.a.coefficients, b: fields.b.coefficients, factors };
  return entryReference(state) ?? (readable ? typed : null);
}

function OperandFields({
  state,
  update,
  fields,
  trace,
}: PartProps & { fields: Fields; trace?: ProductTrace }): ReactNode {
  const field = (name: keyof Fields, label: string, fallback?: ArrayLike<number>): ReactNode => (
    <PolynomialField
      key={name}
      {...{ label, fallback }}
      typed={fields[name]}
      onChange={(value) => update({ [name]: value }, 'replace')}
    />
  );
  const factors = trace?.algorithm === 'product-form' ? trace.factors : [];
  return (
    <Controls>
      <RingFields
        value={state}
        onChange={(patch, mode) => update({ ...patch, ...restart }, mode)}
      />
      <SeedField value={state.seed} onChange={(seed, mode) => update({ seed, ...untyped }, mode)} />
      {field('a', 'Polynomial a', trace?.a)}
      {state.algorithm === 'product-form'
        ? FACTORS.map((name, i) => field(name, `Factor b${'₁₂₃'[i]}`, factors[i]))
        : field('b', 'Polynomial b', trace?.b)}
    </Controls>
  );
}

function LostBits({
  state,
  update,
  operands,
}: PartProps & { operands: Operands | null }): ReactNode {
  const work = useComputed(multiplyWorker, 'lostBits', operands && [operands, state.bits]);
  return (
    <Section title="The lost bits">
      <Prose text={text.lostBits} />
      <SegmentedField
        label="The same operands, modulo q"
        options={[11, 12, 13, 14, 15, 16].map((bits) => ({ value: bits, label: 2 ** bits }))}
        value={state.bits}
        onChange={(bits) => update({ bits })}
      />
      {work.data && <LostBitsFigure data={work.data} />}
    </Section>
  );
}

function Race({ state, update }: PartProps): ReactNode {
  const work = useComputed(multiplyWorker, 'race', state.race ? [] : null);
  return (
    <Section title="The race">
      <Prose text={text.race} />
      <WorkStatus work={work} />
      {work.data && (
        <RaceFigure lanes={work.data} measure={state.measure} relative={state.relative} />
      )}
      <Controls>
        {work.data && (
          <>
            <SegmentedField
              label="Compare"
              options={Object.entries(measures).map(([value, { label }]) => ({
                value: value as Measure,
                label,
              }))}
              value={state.measure}
              onChange={(measure) => update({ measure })}
            />
            <CheckboxField
              label="Relative to schoolbook"
              value={state.relative}
              onChange={(relative) => update({ relative })}
            />
          </>
        )}
        <Button
          variant={work.data ? 'plain' : 'primary'}
          disabled={work.pending}
          onClick={() => (state.race ? work.retry() : update({ race: true }, 'replace'))}
        >
          {work.data ? 'Race again' : 'Start the race'}
        </Button>
      </Controls>
    </Section>
  );
}

export default function MultiplyPage(): ReactNode {
  const { state, update, notice } = useAddress(schema);
  const fields = useFields(state);
  const operands = operandsOf(state, fields);
  const path = Array.from(state.path ?? '', Number);
  const work = useComputed(
    multiplyWorker,
    'multiply',
    operands && [operands, state.algorithm, path],
  );
  const { product, origin } = work.data ?? {};
  const open = useCallback(
    (to: number[]) => update({ path: to.join('') || undefined, step: undefined }),
    [update],
  );

  function edit({ ring, n, q, a, b }: ProductTrace): void {
    update({ ...noOrigin, ring, n, q, a: listText(a), b: listText(b) });
  }

  return (
    <Page title="Multiplying polynomials" lede={<Inline text={text.lede} />}>
      {notice}
      {origin && product && (
        <OriginNotice
          origin={origin}
          kernelNote={text.kernelNote}
          onEdit={() => edit(product.trace)}
        />
      )}
      <Tabs
        label="Algorithm"
        options={algorithms.map((value) => ({ value, label: text.algorithmNames[value] }))}
        value={state.algorithm}
        onChange={(algorithm) => update({ algorithm, ...restart })}
      >
        <WorkStatus main work={work} />
        {product && (
          <ProductFigure
            product={product}
            position={state.step}
            onSeek={(step) => update({ step }, 'replace')}
            onOpen={open}
          />
        )}
        {!state.set && <OperandFields {...{ state, update, fields }} trace={product?.trace} />}
        <Examples
          examples={examples}
          onPick={(example) => update({ ...noOrigin, ...untyped, ...restart, ...example })}
        />
        <Prose text={text.about[state.algorithm]} />
      </Tabs>
      <LostBits {...{ state, update, operands }} />
      <Race {...{ state, update }} />
    </Page>
  );
}
