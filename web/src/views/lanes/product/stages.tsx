import { wordSizes } from '../../../figures/lanes/word-sizes.ts';
import { lensOf } from '../lens.ts';
import { Registers, type RegisterRow } from '../registers.tsx';
import { quotations } from '../source/quotations.ts';
import { SourceLines } from '../source/source-lines.tsx';
import type { Stage, StagesOf } from '../staged-stepper.tsx';
import { PRODUCT_COUNT, productColour, productWash } from './colours.ts';
import { LeafPicture } from './leaf-picture.tsx';
import { MixingPicture, type Column } from './mixing-picture.tsx';
import { isDividedBy3, joinWires, productAt, splitWires, type Wire } from './recipes.ts';
import * as text from './text.ts';
import { TranspositionPicture } from './transposition-picture.tsx';

const PIECES = 6;

export const productStages: StagesOf<'product'> = (run, controlled) => {
  const { state, change } = controlled;
  const bits = wordSizes[state.word].tracedBits;
  const { product, trace } = run.widths[bits];
  const { size, products, transposition, leaf } = trace;
  const lens = lensOf(controlled, 16);
  const { lanes } = lens;
  const register = Math.min(state.at, Math.floor(size / lanes) - 1);
  const opened = (values: Int16Array | number[]): ArrayLike<number> =>
    values.slice(register * lanes, (register + 1) * lanes);

  const pieces = (heading: string, whole: Int16Array): Column => ({
    heading,
    strips: Array.from({ length: PIECES }, (_, i) => whole.subarray(i * size, (i + 1) * size)),
    colour: () => 'var(--muted)',
  });
  const small = (heading: string, part: 'v' | 'result'): Column => ({
    heading,
    strips: products.map((one) => one[part]),
    colour: productColour,
  });
  const split = {
    sources: pieces('An operand’s 6 pieces', trace.v),
    targets: small('15 sums to multiply', 'v'),
    wires: splitWires,
  };
  const join = {
    sources: small('15 small results', 'result'),
    targets: pieces('The answer’s 6 pieces', trace.joined),
    wires: joinWires,
  };
  const mixing = { lanes, register, onRegister: (to: number) => change({ at: to }) };
  const addends = ({ strips }: Column, wires: Wire[], noun: string): RegisterRow[] =>
    wires.map((wire) => ({
      label: text.wireLabel(wire, noun),
      values: opened(strips[wire.source]!),
    }));

  function transposing(name: string, direction: 'into' | 'outOf'): Stage {
    return {
      name,
      count: text.roundNames.length,
      stepsPerSecond: 0.8,
      working: async (round) =>
        (await import('./working.ts')).transpositionWorking(transposition[direction], lanes, round),
      show: (round, seek) => ({
        text: direction === 'into' ? text.intoLanes(round, lens) : text.outOfLanes(round, lens),
        picture: (
          <>
            <TranspositionPicture
              key={`${name} ${bits}`}
              {...lens}
              round={round}
              productAt={(origin) => productAt(direction, origin, lanes)}
              values={transposition[direction][round]!}
              origins={transposition.origins[round]!}
              onRound={seek}
            />
            <SourceLines quotation={quotations.transpose[round]!} bits={bits} />
          </>
        ),
      }),
    };
  }

  const splitting: Stage = {
    name: 'Split',
    count: PRODUCT_COUNT,
    working: async (step) => (await import('./working.ts')).splitWorking(trace, mixing, step),
    stepsPerSecond: 1,
    show(current, seek) {
      const wires = splitWires[current]!;
      const result: RegisterRow = {
        label: `${isDividedBy3(current) ? '÷ 3 ' : ''}= sum ${current}`,
        values: opened(products[current]!.v),
        from: () => 1,
        background: () => productWash(current),
      };
      return {
        text: text.split(current, wires, lens),
        picture: (
          <>
            <MixingPicture {...split} {...mixing} current={current} onTarget={seek} />
            <div className="mixed-registers">
              <Registers {...lens} rows={[...addends(split.sources, wires, 'piece'), result]} />
            </div>
            <SourceLines quotation={quotations.split[current % 5]!} bits={bits} />
          </>
        ),
      };
    },
  };

  const multiplying: Stage = {
    name: 'Base case',
    count: leaf.terms.length,
    working: async (term) => (await import('./working.ts')).leafWorking(trace, term),
    stepsPerSecond: 4,
    show(term, seek) {
      const { multiply, accumulate } = leaf.terms[term]!;
      const rows: RegisterRow[] = [
        { label: 'matrix entry', values: multiply.a },
        { label: '× vector entry', values: multiply.b },
        { label: '= term', values: multiply.result, from: () => 1 },
        { label: 'sum so far', values: accumulate.a },
        {
          label: accumulate.kind === 'add' ? 'sum + term' : 'sum − term',
          values: accumulate.result,
          from: () => 2,
        },
      ];
      return {
        text: text.leafTerm(trace, term, lens),
        picture: (
          <>
            <div className="leaf">
              <LeafPicture {...{ leaf, term, lanes }} lane={lens.lane} onTerm={seek} />
              <Registers
                {...lens}
                rows={rows.map((row) => ({ ...row, background: productWash }))}
              />
            </div>
            <SourceLines quotation={quotations.leaf[bits]} bits={bits} />
          </>
        ),
      };
    },
  };

  const joining: Stage = {
    name: 'Join',
    count: PIECES,
    working: async (step) => (await import('./working.ts')).joinWorking(trace, mixing, step),
    stepsPerSecond: 1,
    show(current, seek) {
      const wires = joinWires[current]!;
      const rows = addends(join.sources, wires, 'result').map((row, index) => ({
        ...row,
        background: () => productWash(wires[index]!.source),
      }));
      const sum = {
        label: `= piece ${current}`,
        values: opened(join.targets.strips[current]!),
        from: () => 1,
      };
      return {
        text: text.join(current, wires),
        picture: (
          <>
            <MixingPicture {...join} {...mixing} current={current} onTarget={seek} />
            <div className="mixed-registers">
              <Registers {...lens} rows={[...rows, sum]} />
            </div>
            <SourceLines quotation={quotations.join[current % 3]!} bits={bits} />
          </>
        ),
      };
    },
  };

  const finishing: Stage = {
    name: 'Result',
    count: 1,
    working: async () =>
      (await import('./working.ts')).finishWorking({ product, trace }, run, mixing),
    show: () => ({
      text: text.finish(run.q),
      picture: (
        <>
          <Registers
            {...lens}
            rows={[
              { label: 'piece 0', values: opened(trace.joined) },
              { label: `÷ 4, mod ${run.q}`, values: opened(product), from: () => 1 },
              { label: 'shipped key', values: opened(run.shipped) },
            ]}
          />
          <SourceLines quotation={quotations.finish} bits={bits} />
        </>
      ),
    }),
  };

  return [
    splitting,
    transposing('Into lanes', 'into'),
    multiplying,
    transposing('Out of lanes', 'outOf'),
    joining,
    finishing,
  ];
};
