import { useMemo, type ReactNode } from 'react';
import { RaceFigure } from '../../figures/inverse/race-figure.tsx';
import { title } from '../../figures/inverse/text.ts';
import { useAddress, type Address } from '../../shared/address/use-address.tsx';
import { Examples } from '../../shared/algebra/examples.tsx';
import { listText } from '../../shared/algebra/notation.ts';
import { noOrigin, OriginNotice } from '../../shared/algebra/origin-notice.tsx';
import { PolynomialField, readTyped } from '../../shared/algebra/polynomial-field.tsx';
import { RingFields } from '../../shared/algebra/ring-fields.tsx';
import { Button } from '../../shared/controls/buttons.tsx';
import { SeedField } from '../../shared/controls/fields.tsx';
import { Tabs } from '../../shared/controls/tabs.tsx';
import { Controls, Page } from '../../shared/page/layout.tsx';
import { Notice } from '../../shared/page/notice.tsx';
import { entryReference } from '../../shared/scheme/entry-reference.ts';
import { Inline, Prose } from '../../shared/text/prose.tsx';
import { useComputed } from '../../shared/worker/hooks.ts';
import { Result, Verdict } from '../../shared/worker/result.tsx';
import { examplesFor, methodList, opening, schema, type State } from './address.ts';
import { BatchFigure } from './batch-figure.tsx';
import { invertWorker } from './bridge.ts';
import { ConeFigure } from './cone-figure.tsx';
import { InverseFigure } from './inverse-figure.tsx';
import * as text from './text.ts';
import type { Input, Inversion } from './worker.ts';

const options = methodList.map((value) => ({ value, label: text.methods[value].tab }));

/** The address of a KEM's operand as if it had been typed. */
function asTyped({ ring, n, q, a }: Input): Partial<State> {
  return { ...noOrigin, ring, n, q, a: listText(a) };
}

function MethodFigure({
  inversion: { method, input, shown },
  state,
  update,
}: Omit<Address<State>, 'notice'> & { inversion: Inversion }): ReactNode {
  const playback = { position: state.step, onSeek: (step: number) => update({ step }, 'replace') };
  const name = text.methods[method].title;
  switch (shown.kind) {
    case 'steps':
      return <InverseFigure method={method} inverse={shown.inverse} {...playback} />;
    case 'race':
      return <RaceFigure race={shown.race} {...playback} />;
    case 'batch':
      return <BatchFigure batch={shown.batch} {...playback} />;
    case 'cones':
      return (
        <ConeFigure
          title={title(name, input)}
          input={input}
          cones={shown.cones}
          prime={shown.prime}
          kept={state.kept}
          onChange={(kept) => update({ kept }, 'replace')}
        />
      );
    case 'unsuitable': {
      const accept = (): void => update({ ...(state.set && asTyped(input)), ...shown.change });
      return (
        <Notice
          title={`${name} cannot work in this ring`}
          action={
            <Button variant="primary" onClick={accept}>
              {text.offer(shown.change)}
            </Button>
          }
        >
          <Inline text={text.unsuitable(method, input)} />
        </Notice>
      );
    }
  }
}

export default function InvertPage(): ReactNode {
  const { state, update, notice } = useAddress(schema);
  const { ring, n, q, seed, algorithm } = state;
  const written = state.a ?? (n === 11 && seed === '1' ? opening : undefined);
  const typed = useMemo(() => readTyped(written, n), [written, n]);
  const operand =
    entryReference(state) ?? (typed.error ? null : { ring, n, q, seed, a: typed.coefficients });
  const work = useComputed(invertWorker, 'invert', operand && [operand, algorithm], 'Inverting');
  const inversion = work.data;

  return (
    <Page title="Inverting a polynomial" lede={<Inline text={text.lede} />}>
      {notice}
      <Tabs
        label="Algorithm"
        options={options}
        value={algorithm}
        onChange={(method) => update({ algorithm: method, step: undefined })}
      >
        <Result main work={work}>
          {inversion && (
            <>
              {inversion.origin && (
                <Verdict>
                  <OriginNotice
                    origin={inversion.origin}
                    kernelNote={text.kernelNote(inversion.input)}
                    onEdit={() => update(asTyped(inversion.input))}
                  />
                </Verdict>
              )}
              <MethodFigure {...{ inversion, state, update }} />
            </>
          )}
        </Result>
        {!state.set && (
          <Controls>
            <RingFields value={state} onChange={update} />
            <SeedField
              value={seed}
              onChange={(value, mode) => update({ seed: value, a: undefined }, mode)}
            />
            <PolynomialField
              label="Polynomial a"
              typed={typed}
              fallback={inversion?.input.a}
              onChange={(a) => update({ a }, 'replace')}
            />
          </Controls>
        )}
        <Examples
          examples={examplesFor(algorithm)}
          onPick={(example) => update({ ...noOrigin, a: undefined, step: undefined, ...example })}
        />
        <Prose text={`${text.about[algorithm]}\n\n**What ships.** ${text.ships[algorithm]}`} />
      </Tabs>
    </Page>
  );
}
