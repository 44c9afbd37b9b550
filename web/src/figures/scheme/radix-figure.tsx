import { hex } from '@scure/base';
import type { RadixPass, SchemeEntry } from 'ntru-playground/teach';
import type { ReactNode } from 'react';
import { plural } from '../../shared/algebra/notation.ts';
import type { Playback } from '../../shared/steps/stepper.tsx';
import { Bytes } from '../../shared/values/bytes.tsx';
import { formatBytes, formatCount } from '../../shared/text/format.ts';
import { Figure } from '../../shared/page/figure.tsx';
import { Sentence } from '../../shared/present/staged.tsx';
import { Inline } from '../../shared/text/prose.tsx';
import { Transport } from '../../shared/steps/transport.tsx';
import { writtenBy } from './inner-steps.ts';
import { radix as text } from './text.ts';

interface RadixFigureProps extends Playback {
  entry: SchemeEntry;
  passes: RadixPass[];
}

const GROUPS_SHOWN = 6;

export function RadixFigure({
  entry,
  passes,
  position: wanted,
  onSeek,
}: RadixFigureProps): ReactNode {
  const position = Math.min(wanted, passes.length - 1);
  const { values, modulus, offset, pairBytes, lastBytes } = passes[position]!;
  const carried = passes[position + 1]?.values;
  const bytes = entry.value as Uint8Array;
  const written = (index: number): number => writtenBy(entry, passes, index).length;
  const groups = Math.ceil(values.length / 2);

  return (
    <Figure
      name="encoding"
      working={async () => (await import('./working.ts')).encodingWorking(entry, passes, position)}
      title={text.title}
      caption={<Inline text={text.caption(entry.variant.endsWith('rounded'))} />}
    >
      <Transport
        label="Pass"
        position={position}
        count={passes.length}
        stepsPerSecond={0.5}
        onChange={onSeek}
      />
      <Sentence className="prose inner-note">
        {carried ? text.pass(values.length, modulus) : text.final}
      </Sentence>
      <div className="radix">
        <ol className="radix-passes" aria-label="Passes">
          {passes.map((pass, index) => (
            <li key={index} aria-current={index === position}>
              <span>{plural(pass.values.length, 'value')}</span>
              <span
                className="radix-bar"
                style={{ width: `${(100 * pass.values.length) / passes[0]!.values.length}%` }}
              />
              <span>{formatBytes(written(index))}</span>
            </li>
          ))}
        </ol>
        <div className="stack">
          <ol className="radix-groups" aria-label="Pairs">
            {Array.from({ length: Math.min(groups, GROUPS_SHOWN) }, (_, i) => {
              const from = offset + i * pairBytes;
              const out = bytes.subarray(from, from + (i === groups - 1 ? lastBytes : pairBytes));
              return (
                <Group
                  key={i}
                  low={values[2 * i]!}
                  high={values[2 * i + 1]}
                  modulus={modulus}
                  out={out}
                  rest={carried?.[i]}
                />
              );
            })}
          </ol>
          {groups > GROUPS_SHOWN && (
            <span className="muted">and {formatCount(groups - GROUPS_SHOWN)} more</span>
          )}
        </div>
      </div>
      <Bytes
        label="The encoding"
        note="this pass’s bytes are marked"
        role="public"
        bytes={bytes}
        highlight={Array.from({ length: written(position) }, (_, i) => offset + i)}
      />
    </Figure>
  );
}

interface GroupProps {
  low: number;
  high?: number;
  modulus: number;
  out: Uint8Array;
  rest?: number;
}

function Group({ low, high, modulus, out, rest }: GroupProps): ReactNode {
  // Read back from the bytes and the carried value, so that both sides of the equation are traced.
  const merged = out.reduceRight((value, byte) => 256 * value + byte, rest ?? 0);
  return (
    <li>
      <span className="radix-sum">
        <b>{low}</b>
        {high !== undefined && (
          <>
            {' '}
            + {modulus} · <b>{high}</b> = {merged}
          </>
        )}
      </span>
      <span className="radix-split">
        {out.length > 0 ? (
          <>
            writes <mark>{hex.encode(out).replace(/..(?=.)/g, '$& ')}</mark>
          </>
        ) : (
          'writes nothing'
        )}
        {rest !== undefined && (
          <>
            , keeps <b>{rest}</b>
          </>
        )}
      </span>
    </li>
  );
}
